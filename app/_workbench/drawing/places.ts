/** What a press on a shape takes hold of, and where the focus goes after an edit. */
import type { Range } from '@/machines/translate/sketch/edits';
import { partAt, pathToLine, type Path, type Sketch } from '@/machines/translate/sketch/sketch';
import type { Spot } from '@/machines/translate/sketch/sketchChart';

export const holderOf = (sketch: Sketch, path: Path) => partAt(sketch, path.slice(0, -1));

export const isBranch = (sketch: Sketch, path: Path): boolean =>
  /^(if|case)$/.test(holderOf(sketch, path)?.role ?? '');

/** The first diamond of an IF stands for all of it. */
export function rangeAt(sketch: Sketch, { kind, path }: Spot): Range {
  const isWholeIf = kind === 'part' && holderOf(sketch, path)?.role === 'if' && path.at(-1) === 0;
  return { path: isWholeIf ? path.slice(0, -1) : path, count: kind === 'part' ? 1 : 0 };
}

/** The shortest run of parts in one list that holds both. */
export function rangeBetween(sketch: Sketch, a: Path, b: Path): Range {
  let depth = a.findIndex((at, level) => at !== b[level]);
  if (depth < 0 || depth >= b.length) depth = Math.min(a.length, b.length) - 1;
  if (isBranch(sketch, a.slice(0, depth + 1))) depth--;
  const [first, last] = [a[depth] ?? 0, b[depth] ?? 0];
  return { path: [...a.slice(0, depth), Math.min(first, last)], count: Math.abs(first - last) + 1 };
}

export function holds({ path, count }: Range, inner: Path): boolean {
  const [first = 0, at = -1] = [path.at(-1), inner[path.length - 1]];
  return (
    path.slice(0, -1).every((it, level) => it === inner[level]) && first <= at && at < first + count
  );
}

export const gapAfter = (path: Path): Spot => ({
  kind: 'gap',
  path: path.with(-1, (path.at(-1) ?? 0) + 1),
});

/** The shape of a part. An ELSE has none, so it gives its first arrow. */
export function spotOf(sketch: Sketch, path: Path): Spot {
  const role = partAt(sketch, path)?.role;
  if (role === 'main' || role === 'otherwise') return { kind: 'gap', path: [...path, 0] };
  return { kind: 'part', path: role === 'if' ? [...path, 0] : path };
}

export const spotAtLine = (sketch: Sketch, line: number): Spot =>
  spotOf(sketch, pathToLine(sketch, line));

/** Where a student goes on to, once a new shape has its words. */
export function spotAfterTyping(sketch: Sketch, path: Path): Spot {
  const { role, of } = partAt(sketch, path) ?? {};
  if (
    of?.kind === 'return' ||
    of?.kind === 'stop' ||
    of?.kind === 'break' ||
    of?.kind === 'continue'
  )
    return { kind: 'part', path };
  if (role === 'step' || role === 'note') return gapAfter(path);
  return { kind: role === 'case' ? 'part' : 'gap', path: [...path, 0] };
}

/** The arrow that a new line would be on, if it were typed under this one. */
export function gapAfterLine(sketch: Sketch, line: number): Spot {
  const path = pathToLine(sketch, line);
  const { role, opensTo = 0 } = partAt(sketch, path) ?? {};
  const isInside = path.length === 1 || (line <= opensTo && role !== 'case' && role !== 'if');
  return isInside
    ? { kind: 'gap', path: [...path, 0] }
    : gapAfter(isBranch(sketch, path) ? path.slice(0, -1) : path);
}

/** A shape's line, or the one before an arrow. */
export function lineAt(sketch: Sketch, { kind, path }: Spot): number {
  const part =
    partAt(sketch, kind === 'part' ? path : path.with(-1, (path.at(-1) ?? 0) - 1)) ??
    holderOf(sketch, path);
  return part?.words?.line ?? part?.first ?? 1;
}
