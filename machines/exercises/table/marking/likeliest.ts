/** Keeps the number of accounts of a table in bounds. */
import { show } from '../../answers/written';
import type { Table } from '../table';
import type { Account } from './account';
import type { Written, WrittenColumn } from './writtenColumns';

/** How many accounts of each sort are kept, and how many slips behind the best. */
const MOST_KEPT = 12;
const MOST_BEHIND = 3;

const costOf = ({ isSound }: Written) => (isSound ? Infinity : 1);

/** For each value and each cell, the fewest slips that get from there to the foot of the column. */
function slipsToCome(fits: ((cell: Written) => boolean)[], cells: Written[]): number[][] {
  const table: number[][] = [];
  for (let value = fits.length; value >= 0; value--) {
    const [row, below]: number[][] = [(table[value] = []), table[value + 1] ?? []];
    for (let at = cells.length; row && at >= 0; at--) {
      const [cell, test] = [cells[at], fits[value]];
      const ways = [
        cell ? (row[at + 1] ?? 0) + (cell.isOptional ? 0 : costOf(cell)) : Infinity,
        test ? (below?.[at] ?? 0) + 1 : Infinity,
        cell && test ? (below?.[at + 1] ?? 0) + (test(cell) ? 0 : costOf(cell)) : Infinity,
      ];
      row[at] = cell || test ? Math.min(...ways) : 0;
    }
  }
  return table;
}

/**
 * An account on the true path is ranked by its slips, and the fewest that are still to come if nothing
 * more follows through. So the best plain reading of the table is never dropped.
 */
export function outlookFor({ key, rows, layout }: Table, written: WrittenColumn[]) {
  const columns = written.map(({ cells, given }, column) => {
    const values = key.steps
      .flatMap(({ number }, at) => {
        const entry = key.entries[at]?.[column];
        const row = rows.findIndex(({ step }) => step === number);
        return entry?.isChange ? { entry, at, row } : [];
      })
      .slice(given);
    const toCome = (needsRow: boolean) =>
      slipsToCome(
        values.map(
          ({ entry, row }) =>
            (cell) =>
              (!needsRow || cell.row === row) && cell.is(entry),
        ),
        cells,
      );
    const anywhere = toCome(false);
    return { values, anywhere, inRows: layout === 'rows' ? toCome(true) : anywhere };
  });
  /** `pending` is the first column that the account's latest step has not filled yet. */
  return (
    { slips, used, isMisplaced, position: { isOnPath, taken } }: Account,
    pending = Infinity,
  ) =>
    columns.reduce((sum, { values, anywhere, inRows }, column) => {
      const next = values.findIndex(({ at }) => at >= taken - Number(column >= pending));
      const toCome = (isMisplaced ? anywhere : inRows).at(next);
      return sum + (isOnPath ? (toCome?.[Math.max(used[column] ?? 0, 0)] ?? 0) : 0);
    }, slips);
}

export function likeliest(accounts: Account[], outlook: (account: Account) => number): Account[] {
  if (accounts.length < 2) return accounts;
  const seen = new Set<string>();
  const kept = new Map<string, number[]>();
  return accounts
    .map((account) => ({ account, slips: outlook(account) }))
    .sort((a, b) => a.slips - b.slips || a.account.slips - b.account.slips)
    .flatMap(({ account, slips }) => {
      const { position, isMisplaced, used, held } = account;
      const sort = `${position.isOnPath} ${isMisplaced}`;
      const better = kept.get(sort) ?? [];
      if (better.length === MOST_KEPT || slips > (better[0] ?? slips) + MOST_BEHIND) return [];
      const name = [sort, position.next?.id, used, held.map((it) => it && show(it))].join('\n');
      if (seen.has(name)) return [];
      seen.add(name);
      kept.set(sort, [...better, slips]);
      return account;
    });
}
