/** Lines of a check's own, which run inside a student's program and may call its routines. */
import { Effects } from '../../analysis/effects';
import type { ProgramState } from '../../analysis/states';
import type { Program } from '../../compile/assemble';
import type { Frame } from '../../compile/context';
import { splitLines } from '../../language/lines/splitLines';
import type { SyntaxTree } from '../../language/tree/syntax';
import { allStatements, blocksOf } from '../../language/tree/walk';

export const calledName = (count: number): string => `PlaytraceCheck${count}`;

/** The lines go in a procedure after the last line, so that no line moves and no name is shared. */
export function withCalledLines(source: string, lines: string, count: number): string {
  const body = [...splitLines(lines), 'STOP'].map((line) => `  ${line}`);
  const procedure = [`PROCEDURE ${calledName(count)}()`, ...body, 'ENDPROCEDURE'].join('\n');
  return `${source.trimEnd()}\n\n${/^\s*```/m.test(source) ? `\`\`\`\n${procedure}\n\`\`\`` : procedure}\n`;
}

/** Calls the nth of those procedures just before the nth of these lines. Line 0 is the end. */
export function insertCalls(tree: SyntaxTree, callsAt: number[]): void {
  callsAt.forEach((line, at) => {
    const { name, span } = tree.routines.find((it) => it.name.text === calledName(at + 1)) ?? {};
    if (!name || !span) return;
    const bodies = [tree, ...tree.routines].map(({ body }) => body);
    const blocks = [...bodies, ...bodies.flatMap(allStatements).flatMap(blocksOf)];
    const block = blocks.find((each) => each.some((it) => it.span.line === line)) ?? tree.body;
    const place = block.findIndex((it) => it.span.line === line);
    const call = { kind: 'call' as const, name, args: [], span };
    block.splice(place < 0 ? block.length : place, 0, { kind: 'call', span, call });
  });
}

/**
 * The line before which to run these lines, for a program that has got as far as `state`. All that
 * it has set up by then stays. A routine that the lines might call again is not gone into.
 */
export function lineToCallAt(
  program: Program,
  state: ProgramState,
  frame: Frame | undefined,
  lines: string,
): number {
  const { states, names } = program;
  const effects = new Effects(program);
  const named = [...names.routines].filter(([key]) => lines.toLowerCase().includes(`${key}(`));
  const reached = new Set(named.flatMap(([, scope]) => [scope, ...effects.of(scope).calls]));
  let { work } = state;
  for (let at = frame; at; at = at.caller) {
    const { callLine, scope } = at;
    if (work.kind === 'leave' || reached.has(scope))
      work = states.find(({ span }) => span.line === callLine)?.work ?? work;
  }
  return work.kind === 'leave' ? 0 : work.statement.span.line;
}
