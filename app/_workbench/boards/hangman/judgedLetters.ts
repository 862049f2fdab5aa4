import type { Moment } from '@/machines/trace/moment';
import { textIn } from '@/machines/trace/view';

/** The letters tried, less one that is still being looked for: until then, it would pass for a miss. */
export function judgedLetters({ status, scopes, variable }: Moment): string {
  const tried = textIn(variable('LettersGuessed')) ?? '';
  const change = scopes[0]?.variables.find(({ variable: { name } }) =>
    /^Letters_?Guessed$/i.test(name),
  )?.change;
  const before = change && textIn(change.before);
  return status === 'running' && before !== undefined && tried.startsWith(before) ? before : tried;
}
