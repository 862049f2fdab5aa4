/** A built-in scenario's address: `/s/7/`, or with choices, `/s/7/#table&layout=columns`. */
import { exerciseFor, kindsOf, LAYOUTS, type Exercise } from '@/machines/exercises/exercise';
import type { Scenario } from '@/machines/exercises/scenario';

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

/** The exercise that a short address's fragment asks for. */
export function readShortAddress(scenario: Scenario, fragment: string): Exercise {
  const choices = new URLSearchParams(fragment.replace(/^#/, ''));
  const kinds = kindsOf(scenario);
  const named = [...choices.keys()].map((key) => key.toLowerCase());
  const kind = kinds.find((each) => named.includes(each)) ?? kinds[0] ?? 'watch';
  const columns = choices.getAll('column');
  return {
    ...exerciseFor(scenario, kind),
    ...(columns.length > 0 && { columns }),
    layout: LAYOUTS.find((layout) => layout === choices.get('layout')) ?? 'rows',
  };
}
