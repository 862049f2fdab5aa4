/** Lets the rest of a program run, past the lines that would stop it. */
import { findBareWords } from '../compile/bareWords';
import { compile, type Program } from '../compile/compile';
import { parse } from '../language/parse';
import { splitLines } from '../language/lines/splitLines';
import type { Expression, Span, Statement, SyntaxTree } from '../language/tree/syntax';
import { allExpressions, allStatements, blocksOf, expressionsOf } from '../language/tree/walk';
import type { Observation } from '../run/observation';
import type { Sources } from '../trace/tape';
import { Trace } from '../trace/trace';
import { insertCalls } from './assignments/calledLines';
import { isOnlyAMessage } from './english';
import type { Example, Primer } from './report';

const bodiesOf = (tree: SyntaxTree) => [tree.body, ...tree.routines.map(({ body }) => body)];

export const statementsIn = (tree: SyntaxTree): Statement[] =>
  bodiesOf(tree).flatMap(allStatements);

/** `OUTPUT error_message`, where nothing sets that name: it stands for some words to be chosen. */
export function placeholderIn(statement: Statement, { names }: Program): Expression | undefined {
  if (names.notation.language) return undefined;
  const [only, ...more] = statement.kind === 'output' ? statement.parts : [];
  if (only?.kind !== 'variable' || more.length > 0) return undefined;
  const scopes = [names.globals, ...names.routines.values()];
  const variables = scopes.flatMap((scope) => scope.variables.get(only.name.key) ?? []);
  const isUnset = variables.length > 0 && variables.every(({ isSet, type }) => !isSet && !type);
  return isUnset ? only : undefined;
}

const hasStandIns = (program: Program): boolean =>
  findBareWords(program.tree, program.names).size > 0 ||
  statementsIn(program.tree).some((it) => placeholderIn(it, program));

/**
 * Settles a test such as `WHILE guess is invalid` for good input, so that the rest can be judged.
 * What the test itself does is left to a person.
 */
function takesInputAsValid(statement: Statement, above: Statement[], lines: string[]): boolean {
  if (statement.kind !== 'while' && statement.kind !== 'repeat') return false;
  const { condition, body } = statement;
  if (condition.kind !== 'literal' || !condition.unreadable) return false;
  const text = lines[condition.span.line - 1] ?? '';
  const stopsIfTrue = statement.kind === 'repeat' && statement.test === 'until';
  const saysBad = /\b(invalid|not valid|out of (the )?(range|bounds)|outside)\b/i.test(text);
  const isAboutValidity = stopsIfTrue ? !saysBad && /\b(valid|in range)\b/i.test(text) : saysBad;
  const onlyAsks = body.every(({ kind }) => kind === 'input' || kind === 'output');
  // With no INPUT just above it, skipping a WHILE would skip the only question.
  const isAsked =
    statement.kind === 'repeat' ||
    above.findLast(({ kind }) => kind !== 'output')?.kind === 'input';
  if (!isAboutValidity || !onlyAsks || !isAsked) return false;
  condition.value = stopsIfTrue;
  return true;
}

function prime(tree: SyntaxTree, { name, line }: Primer): void {
  const testOf = (statement: Statement) =>
    allStatements([statement])
      .flatMap((inner) => expressionsOf(inner).flatMap(allExpressions))
      .filter((part) => part.kind === 'variable')
      .find((part) => part.span.line === line && part.name.text === name);
  for (const body of bodiesOf(tree)) {
    const at = body.findIndex(testOf);
    const target = body[at] && testOf(body[at]);
    if (!target) continue;
    const { span } = target;
    const value: Expression = { kind: 'literal', value: 0, span };
    body.splice(at, 0, { kind: 'assign', span, targets: [target], value });
  }
}

/**
 * The same program, in which a line that cannot run only prints itself and a bare word is text. Its
 * errors stay, apart from those on lines that plainly do nothing but say something.
 */
export function makeRunnable(
  program: Program,
  { primers = [], callsAt = [], keepsNames }: Partial<Example> = {},
): Program {
  const { source, errors, names } = program;
  if (names.notation.language) return program;
  const fillsNames = !keepsNames && hasStandIns(program);
  if (primers.length + callsAt.length + errors.length === 0 && !fillsNames) return program;

  const words = fillsNames ? findBareWords(program.tree, names) : undefined;
  const parsed = parse(source);
  const lines = splitLines(source);
  const variables = new Set(
    [names.globals, ...names.routines.values()].flatMap((scope) => [...scope.variables.keys()]),
  );
  // After THEN, the error may well belong to the IF.
  const isFirstOnLine = ({ line, column }: Span) =>
    !/\p{L}/u.test(lines[line - 1]?.slice(0, column - 1) ?? '');
  const harmless = new Set<number>();
  function replaceIn(block: Statement[]): void {
    block.forEach((statement, at) => {
      blocksOf(statement).forEach(replaceIn);
      const { span, kind } = statement;
      if ('body' in statement && takesInputAsValid(statement, block.slice(0, at), lines))
        harmless.add(kind === 'repeat' ? statement.end.line : span.line);
      // An OUTPUT whose keyword was misspelt has been read in full.
      if (kind === 'output' && isFirstOnLine(span)) harmless.add(span.line);
      if (kind !== 'unreadable' && !(fillsNames && placeholderIn(statement, program))) return;
      const text = lines[span.line - 1]?.slice(span.column - 1, span.endColumn - 1) ?? '';
      if (isFirstOnLine(span) && isOnlyAMessage(text, variables)) harmless.add(span.line);
      else harmless.delete(span.line);
      block[at] = { kind: 'output', span, parts: [{ kind: 'literal', value: `[${text}]`, span }] };
    });
  }
  bodiesOf(parsed.tree).forEach(replaceIn);
  for (const part of statementsIn(parsed.tree).flatMap(expressionsOf).flatMap(allExpressions)) {
    const word = part.kind === 'variable' && words?.get(part.name.key);
    if (word) Object.assign(part, { kind: 'literal', value: word.text });
  }
  for (const primer of primers) prime(parsed.tree, primer);
  insertCalls(parsed.tree, callsAt);
  const diagnostics = parsed.diagnostics.filter(
    ({ severity, span }) => severity !== 'error' || !harmless.has(span.line),
  );
  return compile(source, { ...parsed, diagnostics });
}

/** An observed run as far as a step, with only what it had taken from outside by then. */
export function exampleOf(
  { run, program, position, snapshot }: Observation,
  step = position,
  used = snapshot.context.used,
): Example {
  return {
    inputs: run.inputs.slice(0, used.inputs),
    draws: run.draws.slice(0, used.draws),
    step,
    primers: [],
    ...(hasStandIns(program) && { keepsNames: true }),
    ...(used.loads > 0 && { loads: run.loads.slice(0, used.loads) }),
    ...(/subjects/i.test(program.source) && { subjects: run.subjects }),
  };
}

/** The run behind a finding, recorded as far as its faulty step. */
export function traceOfExample(
  source: string,
  { step, primers, callsAt, keepsNames, program: text = source, ...start }: Example,
  sources?: Sources,
): Trace {
  const program = makeRunnable(compile(text), { primers, callsAt, keepsNames });
  return new Trace(program, { ...start, seed: 0 }, sources).record(step);
}
