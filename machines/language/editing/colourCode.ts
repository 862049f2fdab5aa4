import type { RealLanguage } from '../realLanguages';
import type { Piece } from './colour';

/** Gives a function that splits a line of code for colouring. The pieces join up to give it again. */
export function colourer(keywords: string[], comment: RegExp, text: RegExp) {
  const patterns: [Piece['kind'], string][] = [
    ['comment', comment.source],
    ['text', String.raw`${text.source}|'(?:\\.|[^'\\])*'`],
    ['keyword', String.raw`(?:${keywords.join('|')})(?!\p{XID_Continue})`],
    ['number', String.raw`\d[\d._]*`],
    ['function', String.raw`\p{XID_Continue}+(?=\()`],
    ['plain', String.raw`\p{XID_Continue}+|.`],
  ];
  const token = new RegExp(patterns.map(([, source]) => `(${source})`).join('|'), 'gsu');
  return (line: string): Piece[] =>
    [...line.matchAll(token)].map(([piece, ...groups]) => ({
      text: piece,
      kind: patterns[groups.indexOf(piece)]?.[0] ?? 'plain',
    }));
}

const SHARED = 'if else for while break continue return try class and or not';
const words = (list: string) => `${SHARED} ${list}`.split(' ');

export const COLOUR_CODE: Record<RealLanguage, (line: string) => Piece[]> = {
  'C++': colourer(
    words(
      '#include #define using namespace int long short unsigned size_t double float char bool void string vector struct enum const static auto do switch case default true false throw',
    ),
    /\/\/.*|\/\*.*?(?:\*\/|$)/,
    /"(?:\\.|[^"\\])*"/,
  ),
  Python: colourer(
    words('import from as def global elif in is pass del except raise with lambda True False None'),
    /#.*/,
    /""".*"""|[fr]?"(?:\\.|[^"\\])*"/,
  ),
};
