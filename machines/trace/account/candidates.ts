import type { Variable } from '../../analysis/scopes';
import {
  decidingTests,
  goesRound,
  lastTest,
  tellEffects,
  tellPath,
  tellTests,
  variablesRead,
} from './decisions';
import { EffectTeller, tellPrinted, type Effect, type Move } from './effects';
import { tellEnd, tellInput } from './ends';
import type { Decision, Happening } from './happenings';
import { say } from './phrase';
import { isLoop } from '../structure';
import { WEIGHT, type Candidate } from './weights';

/** Every line that an account of a move could have, each with a weight. */
const MOST_EFFECTS = 2;

/** The weightiest few, in the order that they happened. */
function chief(effects: Effect[], most: number): Effect[] {
  const best = effects.toReversed().sort((a, b) => b.weight - a.weight);
  const least = Math.min(best[0]?.weight ?? 0, WEIGHT.change);
  const kept = best.filter(({ weight }) => weight >= least).slice(0, least > 0 ? most : 1);
  return effects.filter((effect) => kept.includes(effect));
}

const heaviest = (effects: Effect[]) => Math.max(0, ...effects.map(({ weight }) => weight));

export class Candidates {
  readonly list: Candidate[] = [];
  private readonly effects = new Map<Happening, Effect>();
  /** Effects that another line has told, so they get none of their own. */
  private readonly told = new Set<Effect>();
  /** The extra weight of an effect whose value was then tested. */
  private readonly sources = new Map<Effect, number>();
  /** What last gave each variable a value in this move. A call's parameters have no effect. */
  private readonly setBy = new Map<Variable, Effect | undefined>();
  /** Whether the move has yet changed the game or replied. */
  private hasAnswered = false;
  private hasEndedPlay = false;

  constructor(
    private readonly move: Move,
    private readonly all: Happening[],
  ) {
    const input = tellInput(move, all);
    const teller = new EffectTeller(move);
    for (const happening of all) {
      const effect = happening.kind === 'decision' ? undefined : teller.of(happening);
      if (!effect) continue;
      this.effects.set(happening, effect);
      const isInput = effect.steps.every((step) => input?.steps.includes(step));
      if (isInput && !effect.isPrint) this.told.add(effect);
    }
    if (input) this.list.push(input);
    for (const happening of all) this.follow(happening, !input);
    this.addEffects();
    this.list.push(tellEnd(move));
  }

  private effectsOf(happenings: Happening[]): Effect[] {
    return happenings.flatMap((each) => this.effects.get(each) ?? []);
  }

  private follow(happening: Happening, isOpening: boolean): void {
    const { setBy } = this;
    const effect = this.effects.get(happening);
    if (happening.kind === 'step') {
      for (const { place } of happening.step.writes) setBy.set(place.variable, undefined);
    }
    for (const variable of effect?.sets ?? []) setBy.set(variable, effect);
    const isInput = effect?.steps.every(
      (step) => this.list[0]?.kind === 'input' && this.list[0].steps.includes(step),
    );
    if (effect && !isInput && effect.weight >= WEIGHT.change) this.hasAnswered = true;
    if (happening.kind !== 'decision') return;

    const read = variablesRead(happening).filter((variable) => setBy.has(variable));
    const candidate = isLoop(happening.statement)
      ? this.loopTest(happening)
      : this.branch(happening, read.length > 0 || isOpening);
    this.list.push(candidate);
    if (candidate.weight < WEIGHT.loopSource) return;
    const weight = candidate.weight >= WEIGHT.decision ? WEIGHT.source : WEIGHT.loopSource;
    for (const source of read.flatMap((variable) => setBy.get(variable) ?? [])) {
      // Turning a flag over says less than the decision that reads it.
      if (!source.isFlag) this.sources.set(source, weight);
    }
  }

  /** An IF or CASE and what it led to. It is fresh if it tested a value from this move. */
  private branch(decision: Decision, isFresh: boolean): Candidate {
    const inside = this.all.filter(({ cause }) => cause?.decision === decision);
    const direct = this.effectsOf(inside.filter(({ cause }) => !cause?.call));
    const called = inside.find(({ cause }) => cause?.call)?.cause?.call;
    const call = heaviest(direct) < WEIGHT.change ? called : undefined;
    const inCall = this.effectsOf(inside.filter(({ cause }) => cause?.call === call));
    const kept = call
      ? chief(inCall, 1).filter(({ weight, isStretch }) => weight >= WEIGHT.change && !isStretch)
      : chief(direct, MOST_EFFECTS);

    const best = heaviest(kept);
    const isAboutMove = isFresh && lastTest(decision).number <= this.move.leadIn;
    const runsRoutine = call !== undefined || inside.some(({ kind }) => kind === 'display');
    let weight = Math.min(best, WEIGHT.aside);
    if (best >= WEIGHT.change) weight = (isFresh ? WEIGHT.decision : best) + best / 10;
    else if (isAboutMove && runsRoutine) weight = WEIGHT.decision;
    else if (isAboutMove) weight = best >= WEIGHT.minor ? WEIGHT.change : WEIGHT.passedTest;
    // The rest of a branch's own lines would read as if they had no cause.
    for (const effect of weight >= WEIGHT.minor ? [...direct, ...kept] : direct)
      this.told.add(effect);

    const led = tellEffects(kept, call);
    const { statement } = decision;
    const steps = [...decidingTests(decision), ...(call ? [call] : [])].map(({ number }) => number);
    return {
      kind: 'decision',
      words: say`${tellTests(decision, this.move.revealed)}, so ${led.length > 0 ? led : tellPath(decision, false)}`,
      line: (statement.kind === 'case' ? statement : lastTest(decision).state).span.line,
      steps: [...steps, ...kept.flatMap((effect) => effect.steps)],
      weight,
    };
  }

  private loopTest(decision: Decision): Candidate {
    const { all, move, hasAnswered } = this;
    const { number, state } = lastTest(decision);
    const { statement, wasInside } = decision;
    const at = all.indexOf(decision);
    const loopOf = (each: Happening) =>
      each.kind === 'loop' ? each.loop : each.kind === 'decision' && each.statement;
    const hasRun = all.slice(0, at).some((each) => loopOf(each) === statement);
    let led = tellPath(decision, hasRun);
    const steps = [number];
    let weight: number = WEIGHT.aside;

    if (number === move.leadIn) {
      // One printed line before the next question is a reply. Several are the game redrawn.
      const [reply, another] = all.slice(at).filter((each) => this.effects.get(each)?.isPrint);
      const isOwn = reply && !another && reply.cause?.decision === decision.cause?.decision;
      for (const effect of this.effectsOf(isOwn ? [reply] : [])) {
        led = say`${led} and ${tellEffects([effect], undefined)}`;
        steps.push(...effect.steps);
        this.told.add(effect);
      }
      if (!hasAnswered) weight = WEIGHT.decision - 0.1;
      else weight = wasInside && !this.hasEndedPlay ? WEIGHT.loopTest : WEIGHT.minor;
    } else if (!goesRound(decision)) {
      if (wasInside && hasAnswered) weight = WEIGHT.loopTest;
      else if (state.work.kind === 'count') weight = WEIGHT.none;
      else if ((hasRun || (wasInside && !state.scope.routine)) && !decision.cause)
        weight = WEIGHT.minor;
      this.hasEndedPlay ||= weight === WEIGHT.loopTest;
    }
    const words = say`${tellTests(decision, move.revealed)}, so ${led}`;
    return { kind: 'loop', words, line: state.span.line, steps, weight };
  }

  /** Gives a line to each effect that has none, and one line to prints that follow each other. */
  private addEffects(): void {
    const runs: [Effect, ...Effect[]][] = [];
    for (const effect of this.effects.values()) {
      if (this.told.has(effect)) continue;
      const last = runs.at(-1)?.at(-1);
      const isAlike = last?.isPrint && effect.isPrint && last.weight === effect.weight;
      if (isAlike && effect.steps[0] === Number(last.steps[0]) + 1) runs.at(-1)?.push(effect);
      else runs.push([effect]);
    }
    for (const run of runs) {
      const [first] = run;
      const steps = run.flatMap((effect) => effect.steps);
      const printed = () =>
        steps.map((step) => this.move.trace.step(step).after.said?.at(-1)?.text ?? '');
      const words =
        run.length === 1
          ? say`${first.subject} ${first.did}`
          : say`lines ${first.line} ${run.length > 2 ? 'to' : 'and'} ${Number(run.at(-1)?.line)} ${tellPrinted(printed())}`;
      const weight = Math.max(first.weight, this.sources.get(first) ?? 0);
      this.list.push({ kind: 'effect', words, line: first.line, steps, weight });
    }
  }
}
