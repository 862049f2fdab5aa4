/** Indentation as C++ or Python is typed. */
import type { Keystroke } from './typing';

const INDENT = '    ';

const marginOf = (line: string) => line.slice(0, line.length - line.trimStart().length);

/** The margin of the line after this one. */
export const marginAfterCode = (line: string): string =>
  marginOf(line) + (/^\s*[^\s#/].*?[{:]\s*((\/\/|#).*)?$|^\s*\{\s*$/.test(line) ? INDENT : '');

/** Enter goes into a block, and a closing brace comes out of it. */
export function reindentCode({ before, after, line, isEnter }: Keystroke) {
  const lines = after.split('\n');
  const [previous = '', current = ''] = [lines[line - 2], lines[line - 1]];
  const closes = current.trim() === '}' && (isEnter || !before.split('\n')[line - 1]?.trim());
  if (!isEnter && !closes) return [];
  const above = lines.slice(0, line - 1).findLast((it) => it.trim()) ?? '';
  const margin = closes
    ? marginAfterCode(above).replace(/( {1,4}|\t)$/, '')
    : marginAfterCode(previous);
  const span = { line, column: 1, endColumn: marginOf(current).length + 1 };
  return margin === marginOf(current) ? [] : [{ span, text: margin }];
}
