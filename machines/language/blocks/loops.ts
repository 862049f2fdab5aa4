import { reread, type Clause } from '../clauses/clause';
import type { KnownNames } from '../clauses/names';
import { not } from '../tree/nodes';
import type { Expression } from '../tree/syntax';
import { allExpressions } from '../tree/walk';

const opens = (clause: Clause | undefined, ...kinds: string[]) =>
  clause?.role === 'open' && kinds.includes(clause.block.kind);
const closesWhile = (clause?: Clause) => clause?.role === 'close' && clause.family === 'while';

/** The WHILE lines that an ENDWHILE further down is waiting for. */
function whilesWithEnds(clauses: Clause[]): Set<Clause> {
  const claimed = new Set<Clause>();
  let waiting = 0;
  for (let at = clauses.length - 1; at >= 0; at--) {
    const clause = clauses[at];
    if (closesWhile(clause)) waiting++;
    else if (clause && opens(clause, 'while') && waiting > 0 && !closesWhile(clauses[at + 1])) {
      waiting--;
      claimed.add(clause);
    }
  }
  return claimed;
}

const negation = (condition: Expression): Expression =>
  condition.kind === 'binary' && condition.operator === '='
    ? { ...condition, operator: '<>' }
    : not(condition);

/** Decides whether a line opens a loop or closes one, where it could do either: a WHILE after a DO. */
export function settleLoops(clauses: Clause[], names: KnownNames): void {
  const claimed = whilesWithEnds(clauses);
  const open: { clause: Clause; isFlat: boolean }[] = [];
  let visualBasicLoops = 0;

  clauses.forEach((clause, at) => {
    const next = clauses[at + 1];
    const hasBody = next !== undefined && next.indent > clause.indent;
    const before = clauses[at - 1];
    if (clause.role === 'until' || (clause.role === 'close' && /loop|repeat/.test(clause.family))) {
      if (clause.role === 'until' || open.at(-1)?.clause.indent === clause.indent) open.pop();
    }
    if (clause.role !== 'open') return;
    const { block } = clause;
    const condition =
      block.kind === 'while' ? block.condition : block.kind === 'repeat' && block.until;

    if (condition) {
      const top = open.at(-1);
      const closes =
        top &&
        !hasBody &&
        !(top.clause.word === 'repeat' && closesWhile(next) && next?.indent === clause.indent) &&
        (top.isFlat ? !claimed.has(clause) : clause.indent <= top.clause.indent + 1);
      if (closes) {
        open.pop();
        return reread(clause, {
          role: 'until',
          test: block.kind === 'while' ? 'while' : 'until',
          condition,
        });
      }
      if (clause.word === 'do') visualBasicLoops++;
      if (block.kind !== 'repeat') return;
      // `LOOP UNTIL x` tests first, unless x gets its first value inside the loop.
      const isReady = allExpressions(condition).every(
        (part) =>
          part.kind !== 'variable' ||
          (names.given.get(part.name.key)?.span.line ?? 0) < clause.span.line,
      );
      if (isReady || names.notation.untilTestsFirst)
        clause.block = {
          kind: 'while',
          condition: negation(condition),
          body: [],
          span: block.span,
        };
    } else if (block.kind === 'repeat') {
      const after = clauses.slice(at + 1, at + 200).find(({ indent }) => indent <= clause.indent);
      const isTested =
        (hasBody || after?.role === 'until') &&
        after?.indent === clause.indent &&
        clause.indent > (before?.indent ?? 0) &&
        (after.role === 'until' || opens(after, 'while'));
      if (clause.word === 'do' && opens(before, 'while', 'for', 'forEach') && !isTested) {
        reread(clause, { role: 'filler' });
      } else if (clause.word === 'loop' && !hasBody && visualBasicLoops > 0) {
        visualBasicLoops--;
        reread(clause, { role: 'close', family: 'loop' });
      } else open.push({ clause, isFlat: !hasBody });
    }
  });
}
