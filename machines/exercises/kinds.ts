import { realLanguageOf } from '../language/realLanguages';
import type { Questions } from './answers/question';
import { bug } from './bug/kind';
import { gap, type GapTask } from './gap/kind';
import type { ExerciseKind } from './kind';
import { order, type OrderTask } from './order/kind';
import { predict } from './predict/kind';
import { rows, type RowsTask } from './rows/kind';
import type { Scenario } from './scenario';
import { table } from './table/kind';
import type { Table } from './table/table';
import { watch } from './watch/kind';

/** What each kind works out from the run. The names are in links and stored results. */
export interface Tasks {
  bug: Questions;
  rows: RowsTask;
  watch: object;
  predict: Questions;
  table: { table: Table };
  order: OrderTask;
  gap: GapTask;
}

export type Kind = keyof Tasks;

/** In the order that they are offered. */
export const KINDS: { [K in Kind]: ExerciseKind<Tasks[K]> } = {
  bug,
  rows,
  watch,
  predict,
  table,
  order,
  gap,
};

export const ALL_KINDS = Object.keys(KINDS) as Kind[];

export const kindsOf = (scenario: Partial<Scenario>): Kind[] =>
  ALL_KINDS.filter((kind) => {
    const { needs, rulesOut, editsLines } = KINDS[kind];
    if (editsLines && realLanguageOf(scenario.run?.program ?? '')) return false;
    return (!needs || scenario[needs]) && !(rulesOut && scenario[rulesOut]);
  });

/** The kind that a scenario was made for, if any. */
export const madeFor = (kinds: Kind[]): Kind | undefined => kinds.find((kind) => KINDS[kind].needs);

/** Lists of scenarios group them by the kind that they were made for, or else by game or topic. */
export function groupName(kinds: Kind[], topic: string): string {
  const kind = madeFor(kinds);
  return kind ? KINDS[kind].name : topic;
}

export const hasMarks = (kind: Kind): boolean => KINDS[kind].answering !== 'none';

export function noSuchKind(name: string, scenario: Scenario): string {
  const offered = new Intl.ListFormat('en-GB').format(
    kindsOf(scenario).map((kind) => KINDS[kind].name),
  );
  return `This scenario has no exercise called “${name.slice(0, 40)}”. It has ${offered}.`;
}
