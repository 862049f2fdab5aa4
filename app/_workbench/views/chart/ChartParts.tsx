/**
 * The SVG of shapes and edges. Colours are attributes, so that a downloaded file needs no style
 * sheet; the live chart overrides them from CSS.
 */
import type { Frame, PlacedShape, Point, Route } from '@/machines/translate/chart/fragment';
import { INSET, LINE_HEIGHT, TYPE_SIZES } from '@/machines/translate/chart/measure';
import type { ShapeKind } from '@/machines/translate/chart/shapes';

const PROSE = "'Inter Variable', Inter, Arial, Helvetica, sans-serif";
const CODE = "'JetBrains Mono Variable', Consolas, Menlo, 'Liberation Mono', monospace";
const INK = '#000';

export function outlineOf(kind: ShapeKind, width: number, height: number): string {
  const [x, y] = [width / 2, height / 2];
  const box = `M${-x} ${-y}H${x}V${y}H${-x}Z`;
  switch (kind) {
    case 'process':
    case 'note':
      return box;
    case 'subroutine':
      return `${box}M${INSET - x} ${-y}V${y}M${x - INSET} ${-y}V${y}`;
    case 'inputOutput':
      return `M${INSET - x} ${-y}H${x}L${x - INSET} ${y}H${-x}Z`;
    case 'decision':
      return `M0 ${-y}L${x} 0L0 ${y}L${-x} 0Z`;
    case 'gap':
    case 'terminator': {
      const radius = Math.min(y, 20);
      const arc = `A${radius} ${y} 0 0 1`;
      return `M${radius - x} ${-y}H${x - radius}${arc} ${x - radius} ${y}H${radius - x}${arc} ${radius - x} ${-y}Z`;
    }
  }
}

interface ShapeProps {
  placed: PlacedShape;
  fill?: string;
  isNumbered?: boolean;
}

export function ShapeFigure({ placed, fill = '#fff', isNumbered }: ShapeProps) {
  const { shape, x, y, width, height, lines } = placed;
  const isDiamond = shape.kind === 'decision';
  return (
    <g transform={`translate(${x} ${y})`}>
      <path
        d={outlineOf(shape.kind, width, height)}
        fill={fill}
        stroke={INK}
        strokeWidth={1.25}
        strokeDasharray={shape.kind === 'note' ? '3 3' : undefined}
      />
      {isNumbered && shape.line && (
        <text
          data-number
          x={isDiamond ? -width / 4 - 3 : INSET - width / 2}
          y={-height / (isDiamond ? 4 : 2) - 3}
          fill={INK}
          textAnchor={isDiamond ? 'end' : 'start'}
          fontFamily={PROSE}
          fontSize={TYPE_SIZES.caption}
          fontWeight={600}
        >
          {shape.line}
        </text>
      )}
      {lines.map(({ text, face }, at) => (
        <text
          key={at}
          y={(at - (lines.length - 1) / 2) * LINE_HEIGHT + 4.25}
          fill={INK}
          textAnchor="middle"
          fontFamily={face === 'code' ? CODE : PROSE}
          fontSize={TYPE_SIZES[face]}
          fontWeight={face === 'caption' ? 700 : 400}
          style={{ whiteSpace: 'pre', fontVariantLigatures: 'none' }}
        >
          {text}
        </text>
      ))}
    </g>
  );
}

function arrowhead(from: Point, { x, y }: Point): string {
  const [dx, dy] = [Math.sign(x - from.x), Math.sign(y - from.y)];
  const corner = (side: number) => `${x - dx * 8 + dy * side},${y - dy * 8 + dx * side}`;
  return `${x},${y} ${corner(4)} ${corner(-4)}`;
}

export function EdgeFigure({ route: { edge, points, label } }: { route: Route }) {
  const isArrow = edge.to.kind !== 'gap';
  return (
    <>
      <polyline
        points={points.map(({ x, y }) => `${x},${y}`).join(' ')}
        fill="none"
        stroke={INK}
        strokeWidth={1.25}
      />
      {points.map((point, at) => {
        const from = points[at - 1];
        const hasHead = from && (point.joins || (isArrow && at === points.length - 1));
        return hasHead && <polygon key={at} points={arrowhead(from, point)} fill={INK} />;
      })}
      {label && (
        <text
          x={label.x}
          y={label.y + 4}
          fill={INK}
          textAnchor="middle"
          fontFamily={PROSE}
          fontSize={TYPE_SIZES.label}
          fontWeight={600}
        >
          {label.text}
        </text>
      )}
    </>
  );
}

export function FrameFigure({ frame: { x, y, width, height, title, titleX } }: { frame: Frame }) {
  return (
    <>
      <rect {...{ x, y, width, height }} rx={10} fill="none" stroke="#777" />
      <text
        x={x + titleX}
        y={y + 16}
        fill={INK}
        fontFamily={PROSE}
        fontSize={TYPE_SIZES.label}
        fontWeight={600}
      >
        {title}
      </text>
    </>
  );
}
