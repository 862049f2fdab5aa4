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

/** That of the `if` or `try` that an `else` belongs to, unless it has been moved there already. */
function marginOfElse(above: string[], margin: string): string {
  const lines = above.filter((line) => line.trim());
  const outer = lines.findLast((line) => marginOf(line).length < margin.length) ?? '';
  const isPartner = (line = '') => /^\s*(if|elif|try|except|for|while)\b/.test(line);
  const beside = lines
    .slice(lines.lastIndexOf(outer) + 1)
    .findLast((it) => marginOf(it) === margin);
  return isPartner(beside) || !/^\s*(if|elif|try|except)\b/.test(outer) ? margin : marginOf(outer);
}

/** Enter goes into a block, and a closing brace or Python's `else:` comes out of it. */
export function reindentCode({ before, after, line, isEnter }: Keystroke) {
  const lines = after.split('\n');
  const above = lines.slice(0, line - 1);
  const [current = '', was = ''] = [lines[line - 1], before.split('\n')[line - 1]];
  let margin = marginOf(current);
  if (current.trim() === '}' && (isEnter || !was.trim())) margin = marginOfOpener(above);
  else if (isEnter) margin = marginAfterCode(above.at(-1) ?? '');
  else if (current === `${was}:` && /^\s*(else|elif|except)\b[^[]*$/.test(current))
    margin = marginOfElse(above, margin);
  const span = { line, column: 1, endColumn: marginOf(current).length + 1 };
  return margin === marginOf(current) ? [] : [{ span, text: margin }];
}
