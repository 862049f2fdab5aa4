import { notationOf } from '@/machines/language/editing/notationChoice';
import { LIMITS } from '@/machines/language/limits';
import { splitLines } from '@/machines/language/lines/splitLines';
import { likelyRealLanguage, withLanguage } from '@/machines/language/realCode';
import type { DecodedText } from './decodeText';
import { linesAroundProgram } from './documents/aroundProgram';
import { hasText, looksLikeCode, textOf, type Document, type Line } from './documents/document';
import type { FileContent } from './givenFiles';

export const TOO_LARGE = `A program can be at most ${LIMITS.programBytes / 1000} kB.`;

/** "Lines 1 to 3 and 9 were", from places that count from 0. */
function linesWere(places: number[], lines: Line[]): string {
  const runs: [from: number, to: number][] = [];
  for (const at of places) {
    const last = runs.at(-1);
    if (last && !lines.slice(last[1], at).some(hasText)) last[1] = at + 1;
    else runs.push([at + 1, at + 1]);
  }
  const named = runs.map(([from, to]) => (from === to ? `${from}` : `${from} to ${to}`));
  const shown = named.length > 5 ? [...named.slice(0, 4), 'others'] : named;
  const list = new Intl.ListFormat('en-GB').format(shown);
  return places.length === 1 ? `Line ${list} was` : `Lines ${list} were`;
}

const asDocument = (text: string): Document => ({
  lines: splitLines(text).map((line) => ({ text: line, left: 0 })),
  hasPicture: false,
  notes: [],
});

/** The program in a file or a paste. What is written around it becomes comments, so no line moves. */
export function programIn(content: FileContent): DecodedText | { problem: string } {
  if ('problem' in content) return content;
  const { text, assumption, document, isPseudocode } = content;
  if (text.length > LIMITS.programBytes) return { problem: TOO_LARGE };
  const language =
    content.language ?? (isPseudocode || notationOf(text) ? undefined : likelyRealLanguage(text));
  if (language) return { text: withLanguage(text, language), assumption };

  const { lines, hasPicture, notes } = document ?? asDocument(text);
  if (hasPicture && !lines.some((line) => !line.role && looksLikeCode(line))) {
    return {
      problem:
        'The program here seems to be a picture, and text cannot be read from one. Type or paste the text instead.',
    };
  }
  if (document && !lines.some(hasText)) return { problem: 'This document has no text in it.' };
  const around = linesAroundProgram(lines);
  if (!document && around.size === 0) return { text, assumption };
  const program = lines.map((line, at): Line => {
    if (around.has(at)) return { text: `// ${line.text.trim()}`, left: 0, role: 'aside' };
    return { ...line, role: undefined };
  });
  const assumptions = [
    assumption,
    around.size > 0 &&
      `${linesWere([...around], lines)} taken for a heading or notes, and not run.`,
    ...notes,
    hasPicture && 'Pictures were not read.',
  ].filter(Boolean);
  return { text: textOf({ lines: program }), assumption: assumptions.join(' ') || undefined };
}
