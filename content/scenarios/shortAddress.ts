/** A built-in scenario's address: `/s/7/`, or with choices, `/s/7/#table&layout=columns`. */
import * as v from 'valibot';
import { exerciseFor, kindsOf, LAYOUTS, type Exercise } from '@/machines/exercises/exercise';
import { scenarioSchema, type Scenario } from '@/machines/exercises/scenario';
import { withValues } from '@/machines/exercises/variants/withValues';
import { fromOne } from '@/machines/trace/wholeNumbers';
import { packLink, unpackLink } from '../formats/link';
import type { VersionedFormat } from '../formats/versioned';

type Choices = Pick<Exercise, 'kind'> & Partial<Pick<Exercise, 'columns' | 'layout'>>;

/** Without the site's base path. */
export function shortAddress(number: number, choices?: Choices): string {
  if (!choices) return `/s/${number}/`;
  const { kind, layout, columns = [] } = choices;
  const parts: string[] = [kind];
  if (kind === 'table') {
    if (layout === 'columns') parts.push('layout=columns');
    parts.push(...columns.map((column) => `column=${encodeURIComponent(column)}`));
  }
  return `/s/${number}/#${parts.join('&')}`;
}

const variantSchema = v.object({
  ...v.pick(scenarioSchema.entries.run, ['inputs', 'draws']).entries,
  stretch: scenarioSchema.entries.stretch,
  variant: fromOne,
});

const variantFormat: VersionedFormat<v.InferOutput<typeof variantSchema>> = {
  noun: 'variant',
  version: 1,
  read: (data) => v.parse(variantSchema, data),
};

/** What to add to a short address for a variant. It leaves out the program, to suit a QR code. */
export function variantSuffix({ scenario: { run, stretch }, variant }: Exercise): string {
  const { inputs, draws } = run;
  return variant ? `&variant=${packLink(variantFormat, { inputs, draws, stretch, variant })}` : '';
}

function asVariant(scenario: Scenario, packed: string): Pick<Exercise, 'scenario' | 'variant'> {
  const { variant, ...values } = unpackLink(variantFormat, packed);
  return { scenario: variant === 1 ? scenario : withValues(scenario, values), variant };
}

/** The exercise that a short address's fragment asks for. Throws UnreadableError. */
export function readShortAddress(scenario: Scenario, fragment: string): Exercise {
  const choices = new URLSearchParams(fragment.replace(/^#/, ''));
  const kinds = kindsOf(scenario);
  const named = [...choices.keys()].map((key) => key.toLowerCase());
  const kind = kinds.find((each) => named.includes(each)) ?? kinds[0] ?? 'watch';
  const columns = choices.getAll('column');
  const variant = choices.get('variant');
  return {
    ...exerciseFor(scenario, kind),
    ...(columns.length > 0 && { columns }),
    ...(variant !== null && asVariant(scenario, variant)),
    layout: LAYOUTS.find((layout) => layout === choices.get('layout')) ?? 'rows',
  };
}
