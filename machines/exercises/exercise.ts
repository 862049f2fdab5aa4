import * as v from 'valibot';
import { checksum } from '../trace/checksum';
import { fromOne } from '../trace/wholeNumbers';
import { scenarioSchema, type Scenario } from './scenario';

export const KINDS = ['watch', 'predict', 'table', 'bug'] as const;
export type Kind = (typeof KINDS)[number];

export const KIND_NAMES: Record<Kind, string> = {
  watch: 'Watch',
  predict: 'Predict',
  table: 'Trace table',
  bug: 'Find the bug',
};

/** `rows`: a row for each change, with line numbers. `columns`: each column is a sequence. */
export const LAYOUTS = ['rows', 'columns'] as const;
export type Layout = (typeof LAYOUTS)[number];

export const exerciseSchema = v.pipe(
  v.object({
    scenario: scenarioSchema,
    kind: v.picklist(KINDS),
    columns: v.array(v.string()),
    layout: v.picklist(LAYOUTS),
    /** Only a label: the scenario already holds this variant's words and numbers. */
    variant: v.optional(fromOne),
  }),
  v.check(({ kind, scenario }) => kind !== 'bug' || scenario.bug !== undefined),
);

export type Exercise = v.InferOutput<typeof exerciseSchema>;

/**
 * What a student wrote. A trace table has an array for each row. Predict and Find the bug have an
 * array for each question, holding its tries in order; the first try is the one that is marked.
 */
export type Answers = string[][];

export const kindsOf = ({ bug }: Pick<Scenario, 'bug'>): Kind[] =>
  bug ? ['bug', 'watch', 'predict', 'table'] : ['watch', 'predict', 'table'];

export function exerciseFor(scenario: Scenario, kind: Kind): Exercise {
  return { scenario, kind, columns: scenario.columns, layout: 'rows' };
}

/** The same for two exercises that ask the same questions, whatever their titles and notes. */
export function exerciseId({ scenario, kind, columns, layout }: Exercise): string {
  const { run, stretch } = scenario;
  const table = kind === 'table' ? [columns, layout] : [];
  const program = run.program.replace(/\r\n?/g, '\n');
  const outside = [run.inputs, run.draws.map(String), run.loads, run.subjects];
  return checksum(JSON.stringify([kind, program, outside, stretch.from, stretch.to, table]));
}
