/** How a chart's shapes nest. The layout follows this; the edges come from the machine. */
import type { ProgramState } from '../../analysis/states';
import { printExpression } from '../../language/print/printExpression';
import type { HandoutStep, Statement } from '../../language/tree/syntax';
import { allStatements, blocksOf, targetsOf } from '../../language/tree/walk';
import { stepName, stepTitle, type HandoutSteps } from './handoutSteps';
import type { Shape, Shapes } from './shapes';

export type OutlineNode =
  | { kind: 'shape'; shape: Shape }
  | { kind: 'break' | 'continue'; shape: Shape }
  | { kind: 'choice'; branches: { shape: Shape; body: OutlineNode[] }[]; otherwise: OutlineNode[] }
  /** `while` is any loop that tests first. `repeat` tests last, and goes round on `again`. */
  | { kind: 'while'; shape: Shape; body: OutlineNode[] }
  | { kind: 'repeat'; shape: Shape; body: OutlineNode[]; again: 'yes' | 'no'; title?: string }
  /** In a statechart, the lines of one handout step. A `repeat` has a title if its test is a step. */
  | { kind: 'step'; title: string; body: OutlineNode[] };

/** The handout steps that a statement lies in, and its ways out other than the next line. */
interface Reach {
  steps: Set<HandoutStep | undefined>;
  jumpsOut: boolean;
  ends: boolean;
}

const SETTINGS = new Set<Statement['kind']>(['constant', 'declare', 'assign']);

/** The title of a run of lines that belong to no handout step and only set variables. */
function settingsTitle(statements: Statement[]): string {
  if (statements.some(({ kind }) => kind !== 'assign')) return 'Set up constants and variables';
  const targets = statements.flatMap(targetsOf).map((target) => printExpression(target));
  return `Set ${[...new Set(targets)].join(', ')}`;
}

export class Outline {
  /** In the order that they are read. */
  readonly shapes: Shape[] = [];
  private readonly titled = new Set<HandoutStep>();
  private readonly reaches = new Map<Statement, Reach>();

  /** The handout steps that the statements in hand are nested in. */
  private readonly open: HandoutStep[] = [];

  /**
   * With `steps`, the statements of one handout step share a shape wherever they can.
   * With `nests`, they keep their own shapes, inside a node for the step.
   */
  constructor(
    private readonly looks: Shapes,
    private readonly steps?: HandoutSteps,
    private readonly nests?: HandoutSteps,
  ) {}

  private newStepAt(line: number): HandoutStep | undefined {
    const step = this.nests?.at(line);
    return step && !this.open.includes(step) ? step : undefined;
  }

  /** A block that holds other steps is in a step itself only if that step is nothing but the block. */
  private stepRound(
    statement: Statement,
    before: HandoutStep | undefined,
  ): HandoutStep | undefined {
    const step = this.newStepAt(statement.span.line);
    const isOther = allStatements(blocksOf(statement).flat()).map(
      ({ span }) => this.nests?.at(span.line) !== step,
    );
    return !isOther.includes(true) || (isOther[0] && before !== step) ? step : undefined;
  }

  private titleOf(step: HandoutStep): string {
    const title = stepTitle(step) + (this.titled.has(step) ? ' (continued)' : '');
    this.titled.add(step);
    return title;
  }

  private nested(statements: Statement[]): OutlineNode[] {
    const runs: { step?: HandoutStep; statements: Statement[] }[] = [];
    for (const statement of statements) {
      const last = runs.at(-1);
      const step = this.stepRound(statement, last?.step);
      if (last && last.step === step) last.statements.push(statement);
      else runs.push({ step, statements: [statement] });
    }
    return runs.flatMap(({ step, statements }): OutlineNode[] => {
      const title = step && this.titleOf(step);
      if (step) this.open.push(step);
      const body = statements.flatMap((statement) => this.parts(statement));
      if (step) this.open.pop();
      return title && body.length > 0 ? [{ kind: 'step', title, body }] : body;
    });
  }

  block(statements: Statement[]): OutlineNode[] {
    if (this.nests) return this.nested(statements);
    const runs: { group?: HandoutStep | 'settings'; statements: Statement[] }[] = [];
    for (const statement of statements.filter(({ kind }) => kind !== 'global')) {
      const [group, last] = [this.groupOf(statement), runs.at(-1)];
      if (group && last?.group === group) last.statements.push(statement);
      else runs.push({ group, statements: [statement] });
    }
    return runs.flatMap(({ group, statements }): OutlineNode[] => {
      const [first, ...rest] = group ? this.statesWithin(statements) : [];
      const step = typeof group === 'object' ? group : undefined;
      const isTitled = step && step.title !== '' && !this.titled.has(step);
      if (!group || !first || (rest.length === 0 && !isTitled)) {
        return statements.flatMap((statement) => this.parts(statement));
      }
      const title = step ? step.title || stepName(step) : settingsTitle(statements);
      const text = step && this.titled.has(step) ? `${title} (continued)` : title;
      const shape = this.looks.ofGroup([first, ...rest], text);
      // A step that is called can happen many times, each under its full title.
      if (step && this.steps?.of(first)) this.titled.add(step);
      const captions = [
        step?.title && stepName(step),
        shape.states.some(({ byHand }) => byHand) && 'By hand',
      ];
      this.shapes.push(
        Object.assign(shape, { caption: captions.filter(Boolean).join(' · ') || undefined }),
      );
      return [{ kind: 'shape', shape }];
    });
  }

  shapeOf(state: ProgramState): Shape {
    const shape = this.looks.ofState(state);
    const step = this.steps?.of(state);
    if (step && shape.kind !== 'terminator' && !state.byHand && !this.titled.has(step)) {
      shape.caption = stepName(step);
      // Yes and No only make sense under a title that is a question.
      if (shape.kind === 'decision' && step.title.endsWith('?')) {
        Object.assign(shape, { text: step.title, isProse: true });
        this.titled.add(step);
      }
    }
    this.shapes.push(shape);
    return shape;
  }

  private statesWithin(statements: Statement[]): ProgramState[] {
    return allStatements(statements).flatMap((statement) => this.looks.statesOf(statement));
  }

  private reachOf(statement: Statement): Reach {
    const known = this.reaches.get(statement);
    if (known) return known;
    const inner = blocksOf(statement)
      .flat()
      .map((each) => this.reachOf(each));
    const own = this.looks.statesOf(statement).map((state) => this.steps?.of(state));
    const isLoop = 'body' in statement;
    const reach = {
      steps: new Set([...own, ...inner.flatMap(({ steps }) => [...steps])]),
      jumpsOut:
        ['break', 'continue'].includes(statement.kind) ||
        (!isLoop && inner.some(({ jumpsOut }) => jumpsOut)),
      ends: ['return', 'stop'].includes(statement.kind) || inner.some(({ ends }) => ends),
    };
    this.reaches.set(statement, reach);
    return reach;
  }

  /** A statement can join a group if it lies in one handout step and has only one way out. */
  private groupOf(statement: Statement): HandoutStep | 'settings' | undefined {
    if (!this.steps) return undefined;
    const { steps, jumpsOut, ends } = this.reachOf(statement);
    if (jumpsOut || ends || steps.size > 1) return undefined;
    const [[step], [state]] = [steps, this.looks.statesOf(statement)];
    const called = state && this.steps.calledBy(state);
    return step ?? called ?? (SETTINGS.has(statement.kind) ? 'settings' : undefined);
  }

  private parts(statement: Statement): OutlineNode[] {
    const states = this.looks.statesOf(statement);
    const single = (state: ProgramState): OutlineNode => ({
      kind: 'shape',
      shape: this.shapeOf(state),
    });
    switch (statement.kind) {
      case 'if':
      case 'case': {
        const opening = states.filter(({ work }) => work.kind === 'choose').map(single);
        const branches = states.slice(opening.length).map((state, at) => ({
          shape: this.shapeOf(state),
          body: this.block(statement.branches[at]?.body ?? []),
        }));
        const otherwise = this.block(statement.otherwise?.body ?? []);
        return [...opening, { kind: 'choice', branches, otherwise }];
      }
      case 'while':
      case 'for':
      case 'forEach':
        return states.map((state) => ({
          kind: 'while',
          shape: this.shapeOf(state),
          body: this.block(statement.body),
        }));
      case 'repeat':
        return states.map((state) => {
          const body = this.block(statement.body);
          const step = this.newStepAt(state.span.line);
          const title = step && !this.titled.has(step) ? this.titleOf(step) : undefined;
          const again = statement.test === 'until' ? 'no' : 'yes';
          return { kind: 'repeat', body, shape: this.shapeOf(state), again, title };
        });
      case 'break':
      case 'continue':
        return states.map((state) =>
          state.work.kind === 'jump' && state.work.loop
            ? { kind: statement.kind, shape: this.shapeOf(state) }
            : single(state),
        );
      default:
        return states.map(single);
    }
  }
}
