import {
  use,
  useId,
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  type RefObject,
} from 'react';
import { classes } from '@/app/_shared/ui/classes';
import { spelledIn } from '@/machines/language/notations';
import { partAt } from '@/machines/trace/view';
import { CellRow } from './CellRow';
import styles from './Cells.module.css';
import { DrawingContext, inside, keyOf, usageOf, type Part } from './drawing';
import { isLost, offsetOf, Pointers } from './Pointers';
import { allOf, ONE_ROW, type Axis, type Shape } from './shapes';
import { useKeptInSight } from './useKeptInSight';

const MOVES = new Map<string, [down: number, across: number]>([
  ['ArrowUp', [-1, 0]],
  ['ArrowDown', [1, 0]],
  ['ArrowLeft', [0, -1]],
  ['ArrowRight', [0, 1]],
  ['Home', [0, -Infinity]],
  ['End', [0, Infinity]],
]);

const within = ({ low, length }: Axis, index: number) =>
  Math.min(Math.max(index, low), low + length - 1);

interface Props extends Part {
  shape: Shape;
  /** Given where there are too many to draw them all. */
  inSight?: { box: RefObject<HTMLDivElement | null>; columns: number[]; rows: number[] };
}

/** A row of tiles or cells, or a grid. It is one tab stop, and the arrow keys move inside it. */
export function Cells({ shape, inSight, ...part }: Props) {
  const { name, spot, value, before } = part;
  const { columns, rows = ONE_ROW, width, height } = shape;
  const { notation, onPress } = use(DrawingContext);
  const id = useId();
  const ownBox = useRef<HTMLDivElement>(null);
  const {
    box = ownBox,
    columns: shownColumns = allOf(columns),
    rows: shownRows = allOf(rows),
  } = inSight ?? {};
  const [chosen, setCursor] = useState<[row: number, column: number]>();
  const [hasKeys, setHasKeys] = useState(false);
  // The bars keep their scale while the largest number is out of the row, as in a swap.
  const [tallest, setTallest] = useState(0);
  if ((shape.tallest ?? 0) > tallest) setTallest(shape.tallest ?? 0);
  const cursor: typeof chosen = hasKeys
    ? [within(rows, chosen?.[0] ?? -Infinity), within(columns, chosen?.[1] ?? -Infinity)]
    : undefined;
  const depth = spot.path.length;
  const pathTo = (row: number, column: number) => (shape.rows ? [row, column] : [column]);
  const touches = part.touches.map((touch) => ({ ...touch, path: touch.path.slice(depth) }));
  const pointersAt = (axis: number) =>
    part.pointers.filter(({ holder }) => holder.path.length === depth + axis);
  const [below, beside] = shape.rows ? [pointersAt(1), pointersAt(0)] : [pointersAt(0), []];

  const touched =
    (touches.find(({ use }) => use === 'write') ?? touches[0])?.path.map(Number) ?? [];
  const isFallen = below.some(isLost) && touches.length > 0;
  const pointed = isFallen
    ? Infinity
    : below[0] && !isLost(below[0])
      ? columns.low + offsetOf(below[0], columns)
      : undefined;
  const [rowInUse, columnInUse = pointed] =
    cursor ?? (shape.rows ? touched : [undefined, touched[0]]);
  useKeptInSight(box, columns, true, columnInUse);
  useKeptInSight(box, rows, false, rowInUse);

  function press(row: number, column: number): void {
    const path = pathTo(row, column);
    onPress?.(`${name}[${path.join(', ')}]`, inside(spot, ...path));
  }

  function moveByKey(event: KeyboardEvent): void {
    const move = MOVES.get(event.key);
    if (!cursor || event.shiftKey || event.ctrlKey || event.metaKey) return;
    if (move) setCursor([within(rows, cursor[0] + move[0]), within(columns, cursor[1] + move[1])]);
    else if (event.key === 'Enter' || event.key === ' ') press(...cursor);
    else return;
    event.preventDefault();
  }

  function pressCell({ target }: MouseEvent): void {
    const { row = 0, index } =
      (target as Element).closest<HTMLElement>('[role=gridcell]')?.dataset ?? {};
    if (index) press(Number(row), Number(index));
  }

  function drawRow(row: number) {
    const path = shape.rows ? [row] : [];
    const [now, was] = [partAt(value, path, 0), partAt(before, path, 0)];
    const isOwn = (touch: { path: unknown[] }) =>
      touch.path.length === path.length + 1 && (!shape.rows || touch.path[0] === row);
    return (
      <CellRow
        key={row}
        {...{ shape, tallest }}
        row={shape.rows && row}
        columns={shownColumns}
        value={now}
        before={was === now || was.kind === 'unset' ? undefined : was}
        touches={touches.filter(isOwn)}
        spotKey={keyOf(inside(spot, ...path))}
        cursor={cursor?.[0] === row ? { column: cursor[1], id } : undefined}
      />
    );
  }

  const isOpenEnded = value.kind === 'text' && value.mayGoOn;
  const hasLost = below.some(isLost);
  const layout = {
    // A word's tiles narrow a little, so that the whole of it is in sight.
    '--width':
      value.kind === 'text' && !inSight
        ? `clamp(1.25em, (100cqw - 7em) / ${columns.length}, ${width}em)`
        : `${width}em`,
    '--height': `${height}em`,
    '--columns': columns.length,
    '--rows': rows.length,
    '--first-column': (shownColumns[0] ?? columns.low) - columns.low,
    '--first-row': (shownRows[0] ?? rows.low) - rows.low,
    '--heading': shape.rows ? `${String(rows.low + rows.length - 1).length * 0.5 + 0.7}em` : '0em',
  };
  const whole = usageOf(touches.filter(({ path }) => path.length === 0));

  return (
    <div
      ref={box}
      data-spot={keyOf(spot)}
      data-use={whole}
      style={layout as CSSProperties}
      className={classes(
        styles.cells,
        shape.rows ? styles.grid : styles.row,
        !shape.rows && below.length > 0 && styles.pointed,
        shape.rows && (rows.length > 10 || columns.length * width > 18) && styles.large,
        isOpenEnded && styles.openEnded,
        onPress && styles.pressable,
      )}
    >
      <span data-value hidden>
        {value.kind === 'text' && spelledIn(notation, value.text)}
      </span>
      <div aria-hidden className={styles.indexes}>
        {shownColumns.map((column) => (
          <span key={column}>
            <b>{column}</b>
          </span>
        ))}
      </div>
      <div className={styles.body}>
        <div
          role="grid"
          tabIndex={0}
          aria-label={name}
          aria-rowcount={rows.length}
          aria-colcount={columns.length}
          aria-activedescendant={cursor && id}
          onClick={pressCell}
          onKeyDown={moveByKey}
          // After a click, the arrow keys still step through the program.
          onFocus={({ target }) => setHasKeys(target.matches(':focus-visible'))}
          onBlur={() => setHasKeys(false)}
        >
          {shownRows.map(drawRow)}
        </div>
        {isOpenEnded && (
          <span role="img" aria-label="The rest is hidden" className={styles.rest}>
            …
          </span>
        )}
        {hasLost && <span className={styles.beyond}>NOT_FOUND</span>}
        <Pointers pointers={beside} axis={rows} isBeside />
      </div>
      <Pointers pointers={below} axis={columns} />
    </div>
  );
}
