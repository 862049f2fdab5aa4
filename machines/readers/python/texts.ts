/** Reads text in quotes. An f-string is its pieces joined, as our own is. */
import type { Expression } from '../../language/tree/syntax';
import type { Token } from '../shared/Cursor';
import { readExpressions } from './expressions';
import { formatted } from './formatting';
import type { Part, Reading } from './Reading';
import { tokenise, unescaped } from './tokens';

/** `{{`, `}}`, `{value:format}`, or a brace that is none of those. */
const BRACES =
  /\{\{|\}\}|\{((?:"[^"]*"|'[^']*'|\[[^\]{}]*\]|\([^(){}]*\)|[^{}:"'])*?)(?::([^{}]*))?\}|[{}]/g;

function readInside(r: Reading, from: number, length: number): Expression {
  const { tokens, at } = r;
  Object.assign(r, { tokens: tokenise(r.source, { from, to: from + length }), at: 0 });
  const { node } = readExpressions(r);
  if (r.peek().kind !== 'end') r.source.puzzled(r.peek(), '}');
  Object.assign(r, { tokens, at });
  return node;
}

function piecesOf(r: Reading, token: Token): (string | Expression)[] {
  const [opening = '', prefix = '', mark = ''] = /^(\w*)("""|'''|"|')/.exec(token.text) ?? [];
  if (!/^(r|f|u|rf|fr)?$/i.test(prefix)) r.source.refuse(token, `text that begins with ${prefix}`);
  const inside = token.text.slice(opening.length, -mark.length);
  const plain = (text: string) => (/r/i.test(prefix) ? text : unescaped(text, token, r.source));
  if (!/f/i.test(prefix)) return [plain(inside)];
  const pieces: (string | Expression)[] = [];
  let done = 0;
  for (const { 0: whole, 1: code, 2: spec = '', index } of inside.matchAll(BRACES)) {
    const from = token.from + opening.length + index;
    const at = { from, to: from + whole.length };
    pieces.push(plain(inside.slice(done, index)));
    done = index + whole.length;
    if (whole.length === 1 || /\\|![rsa]$|=\s*$/.test(code ?? '') || spec.includes('\\'))
      r.source.puzzled(at, 'a plain value between { and }');
    if (code === undefined) pieces.push(whole.charAt(0));
    else
      pieces.push(
        r.build.madeUp(
          at,
          r.build.call(
            at,
            [readInside(r, from + 1, code.length)],
            ([value = '']) => formatted(value, spec),
            'str',
          ),
        ),
      );
  }
  return [...pieces, plain(inside.slice(done))];
}

export function readText(r: Reading): Part {
  const first = r.peek();
  const pieces: (string | Expression)[] = [];
  while (r.peek().kind === 'text') pieces.push(...piecesOf(r, r.next()));
  const at = r.since(first);
  if (pieces.every((it) => typeof it === 'string'))
    return { ...at, node: r.build.fixed(at, pieces.join('')) };
  if (pieces.length > 400) r.source.refuse(at, 'an f-string as long as this');
  const joined = pieces
    .map((piece) =>
      typeof piece === 'string' ? r.build.madeUp(at, { kind: 'literal', value: piece }) : piece,
    )
    .reduce((left, right) =>
      r.build.madeUp(
        at,
        r.build.binary(at, '&', left, right, ([a, b]) => `${a}${b}`),
      ),
    );
  return { ...at, node: r.build.written(at, joined) };
}
