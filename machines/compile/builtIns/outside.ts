import { fault } from '../faults';
import { checkedNumber } from '../values/numbers';
import { arrayOf } from '../values/values';
import type { BuiltIn } from './builtIn';

export const OUTSIDE: Record<string, BuiltIn> = {
  RANDOM: {
    parameters: ['lowest', 'highest'],
    returns: 'wholeFromFirst',
    isImpure: true,
    run({ name, whole, workspace }) {
      const [low, high] = [whole(0), whole(1)];
      if (low > high) {
        throw fault`${name} needs the smaller number first, but ${{ value: low }} is more than ${{ value: high }}.`;
      }
      checkedNumber(high - low);
      return workspace.outside.drawNumber(workspace.take('draws'), low, high);
    },
  },
  RANDOM_WORD: {
    parameters: ['subject?'],
    returns: 'text',
    isImpure: true,
    run: ({ args, text, workspace }) =>
      workspace.outside.drawWord(workspace.take('draws'), args.length > 0 ? text(0) : undefined),
  },
  SUBJECTS: {
    parameters: [],
    returns: 'texts',
    isImpure: true,
    run: ({ workspace }) => arrayOf(workspace.outside.subjects(), 1),
  },
  HAS_SAVE: {
    parameters: ['name'],
    returns: 'boolean',
    isPublic: true,
    isImpure: true,
    run: ({ text, workspace }) => workspace.load(text(0)) !== undefined,
  },
};
