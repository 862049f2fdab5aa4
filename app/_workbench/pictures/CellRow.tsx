import { memo, use } from 'react';
import { classes } from '@/app/_shared/ui/classes';
import { spelledIn } from '@/machines/language/notations';
import { partAt, type TouchView, type ValueView } from '@/machines/trace/view';
import styles from './Cells.module.css';
import { DrawingContext, hasChanged, usageOf } from './drawing';
import type { Shape } from './shapes';

interface Props {
  shape: Shape;
  /** Its index, if it is a row of a grid. */
  row: number | undefined;
  columns: number[];
  value: ValueView;
  /** Left out if nothing in it has changed. */
  before: ValueView | undefined;
  /** Their paths end in the column. */
  touches: TouchView[];
  /** What each cell's key for flights begins with. */
  spotKey: string;
  cursor?: { column: number; id: string };
  /** The number whose bar fills its cell. */
  tallest: number;
}

const inBrief = ({ value, before, touches, ...rest }: Props) =>
  JSON.stringify([rest, touches.map(({ path, use }) => [path, use]), value.kind, before?.kind]);

const looksSame = (a: Props, b: Props) =>
  a.value === b.value && a.before === b.before && inBrief(a) === inBrief(b);

/** A step changes one row of a grid at most, and the others are not drawn again. */
export const CellRow = memo(function CellRow(props: Props) {
  const { shape, row, value, before, touches, cursor } = props;
  const { notation } = use(DrawingContext);

  function cell(column: number) {
    const at = (whole: ValueView) => partAt(whole, [column], notation.firstTextIndex);
    const [now, was] = [at(value), before && at(before)];
    const usage = usageOf(touches.filter(({ path }) => path.at(-1) === column));
    // A grid that has just been filled would be all rings.
    const isFilled = shape.rows && was?.kind === 'unset';
    const isChanged =
      was && !isFilled && now.kind !== 'hidden' && hasChanged({ value: now, before: was });
    const isCursor = cursor?.column === column;
    const words = now.kind === 'unset' ? 'no value yet' : spelledIn(notation, now.text);
    return (
      <div
        key={column}
        id={isCursor ? cursor.id : undefined}
        role="gridcell"
        aria-colindex={column - shape.columns.low + 1}
        aria-label={`${row === undefined ? '' : `${row}, `}${column}: ${words}`}
        title={words}
        data-row={row}
        data-index={column}
        data-spot={`${props.spotKey}/${column}`}
        data-use={usage}
        data-changed={isChanged || undefined}
        data-old={(usage === 'write' && isChanged && shape.label(was)) || undefined}
        className={classes(
          now.kind === 'hidden' && styles.faceDown,
          now.text === shape.background && styles.quiet,
          isCursor && styles.cursor,
        )}
      >
        {shape.tallest && now.kind === 'number' && (
          <i style={{ scale: `1 ${Math.min(now.value / props.tallest, 1)}` }} />
        )}
        {shape.rows && !usage ? shape.label(now) : <span>{shape.label(now)}</span>}
      </div>
    );
  }

  return (
    <div role="row" aria-rowindex={(row ?? 0) - (shape.rows?.low ?? 0) + 1} data-heading={row}>
      {props.columns.map(cell)}
    </div>
  );
}, looksSame);
