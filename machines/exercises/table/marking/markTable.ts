/** Marks a whole table by the rule in rule.ts. */
import type { Trace } from '../../../trace/trace';
import type { Answers, MarkedCell, Marks } from '../../answers/marks';
import { itemsOf, type Table } from '../table';
import type { Finding } from './account';
import { follow, type Ended } from './follow';
import { miscountings } from './misreadings/counting';
import type { Misreading } from './misreadings/misreading';
import { misreadingsOfLine } from './misreadings/ofLines';
import { asChosen } from './totals';
import { verdictsFor } from './verdicts';
import { writtenColumns, type WrittenColumn } from './writtenColumns';

/** An account of the table, with the mark that the rule gives it. */
export interface Scored extends Ended {
  score: number;
  /** Values that the student's own path never reaches cost nothing. */
  isLetOff: boolean;
}

const count = (findings: Finding[], ...verdicts: Finding['verdict'][]) =>
  findings.filter(({ verdict }) => verdicts.includes(verdict)).length;

/** How many extras are just a missing value, put in the wrong column of its row. */
function inWrongColumns({ filled }: Table, findings: Finding[]): number {
  const missing = findings.filter(({ verdict }) => verdict === 'missing');
  return findings.filter(({ verdict, cell, column }) => {
    if (verdict !== 'extra' || !cell) return false;
    const at = missing.findIndex(
      ({ expected, step, column: home }) =>
        home !== column && filled[cell.row]?.[home]?.step === step && expected && cell.is(expected),
    );
    return at >= 0 && missing.splice(at, 1);
  }).length;
}

function scoreOf(table: Table, total: number, account: Ended, isMisread: boolean): Scored {
  const { findings, slips, isMisplaced, isFinished } = account;
  const counted = findings.filter(({ isUnasked }) => !isUnasked);
  const forgiven = inWrongColumns(table, findings);
  const scoring = count(counted, 'right', 'followed');
  const earned = scoring - Number(isMisread);
  const isLetOff = isFinished && count(findings, 'missing') === 0 && 2 * scoring >= total;
  const bySlips = total - slips - Number(isMisread);
  const byValues = isLetOff ? Infinity : earned - count(findings, 'extra');
  const score = Math.min(bySlips, byValues) + forgiven - Number(isMisplaced);
  return { ...account, isLetOff, score };
}

const bestOf = (accounts: Scored[]): Scored | undefined =>
  accounts.sort(
    (a, b) =>
      b.score - a.score ||
      Number(b.position.isOnPath) - Number(a.position.isOnPath) ||
      count(b.findings, 'right') - count(a.findings, 'right') ||
      a.slips - b.slips ||
      count(a.findings, 'missing') - count(b.findings, 'missing'),
  )[0];

/** They are the same for a whole class. */
const known = new WeakMap<Table, Misreading[]>();

function misreadingsOf(trace: Trace, table: Table): Misreading[] {
  const { steps } = table.key;
  const misreadings = known.get(table) ?? [
    ...miscountings(trace, steps),
    ...[...new Set(steps.map(({ state }) => state))].flatMap((state) =>
      misreadingsOfLine(state, trace),
    ),
  ];
  known.set(table, misreadings);
  return misreadings;
}

/** The run ends by printing a line of its own, and the student got as far as that. */
function hasClosingLine(table: Table, written: WrittenColumn[]): boolean {
  const items = itemsOf(table);
  const last = items.at(-1);
  if (!last || last.value.place || items.some((it) => it !== last && it.line === last.line))
    return false;
  return written[last.column ?? 0]?.cells.at(-1)?.is(last.value) ?? false;
}

/** Each misreading that gives exactly this table, the best mark first. */
function explanations(trace: Trace, table: Table, written: WrittenColumn[], total: number) {
  const texts = new Set(written.flatMap(({ cells }) => cells.map(({ text }) => text)));
  // Stopping early is not a misreading, and neither is writing one thing everywhere.
  const hasStopped =
    written.every(({ isBeginning }) => isBeginning) && !hasClosingLine(table, written);
  if (texts.size < 2 || hasStopped) return [];
  return misreadingsOf(trace, table)
    .flatMap((misreading) => {
      const exact = follow(trace, table, written, misreading).filter(
        ({ isFinished, findings }) => isFinished || findings.length >= total,
      );
      const account = bestOf(exact.map((each) => scoreOf(table, total, each, true)));
      return account ? { misreading, account } : [];
    })
    .sort((a, b) => b.account.score - a.account.score);
}

/** An old value in the very cell that changes it is a wrong answer, and not a gap. */
function withStaleValues(marks: Marks, answers: Answers): Marks {
  const textIn = ({ row, column, verdict }: MarkedCell) =>
    verdict === 'missing' ? answers[row]?.[column]?.trim() : undefined;
  return {
    ...marks,
    cells: marks.cells.map((cell) => (textIn(cell) ? { ...cell, verdict: 'wrong' } : cell)),
    items: marks.items.map((item) => {
      const cell = marks.cells.find(
        ({ step, column }) => step === item.step && column === item.column,
      );
      const given = item.verdict === 'missing' && cell && textIn(cell);
      return given ? { ...item, given, verdict: 'wrong' } : item;
    }),
  };
}

export const markTable = (trace: Trace, table: Table, answers: Answers): Marks =>
  withStaleValues(markByRule(trace, table, answers), answers);

function markByRule(trace: Trace, table: Table, answers: Answers): Marks {
  // Much else asks for a blank table's marks, just to learn its questions.
  if (answers.length === 0) return asChosen(table, verdictsFor(table, undefined));
  const total = itemsOf(table).length;
  const written = writtenColumns(table, answers, trace.program.names);
  const bySlips = bestOf(
    follow(trace, table, written).map((account) => scoreOf(table, total, account, false)),
  );
  const least = bySlips?.score ?? 0;
  const found = least < total ? explanations(trace, table, written, total) : [];
  const [first] = found;
  const line = first?.misreading.line;
  const isAlone = !line || found.every(({ misreading }) => misreading.line === line);
  // Any one wrong sum could be called a misreading of its line. A wrong decision or count is more telling.
  const isTelling = isAlone && !first?.misreading.isOfValue;
  if (!first || first.account.score < least + Number(!isTelling))
    return asChosen(table, verdictsFor(table, bySlips));

  const { account, misreading } = first;
  const marks =
    account.score > least ? verdictsFor(table, account, true) : verdictsFor(table, bySlips);
  return asChosen(table, {
    ...marks,
    firstSlip: Math.min(marks.firstSlip ?? Infinity, account.position.leftAt ?? Infinity),
    misreading: isAlone
      ? `Your table is what you would get if ${misreading.says()}.`
      : 'Your table is what one misread line would give.',
  });
}
