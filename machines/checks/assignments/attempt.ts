/** One program put through an assignment's checks, and what each stage then has to answer for. */
import type { Program } from '../../compile/assemble';
import { surveyOf } from '../../run/endless';
import { higherLowerStage } from '../higherLower/stage';
import type { Note, Report, StageResult } from '../report';
import { makeRunnable } from '../runnable';
import { UncertainLines } from '../uncertainLines';
import { checkAgreement } from './agreement/agreement';
import { runsOf } from './agreement/recording';
import type { Assignment, Check, Stage } from './assignment';
import { shutOutOfLoop, stagesMissingFrom, suspectsFor } from './blame';
import { culpritOf } from './breakdown';
import { needsPseudocode } from './inLanguage';
import { has, whyMissing } from './names';
import { takeNotes, type StageNote } from './notes';
import { checkPlan, pageOf } from './plans/plans';
import { Games } from './script/games';
import { runScript, type ScriptResult } from './script/script';
import { breakdownAt, type Turn } from './script/turn';

/** A problem, and the stage that it counts against. */
interface Blame {
  stage: Stage | undefined;
  result: StageResult;
}

const WORST_FIRST = ['problems', 'todo', 'undecided', 'pass'];

const toDo = (message: string, line?: number): StageResult => ({
  status: 'todo',
  note: { message, line },
});

export class Attempt {
  readonly notes: ReturnType<typeof takeNotes>;
  private readonly stages: Stage[];
  private readonly games: Games;
  private readonly found = new Map<Stage, ScriptResult>();

  /** `general` is the report of the checks that suit any program. */
  constructor(
    private readonly assignment: Assignment,
    private readonly program: Program,
    private readonly general: Report,
  ) {
    this.stages = [...assignment.stages, ...(assignment.unsetStages ?? [])];
    this.games = new Games(makeRunnable(program, { keepsNames: program.errors.length === 0 }));
    this.notes = takeNotes(program.source);
  }

  noteOn({ id }: Stage): StageNote | undefined {
    return Object.hasOwn(this.notes.stages, id) ? this.notes.stages[id] : undefined;
  }

  private run(check: Check, stage: Stage): ScriptResult {
    const { assignment, games, general } = this;
    if (check.kind === 'chart' || check.kind === 'written' || check.kind === 'menu-game')
      return checkPlan(check, this.noteOn(stage));
    if (check.kind === 'higher-lower') return higherLowerStage(check.codes, general);
    const squashed = (text: string) => text.replace(/\s/g, '');
    if (general.isEmpty || squashed(this.notes.text) === squashed(assignment.starter))
      return { status: 'todo' };
    if (check.kind === 'agreement')
      return checkAgreement(
        games.program,
        runsOf(check, assignment.model, stage.brief),
        stage.brief,
      );
    const passed = (id: string) =>
      this.stages.some((each) => each.id === id && this.check(each).status === 'pass');
    return runScript(assignment.script ?? '', check.procedure, games, passed);
  }

  /** Real code with an error has no statements at all, so nothing is known of any stage. */
  private whyUnread(): Note | undefined {
    const { language } = this.program.tree.notation;
    if (language && needsPseudocode(this.assignment))
      return {
        message: `This assignment can be checked only in pseudocode, so a person needs to read this ${language}.`,
      };
    const line = language && this.program.errors[0]?.span.line;
    return line
      ? { line, message: `I cannot check this until I can read line ${line}.` }
      : undefined;
  }

  /** The real program would pick the same on every run. A teacher's own class may not have met seeds. */
  private unseeded({ brief }: Stage): StageResult[] {
    const warning = this.program.diagnostics.find(({ code }) => code === 'unseeded');
    if (!warning || !/\brandom/i.test(brief)) return [];
    const [{ line }, { message }] = [warning.span, warning];
    return this.assignment.board
      ? [{ status: 'problems', note: { line, message } }]
      : [
          {
            status: 'undecided',
            questions: [{ line, message: `${message} Is it all right as it is?` }],
          },
        ];
  }

  /** What the stage's own checks find, before any breakdown is blamed. */
  private check(stage: Stage): ScriptResult {
    const known = this.found.get(stage);
    if (known) return known;
    // A stage that asks after itself is told that it is not done.
    this.found.set(stage, { status: 'todo' });
    const unread = this.whyUnread();
    if (unread && !pageOf(stage))
      return this.found
        .set(stage, { status: 'undecided', note: unread, isWaiting: true })
        .get(stage) as ScriptResult;
    const missing = stage.needs?.find((name) => !has(this.program, name));
    const results: ScriptResult[] = [];
    if (missing)
      results.push(
        this.general.isEmpty ? { status: 'todo' } : toDo(whyMissing(this.program, missing)),
      );
    const goesOn = () => !/problems|todo/.test(results.at(-1)?.status ?? '');
    for (const check of stage.checks) if (goesOn()) results.push(this.run(check, stage));
    if (goesOn()) results.push(...this.unseeded(stage));
    const [worst] = results.toSorted(
      (a, b) => WORST_FIRST.indexOf(a.status) - WORST_FIRST.indexOf(b.status),
    );
    const result = {
      ...(worst ?? { status: 'pass' }),
      tried: results.flatMap(({ tried = [] }) => tried),
      broken: results.flatMap(({ broken = [] }) => broken),
      others: results.flatMap(({ others = [] }) => others),
    };
    this.found.set(stage, result);
    return result;
  }

  /** Whether the loop on this line cannot end only because a stage is rightly still to do. */
  awaitsStage(line: number | undefined, isInPlay = false): boolean {
    const { program } = this.games;
    const { loops, effectsOf } = surveyOf(program);
    const loop = [...loops.values()].find(({ test }) => test.span.line === line);
    const takesMoves = [...loops.values()].some(
      (other) => other !== loop && [...other.states].some((it) => effectsOf(it).readsOutside),
    );
    // Once a move is made, only a main loop that changes nothing can still be waiting for lines.
    if (!loop || (isInPlay && (loop.changes || takesMoves))) return false;
    const missing = stagesMissingFrom(program, loop, this.stages);
    return missing.some((stage) => this.check(stage).status === 'todo');
  }

  private isHarmless({ seen, moves }: Turn): boolean {
    const line = culpritOf(seen)?.span.line;
    return seen.ending !== 'fault' && this.awaitsStage(line, moves.length > 0);
  }

  /** Each breakdown once, the shortest run first, and then what one check found of another stage. */
  private blameAll(): Blame[] {
    const seenBy = this.assignment.stages.flatMap((stage) =>
      (this.check(stage).broken ?? []).map((turn) => ({ stage, turn })),
    );
    const blamed = new Map<string, Blame>();
    for (const { stage, turn } of seenBy.sort(
      (a, b) => a.turn.seen.position - b.turn.seen.position,
    )) {
      const culprit = culpritOf(turn.seen);
      if (!culprit || this.isHarmless(turn)) continue;
      const isInPlay = turn.moves.length > 0 || !!turn.seen.snapshot.context.streams?.skippedLine;
      const suspects = suspectsFor(turn.seen, culprit, isInPlay, this.stages);
      const claimant = seenBy.find((each) => this.check(each.stage).claims?.turn === turn)?.stage;
      // A routine that passes its own checks was most likely given bad values by its caller.
      const suspect = suspects.find((each) => this.check(each).status !== 'pass') ?? suspects[0];
      // What only an extra tries is no mark against the rest.
      const isExtra = !seenBy.some(
        (it) => !it.stage.isOptional && culpritOf(it.turn.seen)?.id === culprit.id,
      );
      const owner = isExtra ? stage : (suspect ?? claimant);
      const { claims } = owner ? this.check(owner) : {};
      const key = `${owner?.id} ${owner ? '' : culprit.span.line}`;
      const result = breakdownAt(turn, claims?.turn === turn ? claims.advice : '');
      if (!blamed.has(key)) blamed.set(key, { stage: owner, result });
    }
    const referred = this.assignment.stages
      .flatMap((stage) => this.check(stage).others ?? [])
      .map(([id, note]): Blame => {
        const stage = this.stages.find((each) => each.id === id);
        return { stage, result: { status: 'problems', note } };
      });
    return [...blamed.values(), ...referred];
  }

  private waiting(turn: Turn): StageResult {
    const line = culpritOf(turn.seen)?.span.line;
    if (!line) return breakdownAt(turn);
    const why = turn.seen.ending === 'fault' ? 'stops the program' : 'is a loop that does not end';
    const message = `I cannot try all of this yet, because line ${line} ${why}.`;
    return { ...toDo(message, line), isWaiting: true };
  }

  /** A result for each stage that is set, and the breakdowns that are no one stage's. */
  judge(): { results: StageResult[]; strays: Note[] } {
    const { stages } = this.assignment;
    const blamed = this.blameAll();
    const { program } = this.games;
    const [unread] = program.errors;
    const isMisread =
      unread && !new UncertainLines(program, surveyOf(program).effectsOf, false).isStructureSure;

    const ownResult = (stage: Stage): StageResult => {
      const {
        status,
        note,
        questions,
        tried,
        isWaiting,
        stoppedAt,
        otherwise,
        broken = [],
      } = this.check(stage);
      const breakdown = blamed.find((each) => each.stage === stage)?.result;
      if (breakdown && status !== 'problems') return { ...breakdown, tried };
      if (stoppedAt && otherwise && this.isHarmless(stoppedAt)) return { ...otherwise, tried };
      // A fault that is no one's may be in the lines of any stage that owns nothing.
      const isStray = ({ seen, moves }: Turn) =>
        (seen.ending === 'fault' || moves.length > 0) &&
        blamed.some((it) => !it.stage && it.result.note?.line === culpritOf(seen)?.span.line);
      const mayCount = !stage.owns && /pass|undecided/.test(status);
      const stop = stoppedAt ?? (mayCount ? broken.find(isStray) : undefined);
      return stop
        ? { ...this.waiting(stop), tried }
        : { status, note, questions, tried, isWaiting };
    };
    const results = stages.map((stage): StageResult => {
      const result = ownResult(stage);
      if (
        result.status === 'pass' ||
        !stage.checks.some(({ kind }) => /script|agreement/.test(kind))
      )
        return result;
      if (isMisread && result.status === 'problems') {
        const message = `I cannot check this until line ${unread.span.line} can run.`;
        return { status: 'undecided', note: { line: unread.span.line, message } };
      }
      const shutOut = shutOutOfLoop(program, stage);
      if (shutOut && !isMisread) return { status: 'problems', note: shutOut };
      const earlierThat = (status: string) =>
        this.stages.find(
          (it) =>
            stage.buildsOn?.includes(it.id) &&
            ownResult(it).status === status &&
            // One that only waits for a crash elsewhere may well be right.
            !(ownResult(it).isWaiting && result.isWaiting),
        );
      // A fault in this stage's own lines stands, unless an earlier stage is wrong too.
      const isFault = blamed.some((each) => each.stage === stage);
      const isBegun = result.status !== 'todo' || result.isWaiting;
      const earlier = earlierThat('problems') ?? (isBegun && !isFault && earlierThat('todo'));
      if (!earlier) return result;
      const message = `I cannot try all of this until “${earlier.title}” works.`;
      return { ...toDo(message), isWaiting: true, waitsFor: earlier.id };
    });
    const strays = blamed.filter(({ stage }) => !isMisread && (!stage || !stages.includes(stage)));
    return { results, strays: strays.flatMap(({ result }) => result.note ?? []) };
  }
}
