/** Real code can print one line of the screen in many steps. This puts back together what belongs. */
import type { Program } from '../../../compile/assemble';
import { isLoop, structureOf } from '../../../trace/structure';
import { asWorked, isWords, type Line } from './printedLines';

/** What a loop prints bit by bit, with no wording, is one value, like text that was built up. */
export function joinOpenLines(program: Program, given: Line[]): Line[] {
  const loopOf = ({ state }: Line) => structureOf(program).around.get(state)?.findLast(isLoop);
  // A loop that ends a line each time round prints rows, and builds nothing.
  const ofRows = new Set(given.filter((it) => !it.isOpen && !it.isInBranch).map(loopOf));
  const lines: Line[] = [];
  for (const line of given) {
    const loop = loopOf(line);
    const isBit = line.isOpen && !line.isPrompt && !line.pieces.some(isWords);
    const built = loop && isBit && !ofRows.has(loop) && { site: `loop ${loop.span.line}` };
    const pieces = asWorked(line.text);
    addLine(lines, built ? { ...line, ...built, pieces, isBuilt: true, isInBranch: false } : line);
  }
  return lines;
}

function addLine(lines: Line[], line: Line): void {
  const open = lines.at(-1);
  if (!open?.isOpen || open.isPrompt || line.isPrompt || open.after !== line.after)
    return void lines.push(line);

  const [text, { isOpen }] = [open.text + line.text, line];
  const isOneToken = /^(\p{L}{2}|\d{2})$/u.test(open.text.slice(-1) + line.text.charAt(0));
  const moved = line.pieces.map((it) => ({ ...it, at: it.at + open.text.length }));
  let joined: Line | undefined;
  if (open.isBuilt && line.isBuilt) joined = { ...open, pieces: asWorked(text) };
  else if (!line.text.trim()) joined = open;
  else if (!open.text.trim() || isOneToken)
    joined = { ...line, isBuilt: false, pieces: [...open.pieces, ...moved] };
  if (joined) lines[lines.length - 1] = { ...joined, text, isOpen };
  else lines.push(line);
}
