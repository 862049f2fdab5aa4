/** Tries a teacher's check on the model reworded and with one slip, and looks for runs that it lacks. */
import { expressionsIn, type ProgramState } from '../../../analysis/states';
import type { Program } from '../../../compile/assemble';
import { compile } from '../../../compile/compile';
import { splitLines } from '../../../language/lines/splitLines';
import { tokenise } from '../../../language/lines/tokens';
import { WRITTEN } from '../../../language/print/printExpression';
import type { Expression } from '../../../language/tree/syntax';
import { allExpressions } from '../../../language/tree/walk';
import type { Observation } from '../../../run/observation';
import { play } from '../../../run/play';
import { slipsIn } from '../../../run/slips';
import { scripted } from '../../../run/worlds';
import type { Step } from '../../../trace/replay';
import type { StageStatus } from '../../report';
import { checkAgreement } from './agreement';
import { casesIn, otherRuns, runOf, shapesOf, STEPS_IN_ANOTHER_RUN } from './otherRuns';
import { STEPS_IN_A_RUN } from './playRun';
import { record, type Recording } from './recording';
import type { Agreement, KeptRun } from './schema';
import { oddInputs, tellingRuns } from './tellingRuns';

export interface Slip {
  line: number;
  /** The line with the slip in it. */
  code: string;
  status: StageStatus;
  /** A run that would catch it, if it passes and one was found. */
  run?: KeptRun;
}

export interface Branch {
  line: number;
  /** What the condition on that line never is. */
  never: boolean;
  run?: KeptRun;
}

export interface Rehearsal {
  reworded: StageStatus;
  slips: Slip[];
  unreached: Branch[];
  /** Each run that a slip, a branch or an edge calls for, once. */
  suggested: KeptRun[];
}

const MOST_SLIPS = 30;
const MOST_FOR_CASES = 14;
/** Fewer slips are tried where the runs are long. */
const STEPS_FOR_SLIPS = 60_000;

/** Other words, and a stray number, in each prompt and message that holds no answer. */
function reworded({ source, states, tree }: Program, recordings: Recording[]): string {
  const answers = recordings.flatMap(({ lines }) =>
    lines.flatMap(({ pieces, marks }) =>
      pieces.filter((_, at) => marks[at]?.mark).map(({ text }) => text),
    ),
  );
  const joined = (part: Expression): Expression[] =>
    part.kind === 'binary' && /^[&+]$/.test(part.operator)
      ? [part.left, part.right].flatMap(joined)
      : [part];
  const spoken = states
    .filter(
      ({ work }) => work.kind === 'ask' || (work.kind === 'do' && work.statement.kind === 'output'),
    )
    .flatMap(({ work }) => expressionsIn(work).flatMap(joined))
    .filter(
      (it) =>
        it.kind === 'literal' &&
        /\p{L}{2}/u.test(String(it.value)) &&
        !answers.some((text) => text.trim() === String(it.value).trim()) &&
        // The wording of Python's f-string has no place of its own in the source.
        (!tree.notation.language || WRITTEN.has(it)),
    );
  const lines = splitLines(source);
  for (const { span } of spoken.sort((a, b) => b.span.column - a.span.column)) {
    const code = lines[span.line - 1] ?? '';
    const other = `" Other words, ${span.line} of them: "`;
    lines[span.line - 1] = code.slice(0, span.column - 1) + other + code.slice(span.endColumn - 1);
  }
  return lines.join('\n');
}

/** Half of a test left out, or an equality loosened. Puzzles have no such slips. */
function weakenings(condition: Expression, text: string): string[] {
  const textOf = ({ span }: Expression) => text.slice(span.column - 1, span.endColumn - 1);
  return allExpressions(condition).flatMap((part) => {
    if (part.kind !== 'binary') return [];
    const [left, right] = [textOf(part.left), textOf(part.right)];
    const isOfTwoValues = [part.left, part.right].every(({ kind }) => kind === 'variable');
    let changed = /^(and|or)$/i.test(part.operator) ? [left, right] : [];
    if (part.operator === '=' && isOfTwoValues)
      changed = [`${left} <= ${right}`, `${left} >= ${right}`];
    if (part.operator === '<>' && right === '-1') changed = [`${left} > 0`];
    return changed.map((it) =>
      (text.slice(0, part.span.column - 1) + it + text.slice(part.span.endColumn - 1)).trim(),
    );
  });
}

/** The likeliest slip of each line, then the next likeliest, and so on. */
function slipsOf({ source, states }: Program) {
  const lines = splitLines(source);
  const firstOnEach = new Map(states.toReversed().map((state) => [state.span.line, state]));
  const changes = [...firstOnEach].reverse().flatMap(([line, { work, scope }]) => {
    // What main returns is never seen.
    if (work.kind === 'do' && work.statement.kind === 'return' && !scope.routine) return [];
    const code = lines[line - 1]?.trim() ?? '';
    const changed = (text: string) =>
      lines.with(
        line - 1,
        (lines[line - 1] ?? '').replace(code, () => text),
      );
    const weaker = work.kind === 'test' ? weakenings(work.condition, lines[line - 1] ?? '') : [];
    const slips = [...weaker, ...slipsIn(code, work.kind === 'test')].map((text) => ({
      code: text,
      lines: changed(text),
    }));
    const isWhile =
      work.kind === 'test' &&
      work.statement.kind === 'while' &&
      tokenise(code, 1)[0]?.key === 'while';
    const end = isWhile && work.statement.end;
    if (end) {
      const once = `${code.replace(/^while/i, 'IF').replace(/\s+do$/i, '')} THEN`;
      slips.unshift({
        code: once,
        lines: changed(once).with(
          end.line - 1,
          (lines[end.line - 1] ?? '').replace(/\S.*/, 'ENDIF'),
        ),
      });
    }
    return slips.map((slip, at) => ({ ...slip, line, rank: Math.max(at - weaker.length, 0) }));
  });
  return changes.sort((a, b) => a.rank - b.rank);
}

const takes = (steps: Step[], state: ProgramState, exit: string) =>
  steps.some((step) => step.state === state && step.exit === exit);

export function rehearse(program: Program, check: Agreement, brief: string): Rehearsal {
  const recordings = record(program, check, brief);
  const statusOf = (other: Program, of = recordings) =>
    checkAgreement(
      other,
      of.map(({ run }) => run),
      brief,
    ).status;
  const others = otherRuns(program, check.runs, brief);
  const suggested = new Set(tellingRuns(program, check.runs, brief));
  /** One that is suggested already is best, so that the teacher has few to read. */
  const otherThat = (holds: (seen: Observation) => boolean) =>
    [...suggested, ...others].find(holds);
  const suggest = (seen: Observation) => suggested.add(seen) && runOf(seen);

  const kept = check.runs.map((run) =>
    play(program, scripted(run), { steps: STEPS_IN_A_RUN, keepsSteps: true }),
  );
  const met = new Set([...kept, ...suggested].flatMap((seen) => [...casesIn(seen)]));
  const oddsIn = oddInputs(program, check.runs);
  const cases = new Map(
    others.map((seen) => {
      // An odd input is worth it for a branch, but not for variety.
      const spare = oddsIn(seen).length > 0 ? shapesOf(seen.run.inputs) : [];
      return [seen, [...casesIn(seen)].filter((it) => !spare.includes(it))];
    }),
  );
  const freshIn = (seen: Observation) => cases.get(seen)?.filter((it) => !met.has(it)) ?? [];
  while (suggested.size < MOST_FOR_CASES) {
    const [best] = others
      .filter((seen) => freshIn(seen).length > 0)
      .sort((a, b) => oddsIn(a).length - oddsIn(b).length || freshIn(b).length - freshIn(a).length);
    if (!best) break;
    suggest(best);
    for (const each of freshIn(best)) met.add(each);
  }
  // A program could ignore an input or a draw that is the same in every run.
  const takenIn = ({ run }: Observation) => [...run.inputs, ...run.draws];
  for (const [at, first] of kept.slice(0, 1).flatMap(takenIn).entries()) {
    const differs = (seen: Observation) => takenIn(seen)[at] !== first;
    const seen = !kept.some(differs) && otherThat(differs);
    if (seen) suggest(seen);
  }

  const steps = kept.flatMap((seen) => seen.steps);
  const unreached = program.states
    .filter(
      (state) => /test|match/.test(state.work.kind) && steps.some((step) => step.state === state),
    )
    .flatMap((state) =>
      ['yes', 'no']
        .filter((exit) => !takes(steps, state, exit))
        .map((exit): Branch => {
          const seen = otherThat((each) => takes(each.steps, state, exit));
          return { line: state.span.line, never: exit === 'yes', run: seen && suggest(seen) };
        }),
    );

  /** A run in which it prints something else, if keeping that run would catch it. */
  function catching(slipped: Program): KeptRun | undefined {
    const screenOf = ({ screen, ending }: Observation) =>
      JSON.stringify([ending, screen.map(({ text }) => text)]);
    const limits = { steps: STEPS_IN_ANOTHER_RUN, provesEndless: true };
    const seen = otherThat(
      (each) => screenOf(each) !== screenOf(play(slipped, scripted(each.run), limits)),
    );
    if (!seen) return undefined;
    const more = record(program, { ...check, runs: [...check.runs, runOf(seen)] }, brief);
    return statusOf(slipped, more) === 'pass' ? undefined : suggest(seen);
  }

  const slips: Slip[] = [];
  const most = Math.min(MOST_SLIPS, Math.ceil(STEPS_FOR_SLIPS / (steps.length * 4)));
  for (const { line, code, lines } of slipsOf(program)) {
    if (slips.length >= most) break;
    const slipped = compile(lines.join('\n'));
    if (slipped.errors.length > 0) continue;
    const status = statusOf(slipped);
    slips.push({ line, code, status, run: status === 'pass' ? catching(slipped) : undefined });
  }
  slips.sort((a, b) => a.line - b.line);
  const status = statusOf(compile(reworded(program, recordings)));
  return { reworded: status, slips, unreached, suggested: [...suggested].map(runOf) };
}
