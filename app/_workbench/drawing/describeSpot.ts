import { printable } from '@/machines/translate/chart/measure';
import type { Shape } from '@/machines/translate/chart/shapes';
import { partAt, type Path, type Sketch } from '@/machines/translate/sketch/sketch';
import { idOf, type SketchChart } from '@/machines/translate/sketch/sketchChart';
import { KIND_NAMES } from '../views/chart/describe';
import { spotOf } from './places';

const BLOCK_NAMES: Record<string, string | undefined> = {
  if: 'decision',
  case: 'choice',
  while: 'loop',
  for: 'loop',
  repeat: 'loop',
};

/** What each shape is, and where each arrow lies, for a screen reader. */
export function describeSpots(sketch: Sketch, { shapes, spots }: SketchChart): Map<Shape, string> {
  const texts = new Map(shapes.map(({ id, text }) => [id, printable(text)]));
  const textAt = (path: Path) => texts.get(idOf(spotOf(sketch, path))) ?? '';

  function placeOf(path: Path): string {
    const [list, at = 0] = [path.slice(0, -1), path.at(-1)];
    const block = BLOCK_NAMES[partAt(sketch, [...list, at - 1])?.role ?? ''];
    if (at > 0) return `after ${block ? `the ${block} ` : ''}${textAt([...list, at - 1])}`;
    const role = partAt(sketch, list)?.role;
    if (role === 'branch') return `on the Yes side of ${textAt(list)}`;
    if (role === 'otherwise')
      return `on the No side of ${textAt(list.with(-1, (list.at(-1) ?? 1) - 1))}`;
    return list.length > 1 ? `inside the loop ${textAt(list)}` : 'at the start';
  }

  return new Map(
    [...spots].map(([shape, { kind, path }]) => {
      if (kind === 'gap') return [shape, placeOf(path)];
      if (kind === 'branch') return [shape, shape.text];
      const block = kind === 'part' && BLOCK_NAMES[partAt(sketch, path)?.role ?? ''];
      const name = block
        ? block.replace(/./, (first) => first.toUpperCase())
        : KIND_NAMES[shape.kind];
      const { of } = (block === 'loop' && partAt(sketch, path)) || {};
      const way =
        of &&
        (of.kind === 'repeat' && of.test === 'until' ? 'Yes leaves the loop' : 'Yes goes round');
      const about = [way, shape.caption, shape.line && `line ${shape.line}`].filter(Boolean);
      return [shape, [`${name}: ${printable(shape.text)}`, ...about].join(', ')];
    }),
  );
}
