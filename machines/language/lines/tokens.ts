import type { Notation } from '../notations';
import type { Span } from '../tree/syntax';

export interface Token extends Span {
  kind: 'word' | 'number' | 'text' | 'unclosedText' | 'symbol' | 'comment' | 'english';
  /** As written. */
  text: string;
  /** What the grammar matches: a word in lower case, or a symbol in its standard spelling. */
  key: string;
}

const PLAIN = String.raw`(?:[^"\\]|\\[^"])*`;
const QUOTED = [
  // The count is capped so that a line full of \" is not searched to its end from each one.
  String.raw`"(?:${PLAIN}\\"){0,100}${PLAIN}"`,
  // Text that ends in a backslash, such as a gallows' leg, or that a word processor half curled.
  '"[^"”]*["”]',
  '[“”„][^“”"]*[“”"]',
  'ꞌ[^ꞌ]*ꞌ',
  String.raw`['‘’](?:\\.|[^'‘’\\]|(?<=\p{L})['’](?=\p{L}))*['‘’]`,
];
const BEFORE_ENGLISH = 'if|elseif|while|until|for|of|case|switch|then|else';
/** It stands where a whole statement, condition or label would. `<5 :` is a CASE's label. */
const ENGLISH =
  String.raw`(?=<)(?<=(?:^|:|\b(?:${BEFORE_ENGLISH}|${BEFORE_ENGLISH.toUpperCase()}))\s*)` +
  String.raw`<(?![\s=>-]|[\d.]*\d\s*:).{1,1000}?>(?=\s*(?:$|:|#|\/\/|(?:then|THEN|do|DO|else|ELSE)\b))`;
const KINDS = ['comment', 'english', 'text', 'unclosedText', 'number', 'word', 'symbol'] as const;
const TOKEN = new RegExp(
  [
    // `[cite: 8]` comes with text pasted from some web pages, and would read as a slice.
    String.raw`\/\/.*|#.*|\/\*.*?(?:\*\/|$)|\[cite: ?[\d, ]{1,20}\]`,
    ENGLISH,
    QUOTED.join('|'),
    `["“”„'‘ꞌ].*`,
    // No number is written 000, so `1,000` is one number. A list may hold codes such as [111,000].
    String.raw`(?=[1-9]\d{0,2},\d{3})(?<!\d,|\[[^\]]{0,200})\d+(?:,\d{3}){0,4},000(?![\d.]|,\d)|` +
      String.raw`(?:\d+(?:\.\d+)?|(?<![\p{L}\p{N}_\]).])\.\d+)(?:e[+-]?\d+)?`,
    String.raw`[fF](?=['‘].*['’])|[\p{L}_](?:(?!ꞌ)[\p{L}\p{M}\p{N}_])*(?:['’]\p{L}*)?`,
    String.raw`[=!]==?|<>|->|=\/=|=[<>]|[<>:+*/–-]=|&&|\|\||\*\*|\.{2,}|[^\s\u200b-\u200f\u2060\u00ad]`,
  ]
    .map((pattern) => `(${pattern})`)
    .join('|'),
  'gsu',
);

const SPELLINGS = new Map(
  Object.entries({
    '=': '== ===',
    '<>': '!= !== ≠ =/=',
    '<=': '≤ =< ⩽ ≦',
    '>=': '≥ => ⩾ ≧',
    '-': '– — − ‐ ‑',
    '-=': '–=',
    '*': '×',
    '/': '÷',
    '^': '**',
    // Word stores its own arrows as private characters of the Wingdings and Symbol fonts.
    '←': ':= ⟵ ⇐ ⬅ 🡐 🡨 \uf0df \uf0ac',
    '→': '->',
    and: '&&',
    or: '||',
    mod: '%',
  }).flatMap(([key, others]) => others.split(' ').map((other) => [other, key] as const)),
);

export const keyOf = (word: string): string => word.toLowerCase().normalize();

export function tokenise(text: string, line: number, escapes = true): Token[] {
  // Without escapes, a backslash is matched as any other symbol would be.
  return Array.from((escapes ? text : text.replaceAll('\\', '¦')).matchAll(TOKEN), (match) => {
    const written = text.slice(match.index, match.index + match[0].length);
    const kind = KINDS[match.indexOf(match[0], 1) - 1] ?? 'symbol';
    const key =
      kind === 'word' ? keyOf(written).replace('’', "'") : (SPELLINGS.get(written) ?? written);
    const column = match.index + 1;
    return { kind, text: written, key, line, column, endColumn: column + written.length };
  });
}

const ESCAPES: Record<string, string> = { n: '\n', t: '\t' };

/** `"C:\new"` names a folder, and has no new line in it. */
export const isPath = ({ text }: Token): boolean =>
  /^.[CD]:\\(?![nt][^a-z])/.test(text) && !/\\[\\"']./.test(text);

/** The text between a token's quotes. A backslash that starts no escape stands for itself. */
export function textOf(token: Token, { backslashEscapes }: Notation): string {
  return token.text
    .slice(1, -1)
    .replace(/\\([nt"'\\])/g, (written, escaped: string) =>
      backslashEscapes && !isPath(token) ? (ESCAPES[escaped] ?? escaped) : written,
    )
    .replaceAll('\u00a0', ' ')
    .normalize();
}
