import { readAssignment, type Spanless } from './assignments';
import { readBracketed } from './bracketed';
import type { Clause, Meaning } from './clause';
import { Cursor, spanOf, ParseFailure } from './cursor';
import { readHeader, readLabel } from './headers';
import { LIMITS } from '../limits';
import type { KnownNames } from './names';
import { isPlainEnglish, misspeltKeyword, tooDeep } from '../problems';
import { explain, learnUnreadNames, placeholderFor, wordsOf } from './recovery';
import { repairFor } from './repairs';
import type { SourceLine } from '../lines/sourceLines';
import { tokenise } from '../lines/tokens';
import { isOneSlipFrom } from './spelling';
import { readStatement } from './statements';
import type { Diagnostic } from '../tree/syntax';
import { atEnd, atJoinedStatement } from './verbs';

export interface LineContext {
  texts: string[];
  names: KnownNames;
  /** Whether a CASE is open, so that a line may begin with a label. */
  inCase: boolean;
  next?: SourceLine;
}

export interface ReadLine {
  clauses: Clause[];
  diagnostics: Diagnostic[];
}

const KEYWORDS = (
  'output input print display while repeat until else elseif endif endwhile endfor endcase ' +
  'declare constant return procedure function endprocedure endfunction otherwise break prompt ' +
  'set let if for next call case get read'
).split(' ');

function readMeanings(cursor: Cursor, inCase: boolean): Meaning[] {
  const start = cursor.position;
  const statements = (drafts: Spanless[]): Meaning[] => {
    if (!atEnd(cursor)) cursor.fail();
    const span = cursor.spanFrom(start);
    return drafts.map((draft) => ({ role: 'statement', statement: { ...draft, span } }));
  };
  // Any word can be a name: `Next = 1`, `Input[2] = 3` and `start time = 0` are assignments.
  const second = cursor.peek(1);
  const isOwnName =
    second?.kind === 'word'
      ? cursor.names.used.get(`${cursor.peek()?.key}_${second.key}`)
      : /^([-+*/]?=|[←.<,+]|\[)$/.test(second?.key ?? '') &&
        (second?.key !== '[' || second.column === cursor.peek()?.endColumn);
  const assignment = isOwnName && cursor.attempt(() => statements(readAssignment(cursor)));
  if (assignment) return assignment;
  // So can a routine's: `finish()` and `match(a, b)` are calls, if the program defines them.
  const isCall = second?.key === '(' && cursor.names.routines.has(cursor.peek()?.key ?? '');
  const call = isCall && cursor.attempt(() => statements(readStatement(cursor)));
  if (call) return call;
  const header =
    (inCase && start === 0 && cursor.attempt(() => readLabel(cursor))) || readHeader(cursor);
  return header ? [header] : statements(readStatement(cursor));
}

function readTokens(line: SourceLine, { names, next, inCase, texts }: LineContext): ReadLine {
  const following = {
    words: wordsOf(next?.tokens ?? []),
    deeper: (next?.indent ?? 0) > line.indent,
  };
  const cursor = new Cursor(line.tokens, names, following);
  const clauses: Clause[] = [];
  let start = 0;
  let inner = 0;
  function place(meaning: Meaning, span = cursor.spanFrom(start)): Clause {
    const isInner =
      meaning.role === 'statement' || meaning.role === 'open' || meaning.role === 'end';
    const indent = line.indent + (isInner ? inner / 256 : 0);
    if (meaning.role !== 'statement' && line.tokens[start]?.key !== '}') inner++;
    const word = line.tokens[start]?.key ?? '';
    return Object.assign(meaning, { span, indent, margin: line.margin, inline: start > 0, word });
  }
  try {
    for (; !cursor.done; start = cursor.position) {
      if (inner > LIMITS.nesting) cursor.fail(tooDeep(cursor.spanFrom(0)));
      const english = readBracketed(cursor, inCase && start === 0);
      if (english) {
        const { meaning, ...marks } = english;
        clauses.push({ ...place(meaning), ...marks });
      } else for (const meaning of readMeanings(cursor, inCase)) clauses.push(place(meaning));
      if (atJoinedStatement(cursor)) cursor.take(',? and? then?');
      else cursor.take(';|,');
    }
    return { clauses, diagnostics: cursor.warnings };
  } catch (thrown) {
    if (!(thrown instanceof ParseFailure)) throw thrown;
    // Unless THEN or a colon ended it, a block's line was misread along with what follows it.
    const last = clauses.at(-1);
    const ended = /^(then|do|:|,|;)$/.test(line.tokens[start - 1]?.key ?? '');
    if (clauses.length === 1 && !ended && last?.role !== 'else') {
      clauses.length = start = inner = 0;
    }
    cursor.position = line.tokens.length;
    const span = cursor.spanFrom(start);
    const text = texts[span.line - 1]?.slice(span.column - 1, span.endColumn - 1) ?? '';
    const statement = { kind: 'unreadable' as const, text, span };
    cursor.position = start;
    if (!names.complete) learnUnreadNames(cursor);
    const placeholder = placeholderFor(cursor, span);
    clauses.push(
      placeholder
        ? { ...place(placeholder, span), unread: statement }
        : place({ role: 'statement', statement }, span),
    );
    return { clauses, diagnostics: [explain(line.tokens.slice(start), span, thrown.diagnostic)] };
  }
}

/** Reads the line as if a keyword had been spelt right, if that makes sense of all of it. */
function respell(line: SourceLine, context: LineContext, at: number, keywords: string[]) {
  const token = line.tokens[at];
  const { names } = context;
  if (token?.kind !== 'word' || KEYWORDS.includes(token.key)) return undefined;
  if (names.has(token.key) || names.firstWords.has(token.key) || names.routines.has(token.key))
    return undefined;
  const inCapitals = token.text === token.text.toUpperCase();
  for (const key of keywords) {
    if ((!inCapitals && key.length < 4) || !isOneSlipFrom(token.key, key)) continue;
    const read = readTokens({ ...line, tokens: line.tokens.with(at, { ...token, key }) }, context);
    if (read.diagnostics.length > 0) continue;
    // An English sentence may begin with a word that is much like a keyword.
    if (!inCapitals && line.tokens.length > 2 && line.tokens.every(({ kind }) => kind === 'word'))
      continue;
    const keyword = token.text === token.key ? key : key.toUpperCase();
    return { ...read, diagnostics: [misspeltKeyword(spanOf(token), token.text, keyword)] };
  }
  return undefined;
}

/** Names the slip, where one small change makes sense of the line. The line itself stays unread. */
function withRepair(read: ReadLine, line: SourceLine, context: LineContext): ReadLine {
  const { names, texts } = context;
  const [problem] = read.diagnostics;
  if (problem?.severity !== 'error' || problem.fix || !names.complete) return read;
  const at = problem.span.line;
  const repair = repairFor(texts[at - 1] ?? '', at, names, (text) => {
    const tokens = tokenise(text, at).filter(({ kind }) => kind !== 'comment');
    return readTokens({ ...line, tokens }, context).diagnostics.length === 0;
  });
  return { ...read, diagnostics: [{ ...problem, ...repair }] };
}

export function readLine(line: SourceLine, context: LineContext): ReadLine {
  const read = readTokens(line, context);
  const english = read.clauses.flatMap(({ bracketed, span }) =>
    bracketed ? isPlainEnglish(span) : [],
  );
  if (english.length > 0) return { ...read, diagnostics: [...english, ...read.diagnostics] };
  const [first] = read.clauses;
  const kind = first?.role === 'statement' && first.statement.kind;
  // `WHIEL x = 1` reads as an assignment to a long name, and `pritn(x)` as a call.
  const isDoubtful =
    first?.unread ||
    kind === 'unreadable' ||
    kind === 'call' ||
    (kind === 'assign' && line.tokens[1]?.kind === 'word' && first?.word !== 'set');
  return (
    (isDoubtful && respell(line, context, 0, KEYWORDS)) ||
    (first?.word === 'if' && respell(line, context, line.tokens.length - 1, ['then'])) ||
    withRepair(read, line, context)
  );
}
