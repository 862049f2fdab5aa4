/**
 * Goes down a student's table beside their own run. Nothing says which cell was meant for which
 * step, so each way to account for them is followed, as a teacher's eye would try them.
 */
import { placeOf } from '../../../compile/places';
import type { Step } from '../../../trace/replay';
import type { Trace } from '../../../trace/trace';
import { meaning } from '../../answers/written';
import { entryIn, singleValueAt, type Column } from '../columns';
import type { KeyEntry, Table } from '../table';
import { carrying, fill, isSlip, nextNeeded, passOver, type Account, type Slot } from './account';
import { likeliest, outlookFor } from './likeliest';
import type { Misreading } from './misreadings/misreading';
import { OwnRun } from './ownRun';
import type { WrittenColumn } from './writtenColumns';

/** How many more steps than the whole table's may pass with nothing written. */
const LONGEST_DETOUR = 30;

export interface Ended extends Account {
  /** The table goes on to the end of the student's own run. */
  isFinished: boolean;
}

/** As a call ends, its caller's own value comes back. That is no change, but it may be written. */
function resumedIn({ exit, after }: Step, { place }: Column): KeyEntry | undefined {
  const { frame } = after;
  if (exit !== 'return' || !place || frame?.scope.routine.name.text !== place.variable.routine)
    return undefined;
  const here = { ...place, depth: frame?.depth ?? 0 };
  const value = frame && singleValueAt(after, here);
  return value === undefined ? undefined : { value, place: here, isChange: false, isRepeat: false };
}

/** A FOR loop's extra turn costs its counter's value, and what is worked out from that follows. */
function asExtraTurn(before: Account, after: Account): Account[] {
  const counter = after.findings[before.findings.length];
  if (counter?.verdict !== 'followed' || counter.cell?.isSound || after.slips > before.slips)
    return [];
  const findings = [...before.findings, { ...counter, verdict: 'extra' as const }];
  return [{ ...after, findings, slips: after.slips + 1 }];
}

/** With a misreading, only accounts that have no other slip are given. */
export function follow(
  trace: Trace,
  table: Table,
  written: WrittenColumn[],
  misreading?: Misreading,
): Ended[] {
  const { names } = trace.program;
  const { key, layout, rows } = table;
  const run = new OwnRun(trace, key.steps, misreading);
  const ended: Ended[] = [];
  // A misreading has one account, or very few.
  const outlook = misreading ? ({ slips }: Account) => slips : outlookFor(table, written);
  const hasRows = layout === 'rows';
  const isByRow = hasRows && !misreading && written.some(({ isShuffled }) => isShuffled);
  // Where every value is the key's, the others are just missing.
  const hasOnlyGaps = written.every((column) => column.hasOnlyGaps);
  const isAllowed = ({ slips, findings, position }: Account) =>
    misreading
      ? slips === 0
      : (position.isOnPath || !hasOnlyGaps) &&
        !findings.some((each) => isSlip(each) && each.cell && (each.cell.isSound || hasOnlyGaps));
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
      const resumed = real && !misreading ? resumedIn(real, heading) : undefined;
      const truth = entries?.[column] ?? resumed;
      const entry =
        step === real ? truth : (entryIn(step, heading) ?? (resumed && resumedIn(step, heading)));
      const source = written[column];
      if (!source || !(entry ?? truth)) return [];
      const row = hasRows && !isShifted ? rows.findIndex((each) => each.step === real?.number) : -1;
      const isShuffled = source.isShuffled && !misreading;
      return {
        ...{ ...source, column, step: real?.number, row: row < 0 ? undefined : row },
        keyRow: real ? table.filled.findIndex((cells) => cells[column]?.step === real.number) : -1,
        own: entry && (misreading?.writes?.(entry, step) ?? entry),
        real: misreading || !entries ? undefined : (truth ?? 'nothing'),
        ...{ isShuffled, isByPlace: isShuffled || isByRow },
        mayRepeat: Boolean(misreading ?? (entries ? truth?.isRepeat : !heading.place)),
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
    if (onward.length === 0) end(from, false);
    return onward.flatMap((way) => {
      if (way === 'finished') {
        end(from, true);
        return [];
      }
      const [step, position, isExtraTurn] = way;
      if (isByRow && !position.isOnPath) return [];
      const account = { ...from, position };
      const slots = slotsFor(step, account);
      const isShifted =
        misreading && slots.some(({ own }) => own) !== rows.some((row) => row.step === step.number);
      const filled = slots.reduce(
        (accounts, slot) =>
          likeliest(accounts.flatMap((each) => fill(each, slot, names)).filter(isAllowed), (each) =>
            outlook(each, slot.column + 1),
          ),
        [isShifted ? { ...account, isShifted } : account],
      );
      if (isExtraTurn) return filled.flatMap((each) => asExtraTurn(from, each));
      // Their own path may be longer than the table has room for.
      const hasStopped = (misreading ?? !position.isOnPath) && isUsedUp(from);
      if (!hasStopped || filled.some(({ slips }) => slips === from.slips))
        return filled.filter(isAllowed);
      end(from, false);
      return [];
    });
  }

  /** Values that no line stored may still be those that the next line works with. */
  function withExtras(from: Account): Account[] {
    const { isOnPath, taken, context } = from.position;
    const step = isOnPath ? key.steps[taken] : undefined;
    const read = [...(step?.readings.keys() ?? [])].flatMap((part) => {
      const variable = part.kind === 'variable' && step?.state.scope.find(part.name);
      return variable ? placeOf(context, variable).variable : [];
    });
    const columns = written.flatMap(({ cells, isShuffled }, column) => {
      const [held, used = 0] = [from.held[column], from.used[column]];
      const isRead = held?.place && read.includes(held.place.variable);
      return isRead && used >= 0 && !isShuffled ? { column, cells, held, used } : [];
    });
    function upTo(account: Account, { column, cells, held }: (typeof columns)[number], at: number) {
      const value = cells[at] && meaning(cells[at].text, held.value, names);
      if (value === undefined || at < (account.used[column] ?? 0)) return account;
      const passed = passOver(account, { column, cells, step: step?.number }, at + 1);
      return carrying(passed, column, { ...held, value });
    }
    // One at a time, or all those in the columns that the run has finished with.
    const finished = columns.filter(
      ({ column }) => !key.entries.slice(taken).some((row) => row[column]),
    );
    return [
      ...columns.map((each) => upTo(from, each, nextNeeded(each.cells, each.used))),
      finished.reduce((account, each) => upTo(account, each, each.cells.length - 1), from),
    ].filter((account) => account !== from);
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
        return [...onward, ...withExtras(account).flatMap(advance)];
      }),
      outlook,
    );
  }
  return ended;
}
