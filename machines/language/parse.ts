import { buildBlocks } from './blocks';
import type { Clause } from './clause';
import { Stuck } from './cursor';
import { LIMITS } from './limits';
import { KnownNames } from './names';
import { pairBlocks } from './pairing';
import { tooManyBytes, tooManyLines } from './problems';
import { readLine } from './readLine';
import { readSource, splitLines } from './sourceLines';
import type { Comment, Diagnostic, HandoutStep, Parsed, SyntaxTree } from './syntax';

const emptyTree = (): SyntaxTree => ({
  body: [],
  routines: [],
  types: [],
  comments: [],
  handoutSteps: [],
});
const refuse = (problem: Diagnostic): Parsed => ({
  tree: emptyTree(),
  diagnostics: [problem],
  readings: [],
});

function handoutStepOf({ text, span }: Comment): HandoutStep[] {
  const [, word, number, title = ''] =
    /^(step|task) (\d+[a-z]?)(?:\s*[:.–-]\s*(.*))?$/i.exec(text) ?? [];
  if (!word || !number) return [];
  return [{ line: span.line, word: /^s/i.test(word) ? 'Step' : 'Task', number, title }];
}

/** Reads a program. It never throws: whatever is wrong comes back among the diagnostics. */
export function parse(source: string): Parsed {
  const { programBytes, programLines } = LIMITS;
  if (source.length > programBytes || new TextEncoder().encode(source).length > programBytes) {
    return refuse(tooManyBytes());
  }
  const texts = splitLines(source);
  if (texts.length - (texts.at(-1) ? 0 : 1) > programLines) return refuse(tooManyLines());
  const { lines, comments } = readSource(texts);
  const tree = { ...emptyTree(), comments, handoutSteps: comments.flatMap(handoutStepOf) };
  const diagnostics: Diagnostic[] = [];
  const context = { names: new KnownNames(), inCase: false };
  const clauses: Clause[] = [];
  for (const line of lines) {
    const read = readLine(line, context);
    for (const clause of read.clauses) {
      clauses.push(clause);
      if (clause.role === 'open' && clause.block.kind === 'case') context.inCase = true;
    }
    if (read.problem) diagnostics.push(read.problem);
  }
  try {
    buildBlocks(clauses, pairBlocks(clauses), tree, diagnostics);
  } catch (thrown) {
    if (thrown instanceof Stuck && thrown.diagnostic) return refuse(thrown.diagnostic);
    throw thrown;
  }
  diagnostics.sort((a, b) => a.span.line - b.span.line);
  return { tree, diagnostics, readings: [] };
}
