/** Words in angle brackets, such as `IF <someone has won> THEN`, are English whatever they look like. */
import type { Token } from '../lines/tokens';
import type { Expression, Span } from '../tree/syntax';
import type { Meaning } from './clause';
import { spanOf, type Cursor } from './cursor';
import { ELSE_IF, open } from './headers';

/** The words, and the expression that stands for them in the tree. */
export interface Bracketed {
  text: string;
  standIn: Expression;
}

type Make = (standIn: Expression, span: Span) => Meaning;

const HEADS: [words: string[], Make][] = [
  [
    ['if'],
    (condition, span) => open({ kind: 'if', branches: [{ condition, body: [], span }], span }),
  ],
  [ELSE_IF, (condition) => ({ role: 'elseIf', condition })],
  [['while'], (condition, span) => open({ kind: 'while', condition, body: [], span })],
  [['until'], (condition) => ({ role: 'until', test: 'until', condition })],
  [
    ['for'],
    (collection, span) =>
      open({ kind: 'forEach', item: { text: '', key: '', span }, collection, body: [], span }),
  ],
  [['case of', 'switch'], (subject, span) => open({ kind: 'case', subject, branches: [], span })],
];

const label: Make = (value) => ({ role: 'label', matches: [{ value }] });

const isEnglish = (token: Token | undefined): token is Token => token?.kind === 'english';

/** Reads one clause, if its words are in brackets. */
export function readBracketed(cursor: Cursor, mayBeLabel: boolean) {
  if (![0, 1, 2].some((ahead) => isEnglish(cursor.peek(ahead)))) return undefined;
  const start = cursor.position;
  let make = HEADS.find(([words]) => cursor.take(...words))?.[1];
  if (!make && mayBeLabel && (cursor.take('case') || cursor.peek(1)?.key === ':')) make = label;
  const token = cursor.peek();
  if (!isEnglish(token)) return void (cursor.position = start);
  cursor.next();
  if (make) cursor.take('then|do|:');
  const span = cursor.spanFrom(start);
  const standIn: Expression = {
    kind: 'literal',
    value: false,
    unreadable: true,
    span: spanOf(token),
  };
  const unread = { kind: 'unreadable', text: token.text, span } as const;
  const bracketed: Bracketed = { text: token.text.slice(1, -1).trim(), standIn };
  const meaning: Meaning = make?.(standIn, span) ?? { role: 'statement', statement: unread };
  return { meaning, bracketed, unread: make && unread };
}
