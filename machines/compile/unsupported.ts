/** One missing feature would otherwise give an error on every line that touches it. */
import { splitLines } from '../language/lines/splitLines';
import { realCodeError } from '../language/realCode';
import type { Diagnostic } from '../language/tree/syntax';

const FEATURES: [RegExp, string][] = [
  [
    /^\W*(class\s+[a-z]\w{2,}\s*($|[:({]|inherits|extends)|end\s*class\b)|(=|←|<-)\s*new\s+\w+\s*\(/i,
    'Classes are not supported. Use a record (TYPE … ENDTYPE) for the data, and procedures for the methods.',
  ],
  [
    /(=|←|<-|declare.*:)\s*[\^@]\p{L}|[\p{L}\]]\^(\.\p{L}|\s*(←|<-))/iu,
    'Pointers are not supported. Keep the items in an array, and use an index in place of each pointer.',
  ],
  [
    /(=|←|<-)\s*\{\s*(\}|$|(""|\w+)\s*:)|\bdict(ionary)?\s*\(|(:|as)\s*dictionary\b/i,
    'Dictionaries are not supported. Use two arrays, one of keys and one of values, with FIND.',
  ],
];

/** Where a program with errors is real code, or uses a feature that we lack, that alone is reported. */
export function blameUnsupported(source: string, diagnostics: Diagnostic[]): Diagnostic[] {
  if (!diagnostics.some(({ severity }) => severity === 'error')) return diagnostics;
  const realCode = realCodeError(source);
  if (realCode) return [realCode];
  const lines = splitLines(source).map((line) => line.slice(0, 300));
  const code = lines.map((line) =>
    line.replace(/"[^"]*"|'[^']*'/g, '""').replace(/(\/\/|#).*/, ''),
  );
  const named = FEATURES.flatMap(([mark, message]): Diagnostic[] => {
    const at = code.findIndex((line) => mark.test(line));
    const line = lines[at] ?? '';
    const span = { line: at + 1, column: line.search(/\S/) + 1, endColumn: line.length + 1 };
    return at < 0 ? [] : [{ severity: 'error', code: 'unsupported', span, message }];
  });
  return named.length > 0 ? named : diagnostics;
}
