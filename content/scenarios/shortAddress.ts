/** A built-in scenario's address: `/s/7/`, or with choices, `/s/7/#table&layout=columns`. */
import * as v from 'valibot';
import { exerciseFor, type Exercise } from '@/machines/exercises/exercise';
import { KINDS, kindsOf, madeFor, noSuchKind } from '@/machines/exercises/kinds';
import { HARDER } from '@/machines/exercises/rows/settings';
import { scenarioSchema, type Scenario } from '@/machines/exercises/scenario';
import { cellsInText } from '@/machines/exercises/variants/cells';
import { withValues } from '@/machines/exercises/variants/withValues';
import { fromOne } from '@/machines/trace/wholeNumbers';
import { packLink, unpackLink } from '../formats/link';
import { UnreadableError } from '../formats/UnreadableError';
import type { VersionedFormat } from '../formats/versioned';

type Choices = Pick<Exercise, 'kind'> & Partial<Exercise>;

/** Without the site's base path. */
export function shortAddress(number: number, choices?: Choices): string {
  if (!choices) return `/s/${number}/`;
  const parts = [choices.kind, ...(KINDS[choices.kind].settings?.toAddress(choices) ?? [])];
  return `/s/${number}/#${parts.join('&')}`;
}

/** Anything more than a student can choose is a teacher's, who wants that exercise and no other. */
export const isSetByTeacher = (address: string): boolean =>
  address.replace(`&${HARDER}`, '').includes('&');

const variantSchema = v.object({
  ...v.pick(scenarioSchema.entries.run, ['inputs', 'draws']).entries,
  stretch: scenarioSchema.entries.stretch,
  variant: fromOne,
  /** The starting values of its arrays, if the program has any. */
  cells: v.optional(scenarioSchema.entries.run.entries.draws),
});

const variantFormat: VersionedFormat<v.InferOutput<typeof variantSchema>> = {
  noun: 'variant',
  version: 1,
  read: (data) => v.parse(variantSchema, data),
};

/** What to add to a short address for a variant. It leaves out the program, to suit a QR code. */
export function variantSuffix({ scenario: { run, stretch }, variant }: Exercise): string {
  const { inputs, draws } = run;
  if (!variant) return '';
  const cells = cellsInText(run.program).map(({ value }) => value);
  const values = { inputs, draws, stretch, variant, ...(cells.length > 0 && { cells }) };
  return `&variant=${packLink(variantFormat, values)}`;
}

function asVariant(scenario: Scenario, packed: string): Pick<Exercise, 'scenario' | 'variant'> {
  const { variant, ...values } = unpackLink(variantFormat, packed);
  return { scenario: variant === 1 ? scenario : withValues(scenario, values), variant };
}

/** The parts of a fragment that have no value and yet name no kind. `main` is the skip link's. */
const FLAGS = ['set', 'projector', 'main'];

/** The exercise that a short address's fragment asks for. Throws UnreadableError. */
export function readShortAddress(scenario: Scenario, fragment: string): Exercise {
  const parts = new URLSearchParams(fragment.replace(/^#/, ''));
  const kinds = kindsOf(scenario);
  const named = [...parts.keys()].map((key) => key.toLowerCase());
  const [unknown] = [...parts].find(([key, value]) => !value && !FLAGS.includes(key)) ?? [];
  const usual = madeFor(kinds) ?? 'watch';
  const kind = kinds.find((each) => named.includes(each)) ?? (unknown ? undefined : usual);
  if (!kind) throw new UnreadableError(noSuchKind(unknown ?? '', scenario));
  const variant = parts.get('variant');
  return {
    ...exerciseFor(scenario, kind),
    ...KINDS[kind].settings?.fromAddress(parts),
    ...(variant !== null && asVariant(scenario, variant)),
  };
}
