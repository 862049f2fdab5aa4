/** What each state looks like in a flowchart, and what is written in it. */
import type { Program } from '../../compile/compile';
import { expressionsIn, type HandStep, type ProgramState } from '../../analysis/states';
import { spelledIn } from '../../language/notations';
import { examOf, SIGNS, type Exam } from '../../language/print/exams';
import { printForm, type Form } from '../../language/print/lineForms';
import { printExpression } from '../../language/print/printExpression';
import { splitLines } from '../../language/lines/splitLines';
import type { RealLanguage } from '../../language/realLanguages';
import type { CaseBranch, Expression, Routine, Statement } from '../../language/tree/syntax';
import { fileCallIn } from '../../language/tree/fileCalls';
import { allExpressions } from '../../language/tree/walk';
import { printMatch } from '../../language/print/printStatement';
import { writtenAt } from './names';

/** A `note` is a comment, and a `gap` is a place to add a shape. Only a sketch has those. */
export type ShapeKind =
  'terminator' | 'process' | 'inputOutput' | 'decision' | 'subroutine' | 'note' | 'gap';

export interface Shape {
  /** The id of its first state, where it has one. */
  id: string;
  kind: ShapeKind;
  text: string;
  /** Set in small type above the text: a handout step's number, or a state's name. */
  caption?: string;
  /** The text is a title, not code. */
  isProse?: boolean;
  /** None for the start and the end; several for a handout step. */
  states: ProgramState[];
  line: number | undefined;
  /** The routines whose charts it leads into. */
  calls: Routine[];
}

const print = (expression: Expression) => printExpression(expression);
const list = (expressions: Expression[]) => expressions.map(print).join(', ');

function describeMatch(
  subject: string,
  { matches }: CaseBranch,
  exam?: Exam | RealLanguage,
): string {
  const labels = matches.map(printMatch);
  if (matches[0]?.operator) return `${subject} ${labels.join(' or ')}?`;
  return `${subject} ${matches.some(({ upTo }) => upTo) ? 'in' : ((exam && SIGNS[exam]['=']) ?? '=')} ${labels.join(' or ')}?`;
}

const TALKS =
  /^(output|display|print|show|say|tell|input|ask|prompt|enter)\b|\buserinput\b|\binput\(/i;

/** For a statement that is English, or cannot be read. */
export function kindOfEnglish(text: string): ShapeKind {
  if (TALKS.test(text)) return 'inputOutput';
  return /^call\b|^\.{3}\(\)$/i.test(text) ? 'subroutine' : 'process';
}

/** The words stay as they were written, and the shape says that they were not understood. */
function handShape(state: ProgramState, { text, question }: HandStep): Shape {
  const asked = question?.startsWith('Is ') ? `${text}?` : `${text}. ${question}`;
  return {
    id: state.id,
    kind: question ? 'decision' : kindOfEnglish(text),
    text: question ? asked : text,
    caption: 'By hand',
    isProse: true,
    states: [state],
    line: state.span.line,
    calls: [],
  };
}

export class Shapes {
  private readonly lines: string[];
  private readonly states = new Map<Statement | Routine, ProgramState[]>();

  constructor(private readonly program: Program) {
    this.lines = splitLines(program.source);
    for (const state of program.states) {
      const owner = state.work.kind === 'leave' ? state.work.routine : state.work.statement;
      this.states.set(owner, [...this.statesOf(owner), state]);
    }
  }

  /** A statement's own states, or the state of a routine's closing line. */
  statesOf(owner: Statement | Routine): ProgramState[] {
    return this.states.get(owner) ?? [];
  }

  ofState(state: ProgramState): Shape {
    if (state.byHand) return handShape(state, state.byHand);
    const calls = this.callsIn(state);
    const [kind, ours] = this.describe(state);
    const text = this.inRealCode(state) ?? ours;
    return {
      id: state.id,
      kind: kind === 'process' && calls.length > 0 ? 'subroutine' : kind,
      text: spelledIn(this.program.tree.notation, text),
      states: [state],
      line: state.span.line,
      calls,
    };
  }

  /** One shape for several states, under a title. */
  ofGroup(states: [ProgramState, ...ProgramState[]], text: string): Shape {
    const parts = states.map((state) => this.ofState(state));
    const actions = parts.filter(({ kind }) => kind !== 'decision');
    const allAre = (wanted: ShapeKind) =>
      actions.length > 0 && actions.every(({ kind }) => kind === wanted);
    const talks =
      allAre('inputOutput') || states.some(({ work, byHand }) => work.kind === 'ask' && !byHand);
    const [{ id, span }] = states;
    return {
      id,
      kind: talks ? 'inputOutput' : allAre('subroutine') ? 'subroutine' : 'process',
      text,
      isProse: true,
      states,
      line: span.line,
      calls: [...new Set(parts.flatMap(({ calls }) => calls))],
    };
  }

  /** Real code is quoted as it is written, apart from the question in a decision. */
  private inRealCode(state: ProgramState): string | undefined {
    const { work } = state;
    if (!this.program.tree.notation.language || work.kind === 'leave' || work.kind === 'match')
      return undefined;
    if (work.kind !== 'test') return writtenAt(this.program, state);
    const branch =
      work.statement.kind === 'if' &&
      work.statement.branches.find((it) => it.condition === work.condition);
    if (branch && branch.protects !== undefined) return 'try: no error?';
    return work.statement.own ? 'else: no break?' : undefined;
  }

  private callsIn({ work }: ProgramState): Routine[] {
    const called = expressionsIn(work)
      .flatMap(allExpressions)
      .map((part) => part.kind === 'call' && this.program.names.routines.get(part.name.key));
    return [...new Set(called.flatMap((scope) => (scope ? [scope.routine] : [])))];
  }

  private describe({ work, span }: ProgramState): [ShapeKind, string] {
    const exam = examOf(this.program.tree);
    const line = (form: Form, ...parts: string[]) => printForm(form, exam, ...parts);
    switch (work.kind) {
      case 'ask':
        return ['inputOutput', work.target ? line('input', print(work.target)) : line('wait')];
      case 'test':
        return ['decision', `${print(work.condition)}?`];
      case 'count': {
        const loop = work.statement;
        if (loop.kind === 'forEach') {
          return ['decision', `Another ${loop.item.text} in ${print(loop.collection)}?`];
        }
        const range = `${print(loop.from)} to ${print(loop.to)}`;
        const by = loop.by ? `, step ${print(loop.by)}` : '';
        return ['decision', `Another ${loop.counter.text} from ${range}${by}?`];
      }
      case 'choose':
        return ['process', line('case', print(work.statement.subject))];
      case 'match':
        return [
          'decision',
          describeMatch(
            print(work.statement.subject),
            work.branch,
            exam ?? this.program.tree.notation.language,
          ),
        ];
      case 'jump':
        return ['process', work.statement.kind.toUpperCase()];
      case 'leave':
        return ['terminator', 'Return'];
    }
    const { statement } = work;
    const written = (this.lines[span.line - 1] ?? '').slice(span.column - 1, span.endColumn - 1);
    if (fileCallIn(statement)) return ['inputOutput', written];
    switch (statement.kind) {
      case 'assign':
        return [
          'process',
          line('assign', list(statement.targets), print(statement.value)).replace(/^SET /, ''),
        ];
      case 'output':
        return ['inputOutput', line('output', list(statement.parts))];
      case 'call':
        return ['process', print(statement.call)];
      case 'return':
        return ['terminator', statement.value ? `Return ${print(statement.value)}` : 'Return'];
      case 'stop':
        return ['terminator', 'Stop'];
      case 'save':
      case 'load':
        return ['inputOutput', written];
      default:
        return ['process', written];
    }
  }
}
