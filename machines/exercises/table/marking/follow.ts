/**
 * Goes down a student's table beside their own run. Nothing says which cell was meant for which
 * step, so each way to account for them is followed, as a teacher's eye would try them.
 */
import { placeOf } from '../../../compile/places';
import type { Step } from '../../../trace/replay';
import type { Trace } from '../../../trace/trace';
import { meaning, show } from '../../answers/written';
import { entryIn } from '../columns';
import type { Table } from '../table';
import { carrying, fill, nextNeeded, passOver, type Account, type Slot } from './account';
import type { Misreading } from './misreadings/misreading';
import { OwnRun } from './ownRun';
import type { WrittenColumn } from './writtenColumns';

/** These only bound the work: how many accounts of each sort are kept, and how many slips behind. */
const MOST_KEPT = 8;
const MOST_BEHIND = 4;

/** How many more steps than the whole table's may pass with nothing written. */
const LONGEST_DETOUR = 30;

export interface Ended extends Account {
  /** The table goes on to the end of the student's own run. */
  isFinished: boolean;
}

function likeliest(accounts: Account[]): Account[] {
  if (accounts.length < 2) return accounts;
  const sum = ({ used }: Account) => used.reduce((all, count) => all + count);
  const seen = new Set<string>();
  const counts = new Map<string, number>();
  const fewest = Math.min(...accounts.map(({ slips }) => slips));
  return accounts
    .filter(({ slips }) => slips <= fewest + MOST_BEHIND)
    .sort((a, b) => a.slips - b.slips || sum(b) - sum(a))
    .filter(({ position: { isOnPath, next }, isMisplaced, used, held }) => {
      const sort = `${isOnPath} ${isMisplaced}`;
      const name = [sort, next?.id, used, held.map((value) => value && show(value))].join('\n');
      const count = counts.get(sort) ?? 0;
      return count < MOST_KEPT && !seen.has(name) && seen.add(name) && counts.set(sort, count + 1);
    });
}

/** With a misreading, only accounts that have no other slip are given. */
export function follow(
  trace: Trace,
  { key, layout, rows }: Table,
  written: WrittenColumn[],
  misreading?: Misreading,
): Ended[] {
  const { names } = trace.program;
  const run = new OwnRun(trace, key.steps, misreading);
  const ended: Ended[] = [];
  const hasRows = layout === 'rows';
  const isByRow = hasRows && !misreading && written.some(({ isShuffled }) => isShuffled);
  const isAllowed = ({ slips }: Account) => !misreading || slips === 0;
  const isUsedUp = ({ used }: Account) =>
    written.every(({ cells }, column) => nextNeeded(cells, used[column]) === cells.length);

  function end(account: Account, isFinished: boolean): void {
    const whole = written.reduce(
      (read, { cells }, column) => passOver(read, { column, cells }, cells.length),
      account,
    );
    if (isAllowed(whole)) ended.push({ ...whole, isFinished });
  }

  function slotsFor(step: Step, { position: { isOnPath, taken }, isShifted }: Account): Slot[] {
    const real = isOnPath ? key.steps[taken - 1] : undefined;
    const entries = real && key.entries[taken - 1];
    return key.columns.flatMap((heading, column): Slot | [] => {
      const entry = step === real ? entries?.[column] : entryIn(step, heading);
      const source = written[column];
      if (!source || !(entry ?? entries?.[column])) return [];
      const row = hasRows && !isShifted ? rows.findIndex((each) => each.step === real?.number) : -1;
      const isShuffled = source.isShuffled && !misreading;
      return {
        ...{ ...source, column, step: real?.number, row: row < 0 ? undefined : row },
        own: entry && (misreading?.writes?.(entry, step) ?? entry),
        real: misreading || !entries ? undefined : (entries[column] ?? 'nothing'),
        ...{ isShuffled, isByPlace: isShuffled || isByRow },
        keyRepeats: entries?.[column]?.isRepeat ?? false,
      };
    });
  }

  function advance(from: Account): Account[] {
    // The student's own run may go round for ever, with nothing more to write.
    if (from.position.taken - from.lastWrote > key.steps.length + LONGEST_DETOUR) {
      end(from, misreading !== undefined);
      return [];
    }
    const onward = run.onward(from.position);
    if (onward === 'finished' || onward.length === 0) {
      end(from, onward === 'finished');
      return [];
    }
    return onward.flatMap(([step, position]) => {
      if (isByRow && !position.isOnPath) return [];
      const account = { ...from, position };
      const slots = slotsFor(step, account);
      const isShifted =
        misreading && slots.some(({ own }) => own) !== rows.some((row) => row.step === step.number);
      const filled = slots.reduce(
        (accounts, slot) => likeliest(accounts.flatMap((each) => fill(each, slot, names))),
        [isShifted ? { ...account, isShifted } : account],
      );
      // Their own path may be longer than the table has room for.
      const hasStopped = (misreading ?? !position.isOnPath) && isUsedUp(from);
      if (!hasStopped || filled.some(({ slips }) => slips === from.slips))
        return filled.filter(isAllowed);
      end(from, false);
      return [];
    });
  }

  /** A value that no line stored may still be the one that the next line works with. */
  function withAnExtra(from: Account): Account[] {
    const { isOnPath, taken, context } = from.position;
    const step = isOnPath ? key.steps[taken] : undefined;
    const read = [...(step?.readings.keys() ?? [])].flatMap((part) => {
      const variable = part.kind === 'variable' && step?.state.scope.find(part.name);
      return variable ? placeOf(context, variable).variable : [];
    });
    return written.flatMap(({ cells, isShuffled }, column) => {
      const [held, used = 0] = [from.held[column], from.used[column]];
      const at = nextNeeded(cells, used);
      const cell = cells[at];
      if (!cell || used < 0 || isShuffled || !held?.place || !read.includes(held.place.variable))
        return [];
      const value = meaning(cell.text, held.value, names);
      if (value === undefined) return [];
      const passed = passOver(from, { column, cells, step: step?.number }, at + 1);
      return carrying(passed, column, { ...held, value });
    });
  }

  let accounts = run.start().map((position): Account => ({
    ...{ position, findings: [], slips: 0, lastWrote: 0, isMisplaced: false },
    used: written.map(({ given }) => 0 - given),
    held: key.columns.map(({ start }) => start),
  }));
  while (accounts.length > 0) {
    accounts = likeliest(
      accounts.flatMap((account) => {
        const onward = advance(account);
        const isClean = (each: Account) =>
          each.slips === account.slips && each.isMisplaced === account.isMisplaced;
        if (misreading || onward.some(isClean)) return onward;
        return [...onward, ...withAnExtra(account).flatMap(advance)];
      }),
    );
  }
  return ended;
}
