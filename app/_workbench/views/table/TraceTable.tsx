import { useVirtualizer } from '@tanstack/react-virtual';
import { memo, useMemo, type CSSProperties, type KeyboardEvent } from 'react';
import type { Variable } from '@/machines/analysis/scopes';
import { shorten } from '@/machines/compile/values/print';
import { spelledIn } from '@/machines/language/notations';
import type { Step } from '@/machines/trace/replay';
import type { Trace } from '@/machines/trace/trace';
import { viewChanges } from '@/machines/trace/view';
import { classes } from '@/app/_shared/ui/classes';
import { keepInSight, useFollow } from '../../useFollow';
import type { ViewProps } from '../view';
import styles from './TraceTable.module.css';

/** Browsers cap an element's height, so a longer run is shown a stretch at a time. */
const MOST_ROWS = 300_000;
const MOST_COLUMNS = 8;

interface RowProps {
  trace: Trace;
  /** Redraws the row when a new future replaces it. */
  branch: number;
  number: number;
  when: 'past' | 'now' | 'future';
  revealed: boolean;
  columns: Variable[];
  top: number;
}

/** Which way the step went, where it had a choice or left its routine. */
function turnOf({ exit, state, next }: Step): string[] {
  if (exit === 'call') return [`calls ${next?.scope.routine?.name.text}`];
  if (exit === 'return') return [`leaves ${state.scope.routine?.name.text}`];
  if (exit !== 'yes' && exit !== 'no') return [];
  if (state.work.kind === 'count') return exit === 'no' ? ['loop ends'] : [];
  return [`condition ${exit === 'yes' ? 'TRUE' : 'FALSE'}`];
}

/** A row's text: each variable that has a column, then the rest that was set, then what was printed. */
function cellsOf(trace: Trace, step: Step | undefined, revealed: boolean, columns: Variable[]) {
  const changes = step ? viewChanges(step, revealed) : [];
  const ownColumn = (variable: Variable) =>
    changes.findLast((change) => change.variable === variable && change.name === variable.name);
  const spelled = (text = '') => spelledIn(trace.program.tree.notation, text);
  const others = changes
    .filter((change) => !columns.includes(change.variable) || ownColumn(change.variable) !== change)
    .map(({ name, after }) => `${name} = ${spelled(after.text)}`);
  const printed = step?.after.said?.flatMap(({ kind, text }) => (kind === 'output' ? [text] : []));
  return [
    ...columns.map((variable) => spelled(ownColumn(variable)?.after.text)),
    [...(step ? turnOf(step) : []), ...others].join(', '),
    shorten(printed?.join(' ') ?? '', 200),
  ];
}

const Row = memo(function Row({ trace, number, when, revealed, columns, top }: RowProps) {
  // A step still to come shows no values: they could give the game away.
  const cells = cellsOf(
    trace,
    when === 'future' ? undefined : trace.step(number),
    revealed,
    columns,
  );
  const cell = (text = '', key?: number) => (
    <div key={key} role="cell" title={text.length > 12 ? text : undefined}>
      {text}
    </div>
  );

  return (
    <div
      role="row"
      aria-rowindex={number + 1}
      data-step={number}
      data-when={when}
      className={classes(
        styles.row,
        cells.at(-1) === '' && styles.setsOnly,
        cells.at(-2) === '' && styles.printsOnly,
      )}
      style={{ top }}
    >
      <div role="rowheader">{number}</div>
      {cell(String(trace.stateAt(number - 1)?.span.line))}
      {cells.map(cell)}
    </div>
  );
});

export default function TraceTable(props: ViewProps) {
  const { trace, moment, stretch, isWide, onSeek } = props;
  const rowHeight = props.projector ? 34 : 24;
  const { position, revealed } = moment;
  const skipped = Math.max(
    stretch.from,
    Math.ceil((position - MOST_ROWS) / (MOST_ROWS / 2)) * (MOST_ROWS / 2),
  );
  const last = Math.min(trace.length, stretch.to);
  const columns = useMemo(() => {
    const simple = [...trace.program.names.globals.variables.values()].filter(
      ({ isConstant, type }) => !isConstant && (type?.kind ?? 'scalar') === 'scalar',
    );
    return isWide ? simple.slice(0, MOST_COLUMNS) : [];
  }, [trace, isWide]);

  const count = Math.min(last - skipped, MOST_ROWS);
  const current = position - skipped - 1;
  const box = useFollow(current, props.isRunning, (element) =>
    keepInSight(element, (current + 1) * rowHeight, rowHeight),
  );
  // eslint-disable-next-line react-hooks/incompatible-library -- Nothing that it gives is memoised.
  const rows = useVirtualizer({
    count,
    getScrollElement: () => box.current,
    estimateSize: () => rowHeight,
    initialOffset: Math.max(current - 4, 0) * rowHeight,
    paddingStart: rowHeight,
  });
  const indexes = rows.getVirtualItems().map(({ index }) => index);

  function moveByKey(event: KeyboardEvent): void {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onSeek(position + by);
  }

  // In the wide table, a column is as wide as its longest value in sight, so that none is cut short.
  const inSight = (isWide ? indexes : [])
    .filter((index) => index <= current)
    .map((index) => cellsOf(trace, trace.step(skipped + index + 1), revealed, columns));
  const longest = (at: number) => Math.max(0, ...inSight.map((cells) => cells.at(at)?.length ?? 0));
  const widths = columns.map(
    ({ name }, at) => `minmax(${Math.max(name.length, longest(at), 4) + 1}ch, 1fr)`,
  );
  const look = {
    '--row': `${rowHeight}px`,
    '--variables': widths.join(' ') || ' ',
    '--rest': `${Math.max(longest(-1), longest(-2), 17) - 7}ch`,
  };

  return (
    <div
      ref={box}
      role="table"
      aria-label="Trace table. Up and Down move through the run."
      aria-rowcount={last + 1}
      tabIndex={0}
      className={styles.table}
      style={look as CSSProperties}
      onKeyDown={moveByKey}
      onClick={({ target }) => {
        const step = (target as Element).closest<HTMLElement>('[data-step]')?.dataset.step;
        if (step) onSeek(Number(step));
      }}
    >
      <div role="rowgroup" className={styles.body} style={{ height: (count + 1) * rowHeight }}>
        <div role="row" aria-rowindex={1} className={styles.head}>
          {[
            'Moment',
            'Line',
            ...columns.map(({ name }) => name),
            isWide ? 'Other' : 'Variables',
            'Output',
          ].map((name, at) => (
            <div key={at} role="columnheader">
              {name}
            </div>
          ))}
        </div>
        {indexes.map((index) => {
          const number = skipped + index + 1;
          return (
            <Row
              key={number}
              trace={trace}
              branch={trace.branch}
              number={number}
              when={number === position ? 'now' : number < position ? 'past' : 'future'}
              revealed={revealed}
              columns={columns}
              top={(index + 1) * rowHeight}
            />
          );
        })}
      </div>
    </div>
  );
}
