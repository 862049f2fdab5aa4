/** Functions on text that a check can call. In pseudocode they would be slow. */
import type { BuiltIn } from '../../../compile/builtIns/builtIn';
import { asText } from '../../../compile/values/print';
import { arrayOf, cellsOf, isArray, plain, type Plain } from '../../../compile/values/values';
import { hasWords, winnerIn } from './plainWords';

const tool = (run: BuiltIn['run']): BuiltIn => ({ parameters: [], returns: 'text', run });
const itemsIn = (value: Plain) =>
  isArray(value) ? cellsOf(value).map((cell) => asText(plain(cell) ?? '')) : [];

function ownLines(text: string, other: string): string[] {
  const others = new Set(other.split('\n'));
  return text.split('\n').filter((line) => line.trim() && !others.has(line));
}

/** Has two letters that a drawing would not be made of. */
const isWritten = (line: string) => (line.match(/(?![ox])\p{L}/giu)?.length ?? 0) > 1;

export const TEXT_TOOLS = new Map<string, BuiltIn>(
  Object.entries({
    count: tool(({ text }) => text(0).split(text(1)).length - 1),
    without: tool(({ text }) => {
      const unwanted = new Set(text(1));
      return [...text(0)].filter((character) => !unwanted.has(character)).join('');
    }),
    lines: tool(({ text }) => arrayOf(text(0).split('\n'))),
    listed: tool(({ any }) => itemsIn(any(0)).join(', ')),
    hasany: tool(({ text, any }) =>
      itemsIn(any(1)).some((part) => text(0).toLowerCase().includes(part)),
    ),
    firstchange: tool(({ text }) => {
      const [one, other] = [[...text(0)], [...text(1)]];
      return [...one, ''].findIndex((character, at) => character !== (other[at] ?? ''));
    }),
    ownlines: tool(({ text }) => ownLines(text(0), text(1)).join('\n')),
    hasownwords: tool(({ text }) => ownLines(text(0), text(1)).some(isWritten)),
    haswords: tool(({ text }) => hasWords(text(0), text(1))),
    winnerin: tool(({ text, args }) => winnerIn(text(0), args.slice(1).map(asText))),
  }),
);
