/** Indentation as C++ or Python is typed. */
import type { Keystroke } from './typing';

const INDENT = '    ';

const marginOf = (line: string) => line.slice(0, line.length - line.trimStart().length);

/** The margin of the line after this one. */
export const marginAfterCode = (line: string): string =>
  marginOf(line) + (/^\s*[^\s#/].*?[{:]\s*((\/\/|#).*)?$|^\s*\{\s*$/.test(line) ? INDENT : '');

/** That of the line with the last { that is still open. */
function marginOfOpener(lines: string[]): string {
  const open: string[] = [];
  for (const line of lines)
    for (const sign of line.replace(/"(\\.|[^"])*"|'.'|\/\/.*|#.*/g, '').match(/[{}]/g) ?? [])
      if (sign === '{') open.push(marginOf(line));
      else open.pop();
  return open.at(-1) ?? '';
}

/** Enter goes into a block, and a closing brace comes out of it. */
export function reindentCode({ before, after, line, isEnter }: Keystroke) {
  const lines = after.split('\n');
  const [previous = '', current = ''] = [lines[line - 2], lines[line - 1]];
  const closes = current.trim() === '}' && (isEnter || !before.split('\n')[line - 1]?.trim());
  if (!isEnter && !closes) return [];
  const margin = closes ? marginOfOpener(lines.slice(0, line - 1)) : marginAfterCode(previous);
  const span = { line, column: 1, endColumn: marginOf(current).length + 1 };
  return margin === marginOf(current) ? [] : [{ span, text: margin }];
}
