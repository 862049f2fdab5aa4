/** Which stage's lines a run broke down in. */
import { Effects } from '../../analysis/effects';
import type { LoopFacts } from '../../analysis/loops';
import type { ProgramState } from '../../analysis/states';
import type { Program } from '../../compile/assemble';
import type { Frame } from '../../compile/context';
import type { Statement } from '../../language/tree/syntax';
import { surveyOf } from '../../run/endless';
import type { Observation } from '../../run/observation';
import { isLoop, structureOf } from '../../trace/structure';
import type { Note } from '../report';
import type { Stage } from './assignment';
import { endMarkOf } from './modelLines';
import { has, isSameName } from './names';

const owns = (stage: Stage, name: string) =>
  stage.owns?.some((each) => isSameName(each, name)) ?? false;

function framesFrom(frame: Frame | undefined): Frame[] {
  return frame ? [frame, ...framesFrom(frame.caller)] : [];
}

/** The stage whose comment a line is under, unless all the code is under one comment. */
function byComment({ tree, states }: Program, line: number, stages: Stage[]) {
  if (new Set(states.map(({ handoutStep }) => handoutStep)).size < 2) return undefined;
  const step = tree.handoutSteps.findLast((each) => each.line < line);
  return step && stages.find(({ lines }) => lines?.split('-').includes(step.number));
}

/**
 * The likeliest first: by the routines that are running, by the variables that the line sets, by
 * the comment above it, and by what the blocks around it set. Where two stages set one variable, the
 * first sets it up before any move and the last changes it in play.
 */
export function suspectsFor(
  { program, snapshot }: Observation,
  culprit: ProgramState,
  isInPlay: boolean,
  stages: Stage[],
): Stage[] {
  const frames = framesFrom(snapshot.context.frame);
  const byRoutine = frames.flatMap(({ scope }) =>
    stages.filter((stage) => owns(stage, scope.routine.name.text)),
  );
  if (byRoutine.length > 0) return byRoutine;

  const effects = new Effects(program);
  const { around } = structureOf(program);
  const callers = frames.flatMap(
    ({ callLine }) => program.states.find(({ span }) => span.line === callLine) ?? [],
  );
  const blocks = [culprit, ...callers].flatMap((state) =>
    (around.get(state) ?? []).toReversed().map((statement) => ({ statement, state })),
  );
  function bySetting({ statement, state }: { statement: Statement; state: ProgramState }) {
    const { reads, writes } = effects.ofBlock([statement], state.scope);
    const [read = [], names = []] = [reads, writes].map((variables) =>
      [...variables].map(({ name }) => name).filter((name) => stages.some((it) => owns(it, name))),
    );
    const owners = stages.filter((stage) => names.every((name) => owns(stage, name)));
    const users = owners.filter((stage) => read.every((name) => owns(stage, name)));
    if (names.length === 0) return undefined;
    return isInPlay ? owners.at(-1) : (users[0] ?? owners[0]);
  }
  const [own, ...outer] = blocks;
  // The game's main loop holds the lines of several stages, whatever it sets so far.
  const isQuiet = ({ statement, state }: (typeof blocks)[number]) =>
    !effects.ofBlock([statement], state.scope).readsOutside;
  const setter = own && (!isLoop(own.statement) || isQuiet(own)) ? bySetting(own) : undefined;
  const found =
    setter ??
    (own && byComment(program, own.statement.span.line, stages)) ??
    outer.filter(isQuiet).map(bySetting).find(Boolean);
  return found ? [found] : [];
}

/** The stages that would change a loop's condition, and have no line in it yet. */
export function stagesMissingFrom(program: Program, loop: LoopFacts, stages: Stage[]): Stage[] {
  const { effectsOf } = surveyOf(program);
  const written = [...loop.states].flatMap((state) => [...effectsOf(state).writes]);
  return stages.filter(
    (stage) =>
      stage.owns?.some((name) => !program.names.routines.has(name.toLowerCase())) &&
      !written.some(({ name }) => owns(stage, name)) &&
      (loop.deciders.size === 0
        ? stage.needs?.some((name) => !has(program, name))
        : [...loop.deciders].some(({ name }) => owns(stage, name))),
  );
}

/** A stage's line that comes after a loop which cannot end, and above the comment where that should close. */
export function shutOutOfLoop(program: Program, { lines: step }: Stage): Note | undefined {
  const stepAt = (line: number) =>
    program.tree.handoutSteps.findLast((it) => it.line < line)?.number;
  for (const { statement, changes, hasExit, isFresh } of surveyOf(program).loops.values()) {
    if (changes || hasExit || isFresh || !statement.end) continue;
    const [outer, end] = [stepAt(statement.span.line), statement.end.line];
    const mark = endMarkOf(program.source, outer);
    const line = program.states
      .map(({ span }) => span.line)
      .find((it) => it > end && it < mark && stepAt(it) === step);
    const closer = program.source.split(/\r\n?|\n/)[end - 1]?.match(/END ?WHILE|UNTIL/i)?.[0];
    if (!line || !closer) continue;
    const message = `Line ${line} is after ${closer}, so it is outside the loop. Move the ${closer} line down, to just under “// Step ${outer} ends here”.`;
    return { line: end, message };
  }
  return undefined;
}
