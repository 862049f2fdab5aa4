import { Brackets, type Token } from '../shared/Cursor';
import { scanner } from '../shared/scan';
import type { Source } from '../shared/Source';

const scan = scanner([
  /(?<space>[ \t\n\f\v]+)/,
  /(?<comment>\/\/(?:\\[ \t]*\n|.)*|\/\*[^]*?\*\/)/,
  /(?<directive>#[ \t]*ifn?def[ \t]+\w+|#[ \t]*\w*(?:[ \t]*(?:<[^>\n]*>|"[^"\n]*"))?)/,
  /(?<text>R"(?<mark>\w*)\([^]*?\)\k<mark>"|"(?:\\[^]|[^"\\\n])*"\w*)/,
  /(?<char>'(?:\\.|[^'\\\n])*'\w*)/,
  /(?<name>[A-Za-z_]\w*)/,
  /(?<number>\.?\d(?:[eE][-+]|[\w.])*)/,
  /(?<sign><<=|>>=|::|->|\+\+|--|<<|>>|&&|\|\||[-+*/%<>=!&|^]=|\/(?!\*)|[-+*%<>=!&|^~?:;,.(){}[\]])/,
]);

const IN_WORDS = new Map(Object.entries({ and: '&&', or: '||', not: '!', not_eq: '!=' }));

function stopAt(source: Source, from: number): never {
  const [found = ''] = source.text.slice(from, from + 2);
  const at = { from, to: from + found.length };
  if (found === '/') source.mistake(at, 'This comment is never closed. End it with */.');
  if (/["']/.test(found)) source.mistake(at, `This text has no closing ${found} on its line.`);
  if (/[“”‘’]/.test(found)) source.mistake(at, `C++ needs straight quote marks, not ${found}.`);
  source.puzzled(at, 'a name, a number or a sign');
}

/** Comments go to the source. A name given by `#define` is replaced, as the preprocessor would. */
export function tokenise(source: Source): Token[] {
  const { text } = source;
  const tokens: Token[] = [];
  const macros = new Map<string, Token[]>();
  let defining: { line: number; name?: Token; body: Token[] } | undefined;

  /** For each `#ifdef` that is open, whether its lines count. */
  const conditions: boolean[] = [];

  /** Gives whether the directive was one of those that choose lines. */
  function chooses(token: Token): boolean {
    const [, word, name = ''] = /^#\s*(ifn?def|else|endif)\b\s*(\w*)/.exec(token.text) ?? [];
    if (!word) return false;
    if (word.startsWith('if') && name.startsWith('_') && !/^_+WIN\d\d|linux/.test(name))
      source.refuse(token, `tests of ${name}`);
    if (!word.startsWith('if') && conditions.length === 0)
      source.mistake(token, `This #${word} has no #ifdef.`);
    if (word === 'else') conditions.push(!conditions.pop());
    else if (word === 'endif') conditions.pop();
    else conditions.push((macros.has(name) || name === '__linux__') === (word === 'ifdef'));
    return true;
  }

  function add(token: Token): void {
    if (token.kind === 'directive' && /^#\s*(if|elif)$/.test(token.text))
      source.refuse(token, token.text);
    if (token.kind === 'directive' && chooses(token)) return;
    if (conditions.includes(false)) return;
    if (defining && source.lineAt(token.from) > defining.line) defining = undefined;
    if (defining && !defining.name) {
      if (token.kind !== 'name' || text[token.to] === '(')
        source.refuse(token, 'this kind of #define');
      macros.set((defining.name = token).text, defining.body);
    } else if (/^#\s*define$/.test(token.text))
      defining = { line: source.lineAt(token.from), body: [] };
    else {
      const body = macros.get(token.text)?.map((it) => ({ ...it, from: token.from, to: token.to }));
      if (body && body.length > 100) source.refuse(token, 'a #define as long as this');
      (defining?.body ?? tokens).push(...(body ?? [token]));
    }
  }

  for (const piece of scan(text, 0, (from) => stopAt(source, from))) {
    const sign = IN_WORDS.get(piece.text);
    if (piece.kind === 'comment')
      source.addComment(piece, piece.text.replace(/^\/[/*]|\*\/$/g, ''));
    else add(sign ? { ...piece, kind: 'sign', text: sign } : (piece as Token));
  }
  const end = text.trimEnd().length;
  if (conditions.length > 0) source.mistake({ from: end, to: end }, 'An #ifdef has no #endif.');
  tokens.push({ kind: 'end', text: '', from: end, to: end });
  const brackets = new Brackets(source);
  for (const token of tokens) brackets.add(token);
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
  e: '\x1b',
  '\n': '',
};

/** What stands between the quote marks. As in g++, an unknown escape is only its second character. */
export function textOf(token: Token, source: Source): string {
  const { text } = token;
  if (text[0] === 'R') return text.slice(text.indexOf('(') + 1, text.lastIndexOf(')'));
  if (!/["']$/.test(text)) source.puzzled(token, '<< between the text and the name after it');
  return text
    .slice(1, -1)
    .replace(/\\([0-7]{1,3}|x[\da-fA-F]*|u[\da-fA-F]{4}|[^])/g, (_, escape: string) => {
      if (!/^[0-7xuU]/.test(escape)) return ESCAPES[escape] ?? escape;
      if (/^u(?!00[0-9]|d[89a-f]).{4}/i.test(escape))
        return String.fromCharCode(parseInt(escape.slice(1), 16));
      const code = escape[0] === 'x' ? parseInt(escape.slice(1), 16) : parseInt(escape, 8);
      const isPlain = code < 128 && (code > 0 || token.kind === 'char');
      return isPlain ? String.fromCharCode(code) : source.refuse(token, `\\${escape} in text`);
    });
}
