/** The loops and decisions of a program, with each routine written out where it is called. */
import type { Program } from '../../../compile/compile';
import { splitLines } from '../../../language/lines/splitLines';
import type { Routine, Span, Statement } from '../../../language/tree/syntax';
import { allExpressions, expressionsOf } from '../../../language/tree/walk';

/** Routines that call each other many times are not written out past this. */
const MOST_NODES = 5000;

export interface Choice {
  words: string;
  line: number;
  body: Node[];
  /** It is the last No of its decisions. */
  isRest?: boolean;
}

export interface Loop extends Choice {
  kind: 'loop';
  /** It is not `WHILE TRUE`. */
  hasTest: boolean;
  testsFirst: boolean;
}

export type Node =
  | Loop
  | { kind: 'step'; words: string }
  | { kind: 'decision'; branches: Choice[]; otherwise: Choice }
  | { kind: 'jump'; leaves: Loop[] };

/** What a statement is inside. `own` are the loops of its own routine. */
interface Around {
  loops: Loop[];
  own: Loop[];
  routines: Routine[];
}

export function outlineOf({ source, tree }: Program): { nodes: Node[]; isSure: boolean } {
  const lines = splitLines(source);
  const wordsAt = ({ line, column, endColumn }: Span) =>
    (lines[line - 1] ?? '').slice(column - 1, endColumn - 1).replace(/<(\S.*)>/, '$1');
  const labelAt = (span: Span) => wordsAt(span).replace(/^(else ?if|if|case) |\s*( then|:)$/gi, '');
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
      const choices = branches.map(({ span, body }) => ({
        words: labelAt(span),
        line: span.line,
        body: block(body, around),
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
    return [
      ...(leaves ? [] : [{ kind: 'step', words: wordsAt(span) } as const]),
      ...called(statement, around),
      ...(leaves ? [{ kind: 'jump', leaves } as const] : []),
    ];
  }

  const block = (statements: Statement[], around: Around): Node[] =>
    statements.flatMap((it) => single(it, around));
  const nodes = block(tree.body, { loops: [], own: [], routines: [] });
  return { nodes, isSure };
}
