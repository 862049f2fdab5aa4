/** Runs what was typed, and settles whatever the teacher has left unsaid. */
import { compile, type Program } from '@/machines/compile/compile';
import { questionsNote } from '@/machines/exercises/given/questionsNote';
import { emptyArrayLines } from '@/machines/exercises/given/emptyArrays';
import { givenLinesFor, itemsIn, unquoted } from '@/machines/exercises/given/givenLines';
import { countsFromZero } from '@/machines/exercises/given/needs';
import type { Scenario } from '@/machines/exercises/scenario';
import {
  withDefaultNotation,
  withLikelyNotation,
} from '@/machines/language/editing/notationChoice';
import { splitLines } from '@/machines/language/lines/splitLines';
import { withoutLineNumbers } from '@/machines/language/lines/withoutLineNumbers';
import type { NotationName } from '@/machines/language/notations';
import { realLanguageOf } from '@/machines/language/realLanguages';
import { Trace } from '@/machines/trace/trace';
import type { Subject } from '@/machines/trace/words';
import type { Draft } from './draft';

/** What the editor was opened on. */
export interface Original {
  scenario: Scenario;
  draft: Draft;
  /** A ready scenario's notes are all about its own run. */
  isReadyMade: boolean;
}

export interface DraftRun {
  /** The program as it was typed, without its given values. */
  typed: Program;
  trace: Trace;
  notation: NotationName | undefined;
  firstIndex: number;
  /** The given lines for arrays that the program fills itself. */
  emptyArrays: string[];
}

/** Enough for a whole game, and a stop for a program that loops for ever. */
export const mostSteps = ({ game, stretch }: Partial<Scenario>): number =>
  Math.max(game ? 100_000 : 20_000, (stretch?.to ?? 0) + 1);

/** A blank line is an input too, except at the end. */
const inputsIn = (text: string) => (text === '' ? [] : splitLines(text.replace(/\n$/, '')));

export const drawsIn = (text: string): string[] =>
  splitLines(text).flatMap((line) => line.trim() || []);

export const inputsTaken = (trace: Trace): number => trace.contextAt(trace.length).used.inputs;

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

const hasFailed = ({ trace }: DraftRun) =>
  trace.program.errors.length > 0 || trace.status === 'fault';

/** `text` is the draft's program, or the version with the bug, which has the `right` one's arrays. */
export function runDraft(
  draft: Draft,
  text: string,
  original: Original | undefined,
  words: readonly Subject[],
  right?: DraftRun,
): DraftRun {
  const was = original?.draft;
  const code = realLanguageOf(text) ? text : withoutLineNumbers(text).trimEnd();
  const isUnchanged =
    was &&
    text === (was.faulty ?? was.program) &&
    (['given', 'firstIndex', 'notation'] as const).every((field) =>
      isSame(draft[field], was[field]),
    );

  function record(program: Program, inputs: string[]): Trace {
    const start = {
      ...original?.scenario.run,
      seed: draft.seed,
      inputs,
      draws: drawsIn(draft.draws),
    };
    const steps = mostSteps({ ...original?.scenario, game: draft.game });
    return new Trace(program, start, { words }).record(program.errors.length > 0 ? 0 : steps);
  }

  /** A paper lists its test data on one line, `5, 3, 8`, and puts text in quote marks. */
  function play(program: Program): Trace {
    const lines = inputsIn(draft.inputs);
    const trace = record(program, lines);
    const items = lines.flatMap((line) => (line.trim() ? itemsIn(line).map(unquoted) : line));
    const mayBeList = !isSame(items, lines) && !draft.game && draft.inputs !== was?.inputs;
    if (!mayBeList || trace.status === 'finished') return trace;
    const split = record(program, items);
    const isPlainly = lines.length === 1 && /,/.test(draft.inputs) && inputsTaken(split) > 1;
    return split.status === 'finished' || isPlainly ? split : trace;
  }

  function* readings(notation: NotationName | undefined): Generator<DraftRun, void> {
    const typed = compile(withDefaultNotation(code, notation));
    const likely = countsFromZero(typed) ? [0, 1] : [1, 0];
    let earlier: string | undefined;
    for (const firstIndex of draft.firstIndex === undefined ? likely : [draft.firstIndex]) {
      const given = givenLinesFor(typed, draft.given, firstIndex);
      const withLines = (lines: string[]) =>
        withDefaultNotation(
          [code, ...given, ...lines, ...questionsNote(typed)].join('\n'),
          notation,
        );
      const emptyArrays =
        right?.emptyArrays ??
        emptyArrayLines(typed, draft.given, (lines) => play(compile(withLines(lines))));
      const mayResize =
        emptyArrays.length > 0 && !isSame([draft.inputs, draft.draws], [was?.inputs, was?.draws]);
      // Its exact text is part of an exercise's id.
      const source =
        isUnchanged && !mayResize ? original.scenario.run.program : withLines(emptyArrays);
      if (source === earlier) return;
      earlier = source;
      const trace = play(source === typed.source ? typed : compile(source));
      yield { typed, trace, notation, firstIndex, emptyArrays };
    }
  }

  const guesses = draft.game
    ? [undefined]
    : [withLikelyNotation(code, draft.chosen).notation, undefined];
  // A scenario is never guessed at again, so Standard needs no comment.
  const chosen = draft.notation === 'Standard' ? undefined : draft.notation;
  let first: DraftRun | undefined;
  for (const notation of new Set(draft.notation ? [chosen] : guesses)) {
    for (const reading of readings(notation)) {
      if (!hasFailed(reading)) return reading;
      first ??= reading;
    }
  }
  return first as DraftRun;
}
