import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { splitCharacters } from '@/machines/language/characters';
import type { TouchView, ValueView } from '@/machines/trace/view';
import styles from './Value.module.css';

export type Touch = Pick<TouchView, 'path' | 'use'>;

interface Props<Kind = ValueView['kind']> {
  value: ValueView & { kind: Kind };
  /** The parts that the last step used, as paths from this value. */
  touches?: Touch[];
  showsIndexes?: boolean;
}

const MOST_CHARACTERS = 60;
const MOST_CELLS = 12;

const within = (touches: Touch[], key: string | number): Touch[] =>
  touches.flatMap(({ path: [first, ...path], use }) => (first === key ? [{ path, use }] : []));

/** A write outranks a read. */
function usageOf(touches: Touch[]): Touch['use'] | undefined {
  return touches.find(({ use }) => use === 'write')?.use ?? touches[0]?.use;
}

/** The indexes to draw: all of them, or the stretch that holds the one in use. */
function indexesToShow(low: number, length: number, most: number, inUse: unknown): number[] {
  const first = typeof inUse === 'number' ? Math.floor((inUse - low) / most) * most : 0;
  return Array.from({ length: Math.min(most, length - first) }, (_, at) => low + first + at);
}

function Text({ value, touches = [], showsIndexes }: Props<'text'>) {
  if (value.value === '' || (!showsIndexes && touches.length === 0)) return value.text;
  const characters = splitCharacters(value.value.slice(0, 20_000));
  const indexes = indexesToShow(0, characters.length, MOST_CHARACTERS, touches[0]?.path[0]);
  const cells = indexes.map((index) => (
    <span key={index} data-index={index} data-use={usageOf(within(touches, index))}>
      {characters[index]}
    </span>
  ));
  const more = indexes.length < characters.length && '…';
  if (!showsIndexes) return <span className={styles.lit}>{['"', cells, more, '"']}</span>;
  return <span className={styles.indexed}>{[cells, more]}</span>;
}

/** An enumeration's member goes by its first letters, so that a grid stays small. */
function briefly(value: ValueView): string {
  if (value.kind === 'member') return value.value.slice(0, 2);
  return value.kind === 'unset' ? '' : value.kind === 'hidden' ? '?' : value.text;
}

function Grid({ value, touches = [] }: Props<'array'>) {
  const first = value.cell(value.low);
  const [rowInUse, columnInUse] = touches[0]?.path ?? [];
  const isFlat = first.kind !== 'array';
  const across = isFlat ? value : first;
  const rows = isFlat ? [0] : indexesToShow(value.low, value.length, MOST_CELLS, rowInUse);
  const columns = indexesToShow(
    across.low,
    across.length,
    MOST_CELLS,
    isFlat ? rowInUse : columnInUse,
  );
  const isPart = columns.length < across.length || (!isFlat && rows.length < value.length);

  function drawRow(index: number): ReactNode {
    const row = isFlat ? value : value.cell(index);
    const rowTouches = isFlat ? touches : within(touches, index);
    return (
      <tr key={index}>
        {!isFlat && <th scope="row">{index}</th>}
        {columns.map((column) => {
          const cell = row.kind === 'array' ? row.cell(column) : row;
          return (
            <td key={column} title={cell.text} data-use={usageOf(within(rowTouches, column))}>
              {briefly(cell)}
            </td>
          );
        })}
      </tr>
    );
  }

  return (
    <table className={styles.grid}>
      {isPart && (
        <caption>Part of {isFlat ? value.length : `${value.length} × ${across.length}`}</caption>
      )}
      <tbody>
        <tr>
          {!isFlat && <td />}
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
        {rows.map(drawRow)}
      </tbody>
    </table>
  );
}

/** Deeper than this, a record is written out on one line. */
const DEEPEST_TREE = 3;

function Tree({ value, touches = [], showsIndexes, depth }: Props<'record'> & { depth: number }) {
  return (
    <ul className={styles.tree}>
      {value.names.map((name) => {
        const field = value.field(name);
        const inside = within(touches, name.toLowerCase());
        return (
          <li key={name} className={isBulky(field) ? styles.branch : styles.leaf}>
            <span className={styles.field}>.{name}</span>{' '}
            <span
              data-use={usageOf(inside.filter(({ path }) => path.length === 0 && !isBulky(field)))}
            >
              <Value value={field} touches={inside} showsIndexes={showsIndexes} depth={depth + 1} />
            </span>
          </li>
        );
      })}
    </ul>
  );
}

export const isBulky = ({ kind }: ValueView): boolean => kind === 'array' || kind === 'record';

export function Value({ value, depth = 0, ...rest }: Props & { depth?: number }) {
  if (value.kind === 'unset') return <i className={styles.unset}>no value yet</i>;
  if (value.kind === 'hidden') {
    return (
      <span className={styles.hidden}>
        <Lock aria-hidden />
        {value.text}
      </span>
    );
  }
  if (value.kind === 'text') {
    const touches = rest.touches?.filter(({ path }) => path.length > 0);
    return <Text value={value} {...rest} touches={touches} />;
  }
  if (value.kind === 'array' && value.length > 0) return <Grid value={value} {...rest} />;
  if (value.kind === 'record' && depth < DEEPEST_TREE) {
    return <Tree value={value} depth={depth} {...rest} />;
  }
  return value.text;
}
