import type { Range } from './Source';

/** Cuts text into pieces. Each pattern is a named group, and its name is the piece's `kind`. */
export function scanner(patterns: RegExp[]) {
  const piece = new RegExp(patterns.map(({ source }) => source).join('|'), 'uy');
  return function* scan(text: string, start: number, stopAt: (offset: number) => never) {
    for (let from = start; from < text.length;) {
      piece.lastIndex = from;
      const { 0: written, groups = {} } = piece.exec(text) ?? stopAt(from);
      const kind = Object.keys(groups).find((name) => groups[name] !== undefined);
      const range: Range = { from, to: (from += written.length) };
      if (kind !== 'space') yield { ...range, kind, text: written };
    }
  };
}
