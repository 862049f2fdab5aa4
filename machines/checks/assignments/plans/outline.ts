/** The loops and decisions of a program, with each routine written out where it is called. */
import type { Program } from '../../../compile/compile';
import { splitLines } from '../../../language/lines/splitLines';
import { printExpression } from '../../../language/print/printExpression';
import type {
  CaseBranch,
  Expression,
  Routine,
  Span,
  Statement,
} from '../../../language/tree/syntax';
import {
  allExpressions,
  expressionsOf,
  rootVariable,
  targetsOf,
} from '../../../language/tree/walk';

/** Routines that call each other many times are not written out past this. */
const MOST_NODES = 5000;

export interface Choice {
  words: string;
  line: number;
  body: Node[];
  /** It is the last No of its decisions. */
  isRest?: boolean;
  /** Where its test is code such as `Choice = 1`: that variable, and a line that gives it the value. */
  when?: { key: string; line: string };
}

export interface Loop extends Choice {
  kind: 'loop';
  /** It is not `WHILE TRUE`. */
  hasTest: boolean;
  testsFirst: boolean;
  /** Where its test is code with no calls: the variables in it, and a condition for going round again. */
  test?: { keys: string[]; again: string };
}

export type Node =
  | Loop
  /** English and calls may change anything, and so have no `stores`. */
  | { kind: 'step'; words: string; stores?: Set<string> }
  | { kind: 'decision'; branches: Choice[]; otherwise: Choice }
  | { kind: 'jump'; leaves: Loop[] };

/** What a statement is inside. `own` are the loops of its own routine. */
interface Around {
  loops: Loop[];
  own: Loop[];
  routines: Routine[];
}

function whenOf(subject: Expression, value: Expression | undefined): Choice['when'] {
  if (subject.kind !== 'variable' || value?.kind !== 'literal' || value.unreadable)
    return undefined;
  return {
    key: subject.name.key,
    line: `SET ${subject.name.text} = ${printExpression({ ...value, exam: undefined })}`,
  };
}

function whenTaken(
  statement: Statement,
  branch: { condition: Expression } | CaseBranch,
): Choice['when'] {
  if ('matches' in branch) {
    const [match] = branch.matches;
    return statement.kind === 'case' && !match?.operator
      ? whenOf(statement.subject, match?.value)
      : undefined;
  }
  const { condition } = branch;
  return condition.kind === 'binary' && condition.operator === '='
    ? whenOf(condition.left, condition.right)
    : undefined;
}

function testOf(statement: Statement): Loop['test'] {
  if (!('condition' in statement)) return undefined;
  const parts = allExpressions(statement.condition);
  if (
    parts.some(
      (it) => it.kind === 'call' || it.kind === 'input' || (it.kind === 'literal' && it.unreadable),
    )
  )
    return undefined;
  const printed = printExpression(statement.condition);
  return {
    keys: parts.flatMap((it) => (it.kind === 'variable' ? it.name.key : [])),
    again: statement.kind === 'repeat' && statement.test === 'until' ? `NOT (${printed})` : printed,
  };
}

export function outlineOf({ source, tree, states }: Program): { nodes: Node[]; isSure: boolean } {
  const lines = splitLines(source);
  const wordsAt = ({ line, column, endColumn }: Span) =>
    (lines[line - 1] ?? '').slice(column - 1, endColumn - 1).replace(/<(\S.*)>/, '$1');
  const labelAt = (span: Span) => wordsAt(span).replace(/^(else ?if|if|case) |\s*( then|:)$/gi, '');
  const english = new Set(states.flatMap(({ byHand, span }) => (byHand ? span.line : [])));
  let [count, isSure] = [0, true];

  function called(statement: Statement, around: Around): Node[] {
    const keys = expressionsOf(statement)
      .flatMap(allExpressions)
      .flatMap((it) => (it.kind === 'call' ? it.name.key : []));
    return tree.routines
      .filter(({ name }) => keys.includes(name.key))
      .flatMap((routine) => {
        if (around.routines.includes(routine) || count > MOST_NODES) isSure = false;
        return isSure
          ? block(routine.body, { ...around, own: [], routines: [...around.routines, routine] })
          : [];
      });
  }

  function single(statement: Statement, around: Around): Node[] {
    const { span, kind } = statement;
    count++;
    if ('branches' in statement) {
      const { branches, otherwise } = statement;
      const choices = branches.map((branch) => ({
        words: labelAt(branch.span),
        line: branch.span.line,
        when: whenTaken(statement, branch),
        body: block(branch.body, around),
      }));
      const rest = {
        words: 'Anything else',
        isRest: true,
        line: branches.at(-1)?.span.line ?? span.line,
        body: block(otherwise?.body ?? [], around),
      };
      return [
        ...called(statement, around),
        { kind: 'decision', branches: choices, otherwise: rest },
      ];
    }
    if ('body' in statement) {
      const head = statement.kind === 'repeat' ? statement.end : span;
      const test = 'condition' in statement && statement.condition;
      const isFixed = test && test.kind === 'literal' && !test.unreadable;
      const loop: Loop = {
        kind: 'loop',
        words: wordsAt(head),
        line: head.line,
        hasTest: !isFixed,
        testsFirst: kind !== 'repeat',
        test: testOf(statement),
        body: [],
      };
      loop.body = block(statement.body, {
        ...around,
        loops: [...around.loops, loop],
        own: [...around.own, loop],
      });
      return [loop];
    }
    const leaves = { break: around.own.slice(-1), return: around.own, stop: around.loops }[
      kind as string
    ];
    const inner = called(statement, around);
    const hasArguments = expressionsOf(statement)
      .flatMap(allExpressions)
      .some((it) => it.kind === 'call' && it.args.length > 0);
    const isOpaque = english.has(span.line) || (inner.length > 0 ? hasArguments : kind === 'call');
    const stores = isOpaque
      ? undefined
      : new Set(targetsOf(statement).flatMap((it) => rootVariable(it)?.name.key ?? []));
    return [
      ...(leaves ? [] : [{ kind: 'step', words: wordsAt(span), stores } as const]),
      ...inner,
      ...(leaves ? [{ kind: 'jump', leaves } as const] : []),
    ];
  }

  const block = (statements: Statement[], around: Around): Node[] =>
    statements.flatMap((it) => single(it, around));
  const nodes = block(tree.body, { loops: [], own: [], routines: [] });
  return { nodes, isSure };
}
