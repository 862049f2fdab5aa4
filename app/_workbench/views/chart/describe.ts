import type { Chart } from '@/machines/translate/chart/chart';
import { printable } from '@/machines/translate/chart/measure';
import type { Shape, ShapeKind } from '@/machines/translate/chart/shapes';

export const KIND_NAMES: Record<ShapeKind, string> = {
  terminator: 'Terminator',
  process: 'Process',
  inputOutput: 'Input or output',
  decision: 'Decision',
  subroutine: 'Subroutine',
  note: 'Comment',
  gap: 'Arrow',
};

const named = ({ caption, text }: Shape) => printable(caption ? `${caption}, ${text}` : text);

/** Each shape and its arrows in words, for a screen reader. */
export function describeShapes({ shapes, edges, isNumbered }: Chart): Map<Shape, string> {
  const words = new Map(
    shapes.map((shape) => [
      shape,
      `${KIND_NAMES[shape.kind]}: ${named(shape)}${isNumbered && shape.line ? `, line ${shape.line}` : ''}`,
    ]),
  );
  for (const { from, to, label = 'Then' } of edges) {
    words.set(from, `${words.get(from)}. ${label}: ${named(to)}`);
  }
  return words;
}
