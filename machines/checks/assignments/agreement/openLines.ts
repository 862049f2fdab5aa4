/** Real code can print one line of the screen in many steps. This puts back together what belongs. */
import type { Program } from '../../../compile/assemble';
import { isLoop, structureOf } from '../../../trace/structure';
import { isWords, type Line } from './printedLines';

const asWorked = (text: string): Line['pieces'] =>
  text.trim() ? [{ text: text.trim(), origin: 'worked', at: text.search(/\S/) }] : [];

/** What a loop prints bit by bit, with no wording, is one value, like text that was built up. */
export function addLine(program: Program, lines: Line[], given: Line): void {
  const loop = structureOf(program).around.get(given.state)?.find(isLoop);
  const isBuilt = !!loop && !!given.isOpen && !given.isPrompt && !given.pieces.some(isWords);
  const line = isBuilt
    ? {
        ...given,
        isBuilt,
        pieces: asWorked(given.text),
        site: `loop ${loop.span.line}`,
        isInBranch: false,
      }
    : given;
  const open = lines.at(-1);
  if (!open?.isOpen || open.isPrompt || line.isPrompt || open.after !== line.after)
    return void lines.push(line);

  const [text, { isOpen }] = [open.text + line.text, line];
  const isOneToken = /^(\p{L}{2}|\d{2})$/u.test(open.text.slice(-1) + line.text.charAt(0));
  const moved = line.pieces.map((it) => ({ ...it, at: it.at + open.text.length }));
  let joined: Line | undefined;
  if (open.isBuilt && isBuilt) joined = { ...open, pieces: asWorked(text) };
  else if (!line.text.trim()) joined = open;
  else if (!open.text.trim() || isOneToken)
    joined = { ...line, isBuilt: false, pieces: [...open.pieces, ...moved] };
  if (joined) lines[lines.length - 1] = { ...joined, text, isOpen };
  else lines.push(line);
}

/** The lines as the screen has them, without questions. */
export const screenOf = (lines: Line[]): string[] =>
  lines
    .map(({ text, isOpen, isPrompt }) => (isPrompt ? '\n' : isOpen ? text : `${text}\n`))
    .join('')
    .split('\n')
    .filter((text) => text.trim());
