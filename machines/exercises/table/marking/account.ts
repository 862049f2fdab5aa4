/** One way to account for a student's table: which cell goes with which step, and how each fares. */
import type { Names } from '../../../analysis/scopes';
import type { Plain } from '../../../compile/values/values';
import { holding } from '../../../trace/whatIf';
import { bare, isJust, meaning, show, type Expected } from '../../answers/written';
import type { KeyEntry } from '../table';
import type { Position } from './ownRun';
import type { Written, WrittenColumn } from './writtenColumns';

export interface Finding {
  column: number;
  verdict: 'right' | 'followed' | 'wrong' | 'missing' | 'extra';
  cell?: Written;
  expected?: Expected;
  /** The step of the true run. A value on the student's own path has none. */
  step?: number;
  isMisplaced?: boolean;
  /** The key has no mark for it, as the true value does not change. */
  isUnasked?: boolean;
}

export interface Account {
  position: Position;
  /** For each column, how many of its cells are accounted for. Below 0, given values are still to come. */
  used: number[];
  /** For each column, the value that the student is working with. */
  held: (Expected | undefined)[];
  findings: Finding[];
  /** Wrong, missing and extra values. */
  slips: number;
  isMisplaced: boolean;
  /** A misreading has added or dropped a row, so no later row can be called wrong. */
  isShifted?: boolean;
  /** How many steps the run had taken at the last value that the student wrote. */
  lastWrote: number;
}

/** One column, at one step. */
export interface Slot extends WrittenColumn {
  column: number;
  /** What the student's own run puts there. */
  own: Expected | undefined;
  /** What the true run does, while they are on its path and reading it rightly. */
  real?: KeyEntry | 'nothing';
  /** The same thing again may be right here, as when a line is printed many times. */
  mayRepeat: boolean;
  /** Only the cell in the value's own place can answer it. */
  isByPlace: boolean;
  step?: number;
  /** The row that the value belongs in, where rows have line numbers. */
  row?: number;
  /** The row that the key has it in, whatever the layout. */
  keyRow: number;
}

export const isSlip = ({ verdict }: Finding) => verdict !== 'right' && verdict !== 'followed';

function withFindings(account: Account, findings: Finding[]): Account {
  return {
    ...account,
    findings: [...account.findings, ...findings],
    lastWrote: findings.some(({ cell }) => cell) ? account.position.taken : account.lastWrote,
    slips: account.slips + findings.filter(isSlip).length,
    isMisplaced: account.isMisplaced || findings.some(({ isMisplaced }) => isMisplaced),
  };
}

/** The student carries on with this value. `own` is the one that their run gave. */
export function carrying(
  account: Account,
  column: number,
  value: Expected,
  own?: Expected,
): Account {
  const { position, held } = account;
  const isStored = own && show(own) === show(value);
  const context =
    value.place && !isStored
      ? holding(position.context, value.place, value.value)
      : position.context;
  return { ...account, held: held.with(column, value), position: { ...position, context } };
}

/** Counts a column's cells as extras, up to but not including `end`. */
export function passOver(
  account: Account,
  { column, cells, step }: Pick<Slot, 'column' | 'cells' | 'step'>,
  end: number,
): Account {
  const extras = cells
    .slice(Math.max(account.used[column] ?? 0, 0), end)
    .filter(({ isOptional }) => !isOptional)
    .map((cell): Finding => ({ column, cell, step, verdict: 'extra' }));
  return withFindings({ ...account, used: account.used.with(column, end) }, extras);
}

/** As the key decides it. Most values are whole numbers, which need no reading. */
const isChangeFrom = (held: Expected | undefined, own: Expected): boolean =>
  Number.isInteger(own.value) && Number.isInteger(held?.value)
    ? own.value !== held?.value
    : bare(show(own)) !== '' && !(own.place && held && isJust(show(held), own));

/** The next cell in a column that has to be accounted for. */
export function nextNeeded(cells: Written[], from = 0): number {
  const at = cells.findIndex(({ isOptional }, at) => at >= from && !isOptional);
  return at < 0 ? cells.length : at;
}

/** Each way in which the student's next cells could answer this slot. A clean fit is the only one. */
export function fill(account: Account, slot: Slot, names: Names): Account[] {
  const { column, cells, own, step, row, isShuffled } = slot;
  const real = typeof slot.real === 'object' ? slot.real : undefined;
  const entry = real ?? own;
  if (!entry) return [account];
  const model = entry.value;
  const [next = 0, held] = [account.used[column], account.held[column]];
  const isWanted = slot.real ? real?.isChange : own && isChangeFrom(held, own);
  const as = (value: Plain | undefined) => (value === undefined ? own : { ...entry, value });
  const carry = (from: Account, value = own) => (value ? carrying(from, column, value, own) : from);
  if (isWanted && next < 0)
    return [carry({ ...account, used: account.used.with(column, next + 1) }, entry)];

  function verdictOn({ is, isCopied }: Written): Finding['verdict'] {
    if (real && is(real)) return 'right';
    return own && (!isCopied || slot.mayRepeat) && !isShuffled && is(own) ? 'followed' : 'wrong';
  }

  function take(at: number): Account[] {
    const cell = cells[at];
    if (!cell || at < next) return [];
    const verdict = verdictOn(cell);
    const isMisplaced =
      isWanted &&
      verdict !== 'wrong' &&
      row !== undefined &&
      cell.row !== row &&
      !(cell.isSound && !slot.real);
    const before = passOver(account, slot, at);
    const taken = withFindings({ ...before, used: before.used.with(column, at + 1) }, [
      { column, verdict, cell, step, isMisplaced, expected: entry, isUnasked: !isWanted },
    ]);
    if (verdict === 'wrong') return [carry(taken, as(meaning(cell.text, model, names)))];
    return [carry(taken, verdict === 'right' ? real : own)];
  }

  const needed = nextNeeded(cells, next);
  const fits = (cell: Written | undefined) => cell !== undefined && verdictOn(cell) !== 'wrong';
  if (!isWanted) {
    // A value that the key does not ask for may be written, or may belong to a later step.
    const isOffered = slot.real && !isShuffled && next >= 0 && fits(cells[needed]);
    return [...(isOffered ? take(needed) : []), carry(account)];
  }

  const inKeyRow = cells.findIndex((cell, at) => at >= next && cell.row === slot.keyRow);
  const inRow =
    row === undefined ? -1 : cells.findIndex((cell, at) => at >= next && cell.row === row);
  // After a gap, a value that is only copied from the row above does not stand for a later one.
  const isAfterGap =
    account.findings.findLast((each) => each.column === column)?.verdict === 'missing';
  const isIdle = (cell: Written, at: number) =>
    isAfterGap && cell.isOptional && at !== inKeyRow && cells[at - 1]?.row === cell.row - 1;
  const firstFit = cells.findIndex((cell, at) => at >= next && fits(cell) && !isIdle(cell, at));
  const clean = row === undefined ? firstFit : inRow;
  const missing = withFindings(account, [{ column, step, verdict: 'missing', expected: entry }]);
  if (clean >= 0 && clean <= needed && fits(cells[clean])) {
    const takes = [...new Set([clean, needed])].filter((at) => fits(cells[at])).flatMap(take);
    // A repeat that this passes over may be a later value, with this one left out.
    return row === undefined && clean > next ? [...takes, carry(missing)] : takes;
  }

  // With their own values nothing changes here, so there was nothing to write.
  const isStill =
    account.slips > 0 &&
    own &&
    held &&
    !isChangeFrom(held, own) &&
    !cells.some(({ isCopied }) => isCopied) &&
    !account.findings.some(({ verdict }) => verdict === 'missing');
  if (slot.isByPlace) {
    const at = row === undefined ? next : inRow;
    return cells[at] ? take(at) : [carry(missing)];
  }
  return [
    ...[...new Set([inRow, firstFit, inKeyRow, needed])].flatMap(take),
    ...(isStill
      ? [carry(withFindings(account, [{ column, step, verdict: 'followed', expected: entry }]))]
      : []),
    // A value that is left out may have been kept in mind, or its line may have been missed.
    carry(missing),
    ...(held && entry.place ? [carry(missing, as(held.value))] : []),
  ];
}
