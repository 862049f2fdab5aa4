/**
 * Changes to a chart. Each rewrites only its own lines, and then reads the text again. If that is
 * not the chart that was asked for, there is no result, and the program stays as it was.
 */
import { INDENT } from '../../language/editing/typing';
import { examOf } from '../../language/print/exams';
import { printForm } from '../../language/print/lineForms';
import { withDefaultNotation } from '../../language/editing/notationChoice';
import {
  definitionLines,
  partAt,
  readSketch,
  wordsOf,
  type Part,
  type Path,
  type Role,
  type Sketch,
} from './sketch';
import { marginOf, sharesALine, unfolded } from './unfold';

/** Parts that follow each other in one list. With a `count` of 0, it is the place before `path`. */
export interface Range {
  path: Path;
  count: number;
}

/** What a chart shows, without the lines that it is written on. */
export interface Skeleton {
  role: Role;
  words: string;
  parts: Skeleton[];
}

/** Lines with no margin of their own, and the parts that they must come to. */
export interface Snippet {
  lines: string[];
  parts: Skeleton[];
}

export const skeletonOf = (sketch: Sketch, part = sketch.root): Skeleton => ({
  role: part.role,
  words: part.role === 'otherwise' ? '' : wordsOf(sketch, part),
  parts: part.parts.map((inner) => skeletonOf(sketch, inner)),
});

/** Comments are left out: one at the end of an indented block may as well be after it. */
const printed = ({ role, words, parts }: Skeleton): string =>
  role === 'note' ? '' : `${role} ${JSON.stringify(words)} (${parts.map(printed).join('')})`;

export const shows = (sketch: Sketch, wanted: Skeleton): boolean =>
  printed(skeletonOf(sketch)) === printed(wanted);

export function spliced(
  holder: Skeleton,
  { path: [at = 0, ...rest], count }: Range,
  added: Skeleton[],
): Skeleton {
  const inner = holder.parts[at];
  const parts =
    rest.length > 0 && inner
      ? holder.parts.with(at, spliced(inner, { path: rest, count }, added))
      : holder.parts.toSpliced(at, count, ...added);
  return { ...holder, parts };
}

function locate(sketch: Sketch, { path, count }: Range) {
  const holder = partAt(sketch, path.slice(0, -1)) ?? sketch.root;
  const at = path.at(-1) ?? 0;
  return { holder, at, parts: holder.parts.slice(at, at + count) };
}

export const partsIn = (sketch: Sketch, range: Range): Part[] => locate(sketch, range).parts;

/** The sketch as it is if that may do, and then with more and more room made round the range. */
function* withRoom(sketch: Sketch, range: Range): Generator<Sketch> {
  const { holder, at, parts } = locate(sketch, range);
  const isOneLine =
    holder.words?.line === holder.parts[0]?.first &&
    holder.words !== undefined &&
    holder.role !== 'repeat';
  if (!isOneLine && !sharesALine(sketch, parts)) yield sketch;
  const around = range.path.flatMap(
    (_, length) => partAt(sketch, range.path.slice(0, length)) ?? [],
  );
  const ends =
    parts.length > 0
      ? parts.flatMap(({ first, last }) => [first, last])
      : [holder.parts[at - 1]?.last ?? holder.opensTo, holder.parts[at]?.first ?? holder.last];
  const edges = isOneLine ? [holder.first, ...ends] : ends;
  const inside = parts.flatMap(({ first, last }) =>
    Array.from({ length: last - first + 1 }, (_, by) => first + by),
  );
  const neighbours = holder.parts.slice(Math.max(0, at - 1), at + range.count);
  const nearest = around.findLast(({ of }) => of) ?? holder;
  const ways = [
    () => unfolded(sketch, edges),
    () => unfolded(sketch, edges, [nearest]),
    () =>
      unfolded(
        sketch,
        [...edges, ...inside, ...around.slice(2).map(({ first }) => first)],
        [...around, ...neighbours],
      ),
  ];
  for (const way of ways) {
    const source = way();
    const roomy = source !== sketch.source && readSketch(source);
    if (roomy && shows(roomy, skeletonOf(sketch))) yield roomy;
  }
}

/** The numbers of the lines that some parts have. A routine that stands among them is not theirs. */
function lineNumbers(sketch: Sketch, { path }: Range, parts: Part[]): number[] {
  const others = path[0] === 0 && path.length > 1 ? definitionLines(sketch) : [];
  const [first, last] = [parts[0]?.first ?? 1, parts.at(-1)?.last ?? 0];
  return Array.from({ length: last - first + 1 }, (_, at) => first + at).filter(
    (line) =>
      !others.some(([from, to]) => from <= line && line <= to) &&
      (!sketch.lines[line - 1]?.trim() || parts.some((it) => it.first <= line && line <= it.last)),
  );
}

const indented = (lines: string[], margin: string) =>
  lines.map((text) => text.trim() && margin + text);

function snippetOf(sketch: Sketch, range: Range): Snippet {
  const parts = partsIn(sketch, range);
  const code = parts.find(({ role }) => role !== 'note') ?? parts[0];
  const { length } = marginOf(sketch.lines[(code?.first ?? 1) - 1]);
  const lines = lineNumbers(sketch, range, parts).map((line) => {
    const text = sketch.lines[line - 1] ?? '';
    return text.slice(Math.min(length, marginOf(text).length));
  });
  return { lines, parts: parts.map((part) => skeletonOf(sketch, part)) };
}

function marginIn({ lines, program }: Sketch, { role, first, parts }: Part, at: number): string {
  const code = (part: Part) =>
    part.role !== 'note' && part.first <= part.last && part.first !== first;
  const neighbour = parts.slice(at).find(code) ?? parts.findLast(code);
  if (role === 'program') return '';
  if (role === 'main')
    return neighbour ? marginOf(lines[neighbour.first - 1]) : program.tree.start ? INDENT : '';
  if (role === 'if') return marginOf(lines[first - 1]);
  return neighbour ? marginOf(lines[neighbour.first - 1]) : marginOf(lines[first - 1]) + INDENT;
}

/** Writes an ELSE round its first lines, in the style of its IF: with braces, a colon or small letters. */
function withElse(sketch: Sketch, path: Path, added: string[]): string {
  const { lines, program } = sketch;
  const { role, first, closer, parts } = partAt(sketch, path.slice(0, -1)) ?? sketch.root;
  const opening = parts[0] && role === 'if' ? wordsOf(sketch, parts[0]) : '';
  const word = printForm(role === 'case' ? 'otherwise' : 'else', examOf(program.tree));
  const head =
    (/^[a-z]/.test(opening) ? word.toLowerCase() : word) + (opening.endsWith(':') ? ':' : '');
  const body = indented(added, INDENT);
  if (role === 'case' || !closer || lines[closer.line - 1]?.[closer.column - 1] !== '}')
    return written(sketch, { path, count: 0 }, [head, ...body]);
  return lines
    .toSpliced(closer.line, 0, ...indented([head, '{', ...body, '}'], marginOf(lines[first - 1])))
    .join('\n');
}

function written(sketch: Sketch, range: Range, added: string[]): string {
  const { holder, at, parts } = locate(sketch, range);
  if (holder.role === 'otherwise' && !holder.words)
    return withElse(sketch, range.path.slice(0, -1), added);
  const gone = new Set(lineNumbers(sketch, range, parts));
  const [own] = parts;
  const next = holder.parts[at];
  const lastWritten =
    sketch.lines.findLastIndex(
      (text) => text.trim() && !/^\/\/ (notation|supplied|given value):/.test(text),
    ) + 1;
  const after = own
    ? own.first - 1
    : holder.role === 'program'
      ? lastWritten
      : (holder.parts[at - 1]?.last ?? (next?.words || next?.of ? next.first - 1 : holder.opensTo));
  const lines = sketch.lines.map((text, index) => (gone.has(index + 1) ? [] : [text]));
  return lines
    .toSpliced(after, 0, indented(added, marginIn(sketch, holder, at)))
    .flat()
    .join('\n');
}

/** The one way that parts are added or taken away. `make` is given the sketch once it has room. */
function replace(
  sketch: Sketch,
  range: Range,
  make: (roomy: Sketch) => Snippet,
): Sketch | undefined {
  for (const roomy of withRoom(sketch, range)) {
    const { lines, parts } = make(roomy);
    const result = readSketch(written(roomy, range, lines));
    if (shows(result, spliced(skeletonOf(roomy), range, parts))) return result;
  }
  return undefined;
}

export const insert = (sketch: Sketch, path: Path, snippet: Snippet) =>
  replace(sketch, { path, count: 0 }, () => snippet);

export const remove = (sketch: Sketch, range: Range) =>
  replace(sketch, range, () => ({ lines: [], parts: [] }));

export function copy(sketch: Sketch, range: Range): Snippet | undefined {
  const [roomy] = withRoom(sketch, range);
  return roomy && snippetOf(roomy, range);
}

/** Reads lines that stand alone, such as a new shape's. */
export function snippetFrom({ program }: Sketch, lines: string[]): Snippet {
  const alone = readSketch(withDefaultNotation(lines.join('\n'), program.tree.notation.name));
  const [main, ...routines] = skeletonOf(alone).parts;
  return { lines, parts: [...(main?.parts ?? []), ...routines] };
}

/** Where a place is once a range has gone. Nothing, for one inside the range. */
export function placeWithout({ path: from, count }: Range, to: Path): Path | undefined {
  const depth = from.length - 1;
  const [first = 0, at = 0] = [from[depth], to[depth]];
  if (
    to.length <= depth ||
    from.slice(0, depth).some((it, level) => it !== to[level]) ||
    at < first
  )
    return to;
  if (at >= first + count) return to.with(depth, at - count);
  return to.length === from.length && at === first ? to : undefined;
}

export function move(sketch: Sketch, range: Range, to: Path): Sketch | undefined {
  const [snippet, rest, place] = [
    copy(sketch, range),
    remove(sketch, range),
    placeWithout(range, to),
  ];
  return snippet && rest && place && insert(rest, place, snippet);
}

/** `block` is an opening line and a closing line. */
export function wrap(sketch: Sketch, range: Range, [opening = '', ...closing]: string[]) {
  const [empty] = snippetFrom(sketch, [opening, ...closing]).parts;
  const inside = { path: empty?.role === 'if' ? [0, 0] : [0], count: 0 };
  return (
    empty &&
    replace(sketch, range, (roomy) => {
      const { lines, parts } = snippetOf(roomy, range);
      return {
        lines: [opening, ...indented(lines, INDENT), ...closing],
        parts: [spliced(empty, inside, parts)],
      };
    })
  );
}

/** Takes a loop or a decision away, and keeps all that was in it and any comments on its own lines. */
export function unwrap(sketch: Sketch, path: Path): Sketch | undefined {
  return replace(sketch, { path, count: 1 }, (roomy) => {
    const block = partAt(roomy, path) ?? roomy.root;
    const lists = block.role === 'if' ? block.parts.map((_, at) => [...path, at]) : [path];
    const parts = lists.flatMap((list) => partAt(roomy, list)?.parts ?? []);
    const inner = lists.flatMap((list) => {
      const { length: count = 0, 0: first } = partAt(roomy, list)?.parts ?? [];
      return first
        ? { line: first.first, lines: copy(roomy, { path: [...list, 0], count })?.lines ?? [] }
        : [];
    });
    const holds = (line: number) => (part: Part) => part.first <= line && line <= part.last;
    const comments = roomy.program.tree.comments.flatMap(({ span: { line, column } }) =>
      holds(line)(block) && !parts.some(holds(line))
        ? { line, lines: [roomy.lines[line - 1]?.slice(column - 1) ?? ''] }
        : [],
    );
    return {
      lines: [...comments, ...inner].sort((a, b) => a.line - b.line).flatMap(({ lines }) => lines),
      parts: parts.map((it) => skeletonOf(roomy, it)),
    };
  });
}
