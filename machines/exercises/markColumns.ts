/**
 * Marks the layout in which each column is a sequence. Nothing says which cell goes with which
 * step, so the likeliest readings are followed through the run, and the kindest one is kept.
 */
import { printValue } from '../compile/values/print';
import type { Step } from '../trace/replay';
import type { Trace } from '../trace/trace';
import { NO_SLIPS, retake, stepOn, type Beliefs } from './beliefs';
import { entryIn } from './columns';
import type { Answers } from './exercise';
import { addUp, scores, type MarkedItem, type Marks } from './marks';
import { reviewOmissions } from './omissions';
import { promptTest } from './prompts';
import { passOver, readSlot, type Reading, type Written } from './readings';
import type { KeyEntry, Table } from './table';
import { bare, isBlank, matches, show } from './written';

type Key = Table['key'];

const READINGS_KEPT = 8;
/** How many of the readings that leave the real path are followed along their own. */
const MOST_DETOURS = 6;

const isInKey = ({ entries }: Key, column: number, text: string) =>
  entries.some((row) => row[column] && matches(text, row[column]));

function writtenColumns(key: Key, answers: Answers): Written[][] {
  const isPrompt = promptTest(key);
  return key.columns.map(({ start, place }, column) => {
    const dashIsValue = isInKey(key, column, '-');
    const filled = answers.flatMap((cells, row) => {
      const text = cells[column]?.trim() ?? '';
      if (!place && isPrompt(text) && !isInKey(key, column, text)) return [];
      return bare(text) === '' || (isBlank(text) && !dashIsValue) ? [] : { row, text };
    });
    return filled.map(({ row, text }, at) => {
      const above = filled[at - 1]?.text;
      const isRepeat =
        above === undefined ? !!start && matches(text, start) : bare(above) === bare(text);
      // A prompt that is also a printed line may be either, as a repeat may.
      return { row, text, isRepeat: isRepeat || (!place && isPrompt(text)) };
    });
  });
}

const describe = ({ values }: Beliefs) =>
  values
    .map(([{ variable, depth }, value]) => `${variable.name}@${depth}=${printValue(value)}`)
    .join();

function likeliest(readings: Reading[]): Reading[] {
  if (readings.length === 1) return readings;
  const distinct = new Map<string, Reading>();
  for (const reading of readings.toSorted((a, b) => a.slips - b.slips)) {
    const key = `${reading.used}|${describe(reading.beliefs)}`;
    if (!distinct.has(key)) distinct.set(key, reading);
  }
  return [...distinct.values()].slice(0, READINGS_KEPT);
}

function toMarks(key: Key, reading: Reading): Marks {
  const { columns, steps, entries } = key;
  // Off the real path, each value that follows stands in for one of the real run's changes.
  const left = reading.astray?.number ?? Infinity;
  const standIns = reading.cells.filter(({ step, verdict }) => step >= left && scores(verdict));
  const items = steps.flatMap(({ number: step, state: { span } }, at) =>
    columns.flatMap(({ name }, column): MarkedItem | [] => {
      const entry = entries[at]?.[column];
      if (!entry?.isChange) return [];
      const found = reading.found.find((each) => each.step === step && each.column === column);
      const { given = '', verdict = standIns.pop() ? 'followed' : 'missing' } = found ?? {};
      const label = `Line ${span.line}: ${name}`;
      return { label, step, line: span.line, expected: show(entry), given, verdict };
    }),
  );
  const reviewed = reviewOmissions(key, items, reading.cells);
  const marks = addUp(reviewed.items, reviewed.cells);
  const slips = reading.slips - marks.items.filter(({ verdict }) => verdict === 'excused').length;
  const extras = reading.cells.filter(({ verdict }) => verdict === 'extra').length;
  return {
    ...marks,
    score: Math.max(Math.min(marks.score - extras, marks.total - slips), 0),
  };
}

export function markColumns(trace: Trace, { key }: Table, answers: Answers): Marks {
  const { columns, steps, entries } = key;
  const written = writtenColumns(key, answers);
  const lastStep = steps.at(-1);

  function readStep(from: Reading, step: Step, own: Step, real?: (KeyEntry | undefined)[]) {
    return columns.reduce(
      (readings, heading, column) => {
        const slot = { step, column, written: written[column] ?? [], start: heading.start };
        const values = { real: real?.[column], own: entryIn(own, heading) };
        return readings.flatMap((each) =>
          readSlot(each, { ...slot, ...values }, trace.program.names),
        );
      },
      [from],
    );
  }

  const isUsedUp = ({ used }: Reading) =>
    written.every((cells, at) =>
      cells.slice(used[at]).every(({ isRepeat }) => isRepeat && columns[at]?.place),
    );

  /** Follows the student's own run until their values, the inputs or the program run out. */
  function followDetour(start: Reading): Reading[] {
    const ends: Reading[] = [];
    let readings = [start];
    for (let count = 0; count < 2 * steps.length + 20 && readings.length > 0; count++) {
      const onward = readings.flatMap((reading) => {
        const step = reading.astray && stepOn(trace, reading.astray, reading.beliefs);
        if (
          step &&
          !isUsedUp(reading) &&
          step.after.used.inputs <= (lastStep?.after.used.inputs ?? 0)
        ) {
          return readStep({ ...reading, astray: step, beliefs: NO_SLIPS }, step, step);
        }
        ends.push(reading);
        return [];
      });
      readings = likeliest(onward).slice(0, 2);
    }
    return [...ends, ...readings];
  }

  const detours: Reading[] = [];
  let readings: Reading[] = [
    { beliefs: NO_SLIPS, used: columns.map(() => 0), slips: 0, cells: [], found: [] },
  ];
  for (const [at, step] of steps.entries()) {
    const onward = readings.flatMap((reading) => {
      const [own, beliefs] = retake(trace, step, reading.beliefs);
      if (own.next !== step.next && !isUsedUp(reading)) {
        const from = { ...reading, beliefs: NO_SLIPS, astray: own };
        detours.push(...readStep(from, own, own).slice(0, 1));
      }
      return readStep({ ...reading, beliefs }, step, own, entries[at]);
    });
    readings = onward.length > readings.length ? likeliest(onward) : onward;
  }

  const followed = detours.toSorted((a, b) => a.slips - b.slips).slice(0, MOST_DETOURS);
  return [...readings, ...followed.flatMap(followDetour)]
    .map((reading) =>
      written.reduce(
        (read, cells, column) =>
          passOver(read, { column, written: cells }, cells.length, lastStep?.number ?? 0),
        reading,
      ),
    )
    .map((reading) => ({ slips: reading.slips, marks: toMarks(key, reading) }))
    .reduce((best, each) =>
      (each.marks.score - best.marks.score || best.slips - each.slips) > 0 ? each : best,
    ).marks;
}
