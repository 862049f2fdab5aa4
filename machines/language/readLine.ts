import type { Clause, Meaning } from './clause';
import { Cursor, Stuck } from './cursor';
import { readHeader, readLabel } from './headers';
import type { KnownNames } from './names';
import { unreadable } from './problems';
import type { SourceLine } from './sourceLines';
import { atEnd, readAssignment, readStatement, type Draft } from './statements';
import type { Diagnostic } from './syntax';

export interface LineContext {
  names: KnownNames;
  /** Whether a CASE is open, so that a line may begin with a label. */
  inCase: boolean;
}

function readMeanings(cursor: Cursor, context: LineContext): Meaning[] {
  const start = cursor.position;
  const statements = (drafts: Draft[]): Meaning[] => {
    if (!atEnd(cursor)) cursor.fail();
    const span = cursor.spanFrom(start);
    return drafts.map((draft) => ({ role: 'statement', statement: { ...draft, span } }));
  };
  // Any word can be a name: `Next = 1` and `Input[2] = 3` are assignments.
  if (['=', '←', '[', '.', '+=', '-=', '<'].includes(cursor.peek(1)?.key ?? '')) {
    const assignment = cursor.attempt(() => statements(readAssignment(cursor)));
    if (assignment) return assignment;
  }
  const label =
    context.inCase &&
    !cursor.at('otherwise|declare|default|case') &&
    cursor.attempt(() =>
      cursor.peek(1)?.kind !== 'word' || cursor.peek(1)?.key === 'to'
        ? readLabel(cursor)
        : undefined,
    );
  const header = label || readHeader(cursor);
  return header ? [header] : statements(readStatement(cursor));
}

export function readLine(
  line: SourceLine,
  context: LineContext,
): { clauses: Clause[]; problem?: Diagnostic } {
  const cursor = new Cursor(line.tokens, context.names);
  const clauses: Clause[] = [];
  let start = 0;
  function add(meaning: Meaning) {
    const inline = clauses.length > 0;
    const inner = clauses[0]?.role !== 'statement' && meaning.role === 'statement';
    const indent = line.indent + (inline && inner ? 0.5 : 0);
    const word = line.tokens[start]?.key ?? '';
    clauses.push({ ...meaning, span: cursor.spanFrom(start), indent, inline, word });
  }
  try {
    for (; !cursor.done; start = cursor.position) {
      readMeanings(cursor, context).forEach(add);
      cursor.take(';');
    }
    return { clauses };
  } catch (thrown) {
    if (!(thrown instanceof Stuck)) throw thrown;
    cursor.position = line.tokens.length;
    const span = cursor.spanFrom(start);
    const text = line.text.slice(span.column - 1, span.endColumn - 1);
    add({ role: 'statement', statement: { kind: 'unreadable', text, span } });
    return { clauses, problem: thrown.diagnostic ?? unreadable(span, 'OUTPUT "Hello"') };
  }
}
