/** What a statechart calls its states, guards and actions: the words of their own lines. */
import type { ProgramState } from '../../analysis/states';
import type { Program } from '../../compile/compile';
import { splitLines } from '../../language/lines/splitLines';
import { printExpression } from '../../language/print/printExpression';
import { printMatch } from '../../language/print/printStatement';
import { rootVariable, targetsOf } from '../../language/tree/walk';

const linesOf = new WeakMap<Program, string[]>();

export function writtenAt(program: Program, { span }: ProgramState): string {
  const lines = linesOf.get(program) ?? splitLines(program.source);
  linesOf.set(program, lines);
  return (lines[span.line - 1] ?? '').slice(span.column - 1, span.endColumn - 1);
}

/** The guard on a decision's Yes. */
export function guardOf(program: Program, state: ProgramState): string {
  const { work, byHand } = state;
  if (byHand) return byHand.text;
  if (work.kind === 'test') return printExpression(work.condition);
  if (work.kind !== 'match') return `another turn of ${writtenAt(program, state)}`;
  const labels = work.branch.matches.map(printMatch).join(' or ');
  return `${printExpression(work.statement.subject)} is ${labels}`;
}

/** Such as `SET Letter (line 40)`. It has no full stop, which XState would take for a path. */
export function stateName(program: Program, state: ProgramState): string {
  const { work, id, byHand } = state;
  const [target] =
    work.kind === 'ask' ? [work.target] : work.kind === 'do' ? targetsOf(work.statement) : [];
  const stored = target && rootVariable(target)?.name.text;
  const written = byHand?.text ?? writtenAt(program, state);
  const opening =
    work.kind === 'match' ? 'Label' : /^(ELSE IF|CALL \w+|[\p{L}\p{N}_]+)/u.exec(written)?.[0];
  const words = new Set([opening, stored].filter(Boolean));
  return `${[...words].join(' ')} (line ${id.slice('line'.length)})`.trim();
}
