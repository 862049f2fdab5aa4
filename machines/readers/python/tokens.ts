import { Brackets, type Token } from '../shared/Cursor';
import { scanner } from '../shared/scan';
import type { Range, Source } from '../shared/Source';

const scan = scanner([
  /(?<space>[ \t\f]+|\\\n)/,
  /(?<comment>#.*)/,
  /(?<newline>\n)/,
  /(?<text>[rRfFbBuU]{0,2}(?:"""(?:\\[^]|[^\\])*?"""|'''(?:\\[^]|[^\\])*?'''|"(?!"")(?:\\[^]|[^"\\\n])*"|'(?!'')(?:\\[^]|[^'\\\n])*'))/,
  /(?<name>[\p{L}_][\p{L}\p{Nd}_]*)/u,
  /(?<number>\.?\d(?:[eE][-+]|[\w.])*)/,
  /(?<sign>\*\*=?|\/\/=?|->|<<|>>|[-+*/%<>=!:]=|[-+*/%<>=&|^~@:;,.(){}[\]])/,
]);

function stopAt(source: Source, from: number): never {
  const [found = ''] = source.text.slice(from, from + 2);
  const at = { from, to: from + found.length };
  if (/["']/.test(found)) source.mistake(at, `SyntaxError: this text has no closing ${found}.`);
  if (/[“”‘’]/.test(found))
    source.mistake(at, `SyntaxError: Python needs straight quote marks, not ${found}.`);
  if (found === '!') source.mistake(at, 'SyntaxError: Python writes not, and not !.');
  if (/\s/.test(found))
    source.mistake(
      at,
      'SyntaxError: this is an unusual kind of space. Delete it, and type a plain one.',
    );
  source.puzzled(at, 'a name, a number or a sign');
}

/** Python measures a margin with tabs as 8 and as 1, and the two must agree. */
const widthsOf = (margin: string) =>
  [8, 1].map((tab) =>
    [...margin].reduce(
      (width, it) => (it === '\t' ? width + tab - (width % tab) : it === ' ' ? width + 1 : 0),
      0,
    ),
  );

/** With `within`, it reads the inside of an f-string's braces, where lines and margins do not count. */
export function tokenise(source: Source, within?: Range): Token[] {
  const text = source.text.slice(0, within?.to);
  const tokens: Token[] = [];
  const brackets = new Brackets(source);
  const margins = [[0, 0]];
  const isLineStart = () => !within && (tokens.at(-1)?.kind ?? 'newline') === 'newline';
  const mark = (kind: Token['kind'], from: number) =>
    tokens.push({ kind, text: '', from, to: from });

  function indent(token: Token): void {
    const margin =
      /^[ \t\f]*/.exec(text.slice(text.lastIndexOf('\n', token.from) + 1, token.from))?.[0] ?? '';
    const [wide = 0, narrow = 0] = widthsOf(margin);
    const order = () =>
      [wide, narrow].map((width, at) => Math.sign(width - (margins.at(-1)?.[at] ?? 0)));
    const isDeeper = order()[0] === 1;
    while (order()[0] === -1) {
      margins.pop();
      mark('dedent', token.from);
    }
    if (!isDeeper && order()[0] !== 0)
      source.mistake(token, 'IndentationError: this line does not line up with any line above it.');
    if (order()[0] !== order()[1])
      source.mistake(
        token,
        'TabError: this line is indented with a different mix of tabs and spaces from the lines above.',
      );
    if (!isDeeper) return;
    margins.push([wide, narrow]);
    mark('indent', token.from);
  }

  for (const piece of scan(text, within?.from ?? 0, (from) => stopAt(source, from))) {
    const [token, { kind, text: written }] = [piece as Token, piece];
    if (kind === 'comment' && within) source.puzzled(token, 'a value');
    if (kind === 'comment') source.addComment(token, written.slice(1));
    else if (kind === 'newline') {
      if (!within && !isLineStart() && !brackets.open[0]) mark('newline', tokens.at(-1)?.to ?? 0);
    } else {
      if (isLineStart()) indent(token);
      brackets.add(token);
      tokens.push(token);
    }
  }
  const end = tokens.at(-1)?.to ?? within?.from ?? 0;
  brackets.add({ kind: 'end', text: '', from: end, to: end });
  if (!within && !isLineStart()) mark('newline', end);
  margins.slice(1).forEach(() => mark('dedent', end));
  mark('end', end);
  return tokens;
}

const ESCAPES: Record<string, string> = {
  n: '\n',
  t: '\t',
  r: '\r',
  a: '\x07',
  b: '\b',
  f: '\f',
  v: '\v',
  '\n': '',
  '\\': '\\',
  "'": "'",
  '"': '"',
};

/** An escape that Python does not know keeps its backslash, as in a drawing of a gallows. */
export const unescaped = (text: string, at: Range, source: Source): string =>
  text.replace(
    /\\([0-7]{1,3}|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|[^])/g,
    (whole, escape: string) => {
      if (escape === 'N' && text.includes('\\N{')) source.refuse(at, 'characters given by name');
      if (/^[xuUN]$/.test(escape))
        source.mistake(
          at,
          `SyntaxError: \\${escape} begins the code of a character. For a backslash, write two.`,
        );
      if (/^[0-7]/.test(escape)) return String.fromCodePoint(parseInt(escape, 8));
      return escape.length > 1
        ? String.fromCodePoint(parseInt(escape.slice(1), 16))
        : (ESCAPES[escape] ?? whole);
    },
  );
