import { buildBlocks } from './blocks/blocks';
import { closersFor } from './blocks/closers';
import { ParseFailure } from './clauses/cursor';
import { dropHeadings, dropNote } from './clauses/headings';
import { learnNames } from './clauses/learnNames';
import { realLanguageOf, readCode } from './realLanguages';
import { handoutStepOf } from './handoutSteps';
import { LIMITS } from './limits';
import { ADDED_COMMENT, chooseNotation } from './notationComment';
import { carryByRef, shareLists } from './notationRules/byReference';
import { markDecimalDraws } from './notationRules/decimalDraws';
import { markExam } from './notationRules/examSpelling';
import { readTypeNotes } from './notationRules/typeNotes';
import { STANDARD_NOTATION } from './notations';
import { settleLoops } from './blocks/loops';
import { KnownNames } from './clauses/names';
import { pairBlocks } from './blocks/pairing';
import { tooManyBytes, tooManyLines } from './problems';
import { standardSpellingsOf } from './print/standardSpellings';
import { readLine, type ReadLine } from './clauses/readLine';
import { addGivenValues, givenCodeIn } from './givenValues';
import { readSource, type SourceLine } from './lines/sourceLines';
import { splitLines } from './lines/splitLines';
import type { Comment, Diagnostic, Parsed, SyntaxTree } from './tree/syntax';
import { divisionIn } from './clauses/division';
import { markSubprograms } from './lines/subprograms';
import { markWorkingVariables } from './workingVariables';
import { findLiteralSlips } from './clauses/literalSlips';

const emptyTree = (): SyntaxTree => ({
  body: [],
  routines: [],
  types: [],
  comments: [],
  handoutSteps: [],
  notation: STANDARD_NOTATION,
});
const refuse = (problem: Diagnostic): Parsed => ({
  tree: emptyTree(),
  diagnostics: [problem],
  readings: [],
});

function readLines(
  lines: SourceLine[],
  texts: string[],
  names: KnownNames,
  comments: Comment[] = [],
): ReadLine[] {
  let openCases = 0;
  let inRecord = false;
  return lines.map((line, index) => {
    const read = readLine(line, { texts, names, inCase: openCases > 0, next: lines[index + 1] });
    dropNote(read, texts, comments);
    if (names.complete && read.clauses.some(({ role }) => role !== 'start' && role !== 'end')) {
      const isLabel = read.clauses[0]?.role === 'label';
      read.diagnostics.push(...findLiteralSlips(line.tokens, names, isLabel));
    }
    for (const clause of read.clauses) {
      const kind =
        clause.role === 'open'
          ? clause.block.kind
          : clause.role === 'statement' && clause.statement.kind;
      if (kind === 'case') openCases++;
      if (clause.role === 'close' && clause.family === 'case' && openCases > 0) openCases--;
      inRecord = kind === 'record' || (inRecord && kind === 'declare');
      learnNames(clause, names, inRecord);
    }
    return read;
  });
}

/** May change how lines were read, before their blocks are put together. */
type Amend = (reads: ReadLine[], lines: SourceLine[], texts: string[], names: KnownNames) => void;

/** Reads a program. It never throws: whatever is wrong comes back among the diagnostics. */
export function parse(source: string, amend?: Amend): Parsed {
  const { programBytes, programLines } = LIMITS;
  const own = source.replace(ADDED_COMMENT, '');
  if (own.length > programBytes || new TextEncoder().encode(own).length > programBytes) {
    return refuse(tooManyBytes());
  }
  const ownLines = splitLines(own);
  if (ownLines.length - (ownLines.at(-1) ? 0 : 1) > programLines) return refuse(tooManyLines());
  const language = realLanguageOf(source);
  if (language) return readCode(source, language);
  const texts = splitLines(source);
  const firstReading = readSource(texts);
  const { notation, warnings } = chooseNotation(firstReading.comments);
  // Backslashes decide where a text ends, so without escapes the lines are split again.
  const { lines, comments } = notation.backslashEscapes ? firstReading : readSource(texts, false);
  markSubprograms(lines);
  // The first pass finds the program's names, and the second reads each line knowing them.
  const names = new KnownNames(notation);
  readLines(lines, texts, names);
  const givenCode = givenCodeIn(texts, comments);
  const givenLines = readSource(givenCode, notation.backslashEscapes).lines;
  const given = readLines(givenLines, givenCode, names).flatMap((read) => read.clauses);
  names.complete = true;
  const reads = readLines(lines, texts, names, comments);
  dropHeadings(reads, comments);
  amend?.(reads, lines, texts, names);
  comments.sort((a, b) => a.span.line - b.span.line);

  const tree = {
    ...emptyTree(),
    comments,
    notation,
    handoutSteps: comments.flatMap(handoutStepOf),
  };
  const diagnostics = [...warnings, ...reads.flatMap((read) => read.diagnostics)];
  const endingOn = new Map(lines.map((line) => [line.tokens.at(-1)?.line, line]));
  for (const comment of comments) {
    const line = comment.trailing && endingOn.get(comment.span.line);
    if (line) diagnostics.push(...divisionIn(comment, line, { texts, names, inCase: true }));
  }
  const clauses = reads.flatMap((read) => read.clauses);
  settleLoops(clauses, names);
  const closerOf = closersFor(clauses, notation);
  const pairs = pairBlocks(clauses, closerOf, diagnostics);
  try {
    buildBlocks(clauses, pairs, closerOf, tree, diagnostics);
  } catch (thrown) {
    if (thrown instanceof ParseFailure && thrown.diagnostic) return refuse(thrown.diagnostic);
    throw thrown;
  }
  if (notation.byRefCarriesOn) carryByRef(tree);
  if (notation.sharesLists) shareLists(tree);
  if (!notation.localVariables) markWorkingVariables(tree);
  if (notation.randomDecimals) markDecimalDraws(tree, texts);
  const readings = standardSpellingsOf(lines, reads, pairs, notation);
  const main = tree.routines.find(({ name, parameters }) => name.key === 'main' && !parameters[0]);
  if (main && tree.body.every(({ kind }) => kind === 'declare' || kind === 'constant')) {
    const { span, name } = main;
    tree.body.push({ kind: 'call', call: { kind: 'call', name, args: [], span }, span });
  }
  addGivenValues(
    tree,
    given.flatMap((clause) => (clause.role === 'statement' ? clause.statement : [])),
  );
  if (notation.name) for (const rule of [markExam, readTypeNotes]) rule(tree);
  diagnostics.sort((a, b) => a.span.line - b.span.line);
  return { tree, diagnostics, readings };
}
