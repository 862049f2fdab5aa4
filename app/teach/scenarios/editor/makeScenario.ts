/** From the editor's fields to a scenario, with all that the teacher should know before saving. */
import * as v from 'valibot';
import { counted } from '@/content/words/entries';
import { compile } from '@/machines/compile/compile';
import { variablesNeeded } from '@/machines/exercises/given/needs';
import { mark, type PreparedExercise } from '@/machines/exercises/prepare';
import { scenarioSchema, traceOf, type Scenario } from '@/machines/exercises/scenario';
import { suggestColumns } from '@/machines/exercises/table/columns';
import { tryToPrepare } from '@/machines/exercises/tryToPrepare';
import { LIMITS } from '@/machines/exercises/limits';
import { unmarkedLanguage } from '@/machines/language/realCode';
import type { Stretch, Trace } from '@/machines/trace/trace';
import type { Subject } from '@/machines/trace/words';
import { boardFor } from '@/app/_workbench/boards/boards';
import { findAnchor } from '@/app/_workbench/scenarios/anchors';
import {
  assessStretch,
  usualLayout,
  usualStretch,
  type Recording,
} from '@/app/_workbench/scenarios/stretches';
import { usualExercise } from '../../usualExercise';
import { bugIn } from './bugIn';
import type { Draft } from './draft';
import { isSame, runDraft, type DraftRun, type Original } from './runDraft';
import { mayBeAboutRun, wordsFor, type Words } from './wordsFor';

export interface Made extends Words {
  /** The program that students get. */
  run: DraftRun;
  /** For Find the bug. */
  right?: DraftRun;
  game: string | undefined;
  recording: Recording;
  stretch: Stretch;
  /** What the edit has changed that the teacher did not ask for. */
  warnings: string[];
  outcome:
    | { problem: string }
    | { summary: string; leftOut?: string; scenario: Scenario; prepared?: PreparedExercise };
}

/** The version with the bug is read just as the right one was, and gets the same inputs and draws. */
function runBoth(draft: Draft, original: Original | undefined, words: readonly Subject[]) {
  const run = (text: string) => runDraft(draft, text, original, words);
  if (draft.faulty === undefined) return { run: run(draft.program) };
  if (draft.program.trim() === '') return { run: run(draft.faulty) };
  const right = run(draft.program);
  const settled: Draft = {
    ...draft,
    notation: right.notation ?? 'Standard',
    firstIndex: Object.keys(draft.given).length > 0 ? right.firstIndex : draft.firstIndex,
    inputs: right.trace.run.inputs.map((input) => `${input}\n`).join(''),
  };
  return { right, run: runDraft(settled, draft.faulty, original, words, right) };
}

function placeStretch(draft: Draft, recording: Recording, game: string | undefined) {
  const usual = usualStretch(recording, game);
  const warnings: string[] = [];
  function place(name: string, side: keyof Stretch): number {
    const anchor = draft[side];
    const found = anchor ? findAnchor(recording, anchor) : usual[side];
    if (typeof found === 'number') return found;
    warnings.push(`The ${name} was ${found} It has been moved, so check it.`);
    return usual[side];
  }
  return { stretch: { from: place('start', 'from'), to: place('stop', 'to') }, warnings };
}

function whyNotRun({ program, problem }: Trace, right: Trace | undefined): string | undefined {
  const [error] = program.errors;
  const { body, routines } = program.tree;
  if (program.source.trim() === '') return 'Paste a program, or choose a game.';
  if (error) return `Line ${error.span.line}: ${error.message}`;
  if (body.length === 0 && routines[0]) return `Nothing calls ${routines[0].name.text} yet.`;
  const unset = right && !right.problem ? [] : variablesNeeded(right?.program ?? program);
  if (unset.length > 0 && problem?.message.includes('no value')) {
    const names = new Intl.ListFormat('en-GB').format(unset.map(({ name }) => name));
    return `Say what ${names} already ${unset[1] ? 'hold' : 'holds'}.`;
  }
  const isGiven = problem && program.tree.givenLines?.includes(problem.span.line);
  return isGiven ? problem.message : undefined;
}

/** Columns that Playtrace suggested are suggested afresh. Any others were somebody's choice. */
function chosenColumns({ scenario }: Original): string[] {
  const { stretch, columns } = scenario;
  if (stretch.to - stretch.from > LIMITS.steps) return [];
  return isSame(columns, suggestColumns(traceOf(scenario), stretch)) ? [] : columns;
}

const totalOf = (prepared: PreparedExercise | undefined) => prepared && mark(prepared, []).total;

const outsideOf = ({ program, inputs, draws }: Scenario['run']) => [
  program,
  inputs,
  draws.map(String),
];

export function makeScenario(
  typed: Draft,
  original: Original | undefined,
  wordList: readonly Subject[],
): Made {
  // A program that was pasted over a game's has no use for its board.
  const game =
    typed.game && boardFor(typed.game, compile(typed.faulty ?? typed.program)).Board && typed.game;
  const draft = { ...typed, game };
  const runs = runBoth(draft, original, wordList);
  const { trace } = runs.run;
  const recording = { trace, length: trace.length };
  const { stretch, warnings } = placeStretch(draft, recording, game);
  const found = draft.faulty === undefined ? {} : bugIn(draft, runs.right?.trace, trace, original);
  const was = original?.scenario;
  const changed = {
    run: !isSame([outsideOf(trace.run), stretch], was && [outsideOf(was.run), was.stretch]),
    bug: !isSame([found.bug?.lines, found.bug?.fix], [was?.bug?.lines, was?.bug?.fix]),
  };
  const { words, dropped } = wordsFor(draft, original, changed, found.bug ?? {});
  const made = { ...runs, game, recording, stretch, warnings, words, dropped };

  // A ready bug may be just that a variable has no value.
  const unrun = changed.run && whyNotRun(trace, runs.right?.trace);
  const unsettled =
    changed.run && !draft.notation && !runs.run.notation && unmarkedLanguage(draft.program);
  if (unsettled)
    return {
      ...made,
      warnings: [],
      outcome: {
        problem: `Say whether this is ${unsettled} or pseudocode. The answers may differ.`,
      },
    };
  if (unrun) return { ...made, warnings: [], outcome: { problem: unrun } };
  const { problem: fault } = trace;
  // A run that goes wrong is worth tracing only on purpose: in Find the bug, or as it was saved.
  if (
    fault &&
    !found.bug &&
    changed.run &&
    stretch.to === trace.length &&
    draft.faulty === undefined
  ) {
    const problem = `Line ${fault.span.line} goes wrong. Put that right, or stop before it.`;
    return { ...made, outcome: { problem } };
  }
  if (found.problem) return { ...made, outcome: { problem: found.problem } };
  const wanted = !original ? [] : changed.run ? chosenColumns(original) : original.scenario.columns;
  const assessment = assessStretch(recording, stretch, wanted, usualLayout(game));
  if ('problem' in assessment) return { ...made, outcome: assessment };

  if (was && changed.run && draft.title === was.title && mayBeAboutRun(was.title, was)) {
    warnings.push('Check the title: it may be about the old run.');
  }
  const { columns, leftOut } = assessment;
  const { aim, notes, ...bugWords } = words;
  const scenario = v.parse(scenarioSchema, {
    ...{ title: draft.title.trim(), level: draft.level, aim, notes, game, stretch, columns },
    concepts: was?.concepts ?? [],
    run: trace.run,
    bug: found.bug && { ...found.bug, ...bugWords },
  });
  const { prepared } = tryToPrepare(usualExercise(scenario, true));
  if (scenario.bug) {
    const summary = `The bug is on line ${scenario.bug.lines.join(' or ')}.`;
    const isUnchecked = !runs.right && changed.run;
    if (isUnchecked)
      warnings.push('With no right version to compare, check that the bug still shows.');
    return { ...made, outcome: { summary, scenario, prepared } };
  }

  const total = prepared?.kind === 'table' ? totalOf(prepared) : undefined;
  const before =
    was &&
    !was.bug &&
    was.columns.length > 0 &&
    totalOf(tryToPrepare(usualExercise(was, true)).prepared);
  if (wanted.length > 0 && columns !== wanted) {
    warnings.push(
      `This run does not have all the columns ${wanted.join(', ')}, so it has new ones.`,
    );
  }
  const marks = total ? ` ${counted(total, 'mark')}` : '';
  const change = total && before && total !== before ? `, where it had ${before}` : '';
  const isCutShort = !game && trace.status === 'waiting' && stretch.to === trace.length;
  const cutShort = isCutShort ? 'It needs another input, so the sheet stops there. ' : '';
  const summary = `${cutShort}${assessment.summary}${marks && `${marks}${change}.`}`;
  return { ...made, outcome: { summary, leftOut, scenario, prepared } };
}
