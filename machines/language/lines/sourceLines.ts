import { ADDED_COMMENT } from '../notationComment';
import type { Comment } from '../tree/syntax';
import { keyOf, tokenise, type Token } from './tokens';
import { ASK, READ, SHOW } from '../clauses/verbs';

/** A line that holds code, with any lines that it runs on to. */
export interface SourceLine {
  tokens: Token[];
  margin: string;
  indent: number;
  /** Whether it was joined from several lines, or had quote marks taken off a name. */
  isRepaired?: boolean;
}

const FENCE = /^\s*(?:```+|~~~+)\s*(\w*)[^`]*$/;

/** In Markdown, only the fenced lines are code: those marked as pseudocode, if any are. */
function fencedLines(texts: string[]): Set<number> | undefined {
  const blocks: { rank: number; lines: number[] }[] = [];
  let inside = false;
  texts.forEach((text, index) => {
    const language = text.length < 200 ? FENCE.exec(text)?.[1] : undefined;
    if (language === undefined) {
      if (inside && text.replace(ADDED_COMMENT, '').trim()) blocks.at(-1)?.lines.push(index);
    } else if ((inside = !inside)) {
      const rank = /^pseudo/i.test(language) ? 2 : +/^(|te?xt|plain\w*)$/i.test(language);
      blocks.push({ rank, lines: [] });
    }
  });
  const best = Math.max(...blocks.map(({ rank }) => rank));
  const lines = blocks.flatMap((block) => (block.rank === best ? block.lines : []));
  return lines.length > 0 ? new Set(lines) : undefined;
}

export const NUMBERED = /^\s*\d+(?:\.\d+)*[.):]?(?=\s|$|(?<=[.)])\p{L})/u;
const MARKED =
  /^\s*(?:(?:\d+(?:\.\d+)*|[a-z]|[ivx]+)[.)](?=\s)|[•◦▪·*-](?=\s)|step \d+ ?[:.]|todo:)/i;

/** Markdown's bold, round the words that begin a line. */
const BOLD = /(?<=^\s{0,80})\*\*(\p{L}[^*]{0,40})\*\*/u;

function widthOf(margin: string, tab = 4): number {
  let width = 0;
  for (const space of margin) width += space === '\t' ? tab - (width % tab) : 1;
  return width;
}

const spacesIn = (text: string) => text.replace(/[\ufeff\u200b]|\S/g, '').replace(/[^\t]/g, ' ');

/** Sets each line's indentation. A line number counts as space only if that lines the code up. */
function measure(lines: SourceLine[], texts: string[]): void {
  const heads = lines.map(({ tokens: [first] }) =>
    (texts[(first?.line ?? 1) - 1] ?? '').slice(0, (first?.column ?? 1) - 1),
  );
  const without = heads.map((head) => spacesIn(head.replace(/\S+(?: \d+\S*)?\s?/, '')));
  const blanked = heads.map((head) => spacesIn(head.replace(/\S/g, ' ')));
  const variety = (margins: string[]) => new Set(margins.map((it) => widthOf(it))).size;
  const margins = variety(blanked) < variety(without) ? blanked : without;
  const spaced = margins.filter((margin) => margin && !margin.includes('\t'));
  const tab = spaced.length > 0 && spaced.every((margin) => margin.length % 8 === 0) ? 8 : 4;
  lines.forEach((line, index) => {
    line.margin = margins[index] ?? '';
    line.indent = widthOf(line.margin, tab);
  });
}

const BEGINS_LINE = new RegExp(
  `^\\s*(${SHOW}|${READ}|${ASK}|set|let|if|else|while|until|end\\w*)\\b`,
  'i',
);

/** The rest of a quoted message that email or a narrow window wrapped on to the next line. */
function endOfText(token: Token, next = ''): string | undefined {
  if (token.kind !== 'unclosedText' || !/^["“]/.test(token.text)) return undefined;
  // A quote mark before a letter opens text: `OUTPUT "Hello` is another line with the same slip.
  const [end] = /^[^"“”]*["”](?!\p{L})/u.exec(next) ?? [];
  const closes = end && next.split(/["“”]/).length % 2 === 0 && !/^\s*(\/\/|#)/.test(next);

  return closes ? end : undefined;
}

/** After `save it as 'total'`, `'total'` is a name wherever it stands. */
function unquoteNames(lines: SourceLine[]): void {
  const isQuoted = ({ text }: Token) => /^['‘]\w+['’]$/.test(text);
  const nameIn = ({ text }: Token) => keyOf(text.slice(1, -1));
  const names = new Set(
    lines.flatMap(({ tokens }) => {
      const [verb, as, name] = tokens.slice(-3);
      const isStored =
        tokens.length > 3 &&
        /^(save|store|it|variable) (as|in|called|named)$/.test(`${verb?.key} ${as?.key}`);
      return isStored && name && isQuoted(name) ? [nameIn(name)] : [];
    }),
  );
  for (const line of lines) {
    for (const token of line.tokens) {
      if (!isQuoted(token) || !names.has(nameIn(token))) continue;
      Object.assign(token, { kind: 'word', key: nameIn(token), text: token.text.slice(1, -1) });
      line.isRepaired = true;
    }
  }
}

function runsOn(line: SourceLine, next: SourceLine, hasCase: boolean): boolean {
  const last = line.tokens.at(-1)?.key ?? '';
  const first = next.tokens[0]?.key ?? '';
  if (next.tokens.some(({ kind }) => kind === 'english')) return false;
  // `> 25 : OUTPUT "hot"` is a label.
  if (hasCase && /^[<>]/.test(first) && next.tokens.some(({ key }) => key === ':')) return false;
  if (/^(and|or|[+&)\]]|[<>]=?|<>)$/.test(first)) return true;
  if (/^([<>]=?|<>|between|than)$/.test(last) && !BEGINS_LINE.test(first)) return true;
  if (/^(if|else|while)$/.test(line.tokens[0]?.key ?? '') && last === ',') return false;
  return /^(and|or|[+&,([])$/.test(last) && (next.indent > line.indent || /^[[("\d]/.test(first));
}

/** Takes the code out of a text: not its comments, line numbers, bullets or Markdown. */
export function readSource(
  texts: string[],
  escapes = true,
): { lines: SourceLine[]; comments: Comment[] } {
  const found: SourceLine[] = [];
  const comments: Comment[] = [];
  const fenced = fencedLines(texts);
  const code = texts.filter(
    (text, index) => (fenced?.has(index) ?? true) && /^\s*[^\s#/]/.test(text),
  );
  const numbers = code.filter((text) => NUMBERED.test(text));
  // CASE labels are numbers too, but a program never begins with one.
  const hasCase = code.some((text) => /^\s*(case|casewhere|switch)\b/i.test(text));
  const isNumbered = numbers.length * 2 > code.length && !hasCase;
  let commentEnd: string | undefined;
  let wrapped: string | undefined;

  texts.forEach((text, index) => {
    const line = index + 1;
    const comment = (from: number, to: number, trailing: boolean) => {
      const words = text
        .slice(from, to)
        .replace(/^\s*(\/\/+|#+|\/\*+|"""|''')|(\*\/|"""|''')$/g, '');
      const column = from + 1 + Math.max(0, text.slice(from, to).search(/\S/));
      comments.push({ span: { line, column, endColumn: to + 1 }, text: words.trim(), trailing });
    };
    if (!text.trim() || (text.length < 200 && FENCE.test(text))) return;
    if ((fenced && !fenced.has(index)) || (!wrapped && /^\s*(?:[-=*_]{3}|-- |<!--)/.test(text))) {
      return comment(0, text.length, false);
    }
    let skip = 0;
    const quotes = commentEnd || wrapped ? undefined : /^\s*("""|''')/.exec(text);
    commentEnd ??= quotes?.[1];
    if (commentEnd) {
      const end = text.indexOf(commentEnd, quotes?.[0].length);
      skip = end < 0 ? text.length : end + commentEnd.length;
      if (end >= 0) commentEnd = undefined;
      comment(0, skip, false);
    } else
      skip =
        (wrapped ?? ((isNumbered && NUMBERED.exec(text)) || MARKED.exec(text))?.[0])?.length ?? 0;

    const above = wrapped ? found.at(-1) : undefined;
    const tokens = above?.tokens ?? [];
    const rest = text.slice(skip).replace(BOLD, '  $1  ');
    wrapped = undefined;
    for (const token of tokenise(' '.repeat(skip) + rest, line, escapes)) {
      wrapped = endOfText(token, texts[index + 1]);
      if (wrapped) {
        token.kind = 'text';
        token.text = `${token.text.trimEnd()} ${wrapped.trimStart()}`;
      }
      if (token.kind !== 'comment') {
        if (token.key !== '{') tokens.push(token);
        continue;
      }
      comment(token.column - 1, token.endColumn - 1, tokens.length > 0);
      if (token.text.startsWith('/*') && !token.text.endsWith('*/')) commentEnd = '*/';
    }
    if (tokens.length > 1 && /^[.;]$/.test(tokens.at(-1)?.key ?? '')) tokens.pop();
    if (above) above.isRepaired = true;
    else if (tokens.length > 0) found.push({ tokens, margin: '', indent: 0 });
  });

  measure(found, texts);
  const lines: SourceLine[] = [];
  for (const line of found) {
    const last = lines.at(-1);
    if (!last || !runsOn(last, line, hasCase)) lines.push(line);
    else {
      for (const token of line.tokens) last.tokens.push(token);
      last.isRepaired = true;
    }
  }
  unquoteNames(lines);
  return { lines, comments };
}
