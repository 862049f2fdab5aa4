/** What a scenario's program does, in the words that someone would search for. */
import { traceOf, type Scenario } from '@/machines/exercises/scenario';
import type { Statement, SyntaxTree } from '@/machines/language/tree/syntax';
import {
  allExpressions,
  allStatements,
  blocksOf,
  expressionsOf,
  linesOf,
  targetsOf,
} from '@/machines/language/tree/walk';

const NAMES: Partial<Record<Statement['kind'], string>> = {
  while: 'while condition-controlled indefinite',
  repeat: 'repeat until condition-controlled indefinite',
  for: 'for count-controlled definite',
  forEach: 'for each',
  case: 'case switch',
  constant: 'constant',
};

const NESTINGS: { kinds: Statement['kind'][]; name: string }[] = [
  { kinds: ['while', 'repeat', 'for', 'forEach'], name: 'nesting, nested loop, nested iteration' },
  { kinds: ['if', 'case'], name: 'nesting, nested if, nested selection' },
];

const expressionsIn = (statement: Statement) =>
  [...expressionsOf(statement), ...targetsOf(statement)].flatMap(allExpressions);

function termsOf(statement: Statement, runs: (statement: Statement) => boolean): string[] {
  const inside = (outer: Statement) => blocksOf(outer).flatMap(allStatements).filter(runs);
  // An inner loop that never goes round shows nothing of nesting.
  const inner = inside(statement).filter((each) => inside(each).length > 0);
  const nestings = NESTINGS.filter(
    ({ kinds }) => kinds.includes(statement.kind) && inner.some(({ kind }) => kinds.includes(kind)),
  );
  const parts = expressionsIn(statement).flatMap((part) => {
    if (part.kind === 'index' && part.indexes.length > 1) return '2D two-dimensional array grid';
    return part.kind === 'binary' && ['MOD', 'DIV'].includes(part.operator) ? part.operator : [];
  });
  return [NAMES[statement.kind] ?? '', ...nestings.map(({ name }) => name), ...parts];
}

/** A handout step lasts until the next one opens. */
const handoutStepAt = ({ handoutSteps }: SyntaxTree, line: number) =>
  handoutSteps.findLast((step) => step.line <= line);

/** Only the lines that run in its stretch count, or every scenario of a game would have them all. */
export function programTerms(scenario: Pick<Scenario, 'run' | 'stretch'>): string[] {
  const trace = traceOf(scenario);
  const { tree } = trace.program;
  const lines = new Set<number | undefined>();
  for (let at = scenario.stretch.from; at < Math.min(scenario.stretch.to, trace.length); at++)
    lines.add(trace.stateAt(at)?.span.line);
  const runs = (statement: Statement) => linesOf(statement).some((line) => lines.has(line));
  const statements = [tree, ...tree.routines]
    .flatMap(({ body }) => allStatements(body))
    .filter(runs);
  const steps = statements.flatMap(({ span }) => handoutStepAt(tree, span.line) ?? []);
  return [
    ...statements.flatMap((statement) => termsOf(statement, runs)),
    ...steps.map(({ word, number }) => `handout ${word} ${number}`),
  ];
}
