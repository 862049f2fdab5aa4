import { spanOf } from './cursor';
import type { Comment } from './syntax';
import { tokenise, type Token } from './tokens';

/** A line that holds code. */
export interface SourceLine {
  text: string;
  tokens: Token[];
  indent: number;
}

export const splitLines = (source: string): string[] => source.split(/\r\n|[\r\n]/);

function widthOf(margin: string): number {
  let width = 0;
  for (const space of margin) width += space === '\t' ? 4 - (width % 4) : +(space !== '\ufeff');
  return width;
}

export function readSource(texts: string[]): { lines: SourceLine[]; comments: Comment[] } {
  const lines: SourceLine[] = [];
  const comments: Comment[] = [];
  texts.forEach((text, index) => {
    const tokens: Token[] = [];
    for (const token of tokenise(text, index + 1)) {
      if (token.kind !== 'comment') tokens.push(token);
      else {
        const words = token.text.replace(/^(\/\/+|#+|\/\*+)|\*\/$/g, '').trim();
        comments.push({ span: spanOf(token), text: words, trailing: tokens.length > 0 });
      }
    }
    if (tokens[0])
      lines.push({ text, tokens, indent: widthOf(text.slice(0, tokens[0].column - 1)) });
  });
  return { lines, comments };
}
