import { Pencil } from 'lucide-react';
import { useDeferredValue, useState } from 'react';
import type { ComponentProps, KeyboardEvent, ReactNode } from 'react';
import { classes } from '@/app/_shared/ui/classes';
import type { Column } from './book';
import type { Change } from './changes';
import { givingTotal, refusalOfScore, typedScore, withEdit } from './judging';
import styles from './Markbook.module.css';
import { isToJudge, labelsFor, type Row } from './rows';
import { totalOf } from './rubric';

interface Entry {
  label: string;
  score?: number;
  most: number;
  /** No score takes the teacher's back. */
  onEnter: (score?: number) => void;
}

export interface MarkCell {
  content?: ReactNode;
  title?: string;
  tone?: 'low' | 'doubtful' | 'absent';
  isTotal?: boolean;
  /** Given where a mark can be typed. */
  entry?: Entry;
}

type Signs = { isUnsure?: boolean; isTeachers?: boolean; hasNote?: boolean };

export function scoreCell(score: number | undefined, most: number, signs: Signs): MarkCell {
  const { isUnsure, isTeachers, hasNote } = signs;
  const text = `${score ?? ''}${isUnsure ? '?' : hasNote ? '*' : ''}`;
  // The number says that it is under half marks too, so the tint is only a help.
  const isLow = score !== undefined && 2 * score < most;
  return {
    content: isTeachers ? (
      <>
        {text}
        <Pencil role="img" aria-label="Your mark" />
      </>
    ) : (
      text
    ),
    tone: isUnsure ? 'doubtful' : isLow ? 'low' : undefined,
  };
}

/** A student's whole mark for one activity. */
export function totalCell(row: Row, column: Column, onChange: (change: Change) => void): MarkCell {
  const [mark, most] = [row.marks[column.key], totalOf(column)];
  const score = mark && !mark.words ? mark.score : undefined;
  const hasNote = mark?.stored.note !== undefined;
  const onEnter = (given?: number) =>
    onChange((book) => withEdit(book, row, column.key, givingTotal(given)));
  return {
    ...scoreCell(score, most, {
      isUnsure: isToJudge(column, row),
      isTeachers: mark?.isTeachers,
      hasNote,
    }),
    ...(mark?.words && { content: `${mark.words}${hasNote ? '*' : ''}` }),
    title: mark?.note,
    entry:
      most > 0 ? { label: `${column.title}, for ${row.name}`, score, most, onEnter } : undefined,
  };
}

const STEPS: Partial<Record<string, [number, number]>> = {
  ArrowDown: [1, 0],
  ArrowUp: [-1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Enter: [1, 0],
};

/** Where a key leads from a cell. Tab goes along the marks of a row, and after typing on to the next row. */
function cellAfter(cell: HTMLTableCellElement, event: KeyboardEvent, wraps: boolean) {
  const row = cell.parentElement as HTMLTableRowElement;
  const { rows } = row.parentElement as HTMLTableSectionElement;
  const by = event.shiftKey ? -1 : 1;
  if (event.key === 'Tab') {
    const all = [...((wraps ? row.parentElement : row)?.querySelectorAll('[data-entry]') ?? [])];
    return all.includes(cell) ? all[all.indexOf(cell) + by] : undefined;
  }
  const [down, across] = STEPS[event.key] ?? [];
  if (down === undefined || across === undefined) return undefined;
  const next = rows[row.sectionRowIndex + (event.key === 'Enter' ? by : down)];
  const target = next?.cells[cell.cellIndex + across];
  return target?.querySelector('button') ?? target;
}

function MarkField(props: { entry: Entry; start?: string; onDone: () => void }) {
  const { entry, start, onDone } = props;
  const held = String(entry.score ?? '');
  const [text, setText] = useState(start);
  const [refusal, setRefusal] = useState<string>();

  function save(): boolean {
    const found = text && refusalOfScore(text, entry.most);
    setRefusal(found || undefined);
    if (!found && text !== undefined) entry.onEnter(typedScore(text));
    return !found;
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    event.stopPropagation();
    const cell = event.currentTarget.closest('td');
    const leaves = /^(Enter|Tab|Escape|ArrowUp|ArrowDown)$/.test(event.key);
    if (!cell || !leaves) return;
    event.preventDefault();
    if (event.key !== 'Escape' && !save()) return;
    // The field must not save again, or at all after Escape, as it loses the focus.
    event.currentTarget.dataset.done = '';
    ((cellAfter(cell, event, true) ?? cell) as HTMLElement).focus();
    onDone();
  }

  return (
    <>
      <input
        autoFocus
        aria-label={entry.label}
        aria-invalid={refusal !== undefined}
        inputMode="decimal"
        enterKeyHint="next"
        value={text ?? held}
        onFocus={({ target }) => text === undefined && target.select()}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={onKeyDown}
        onBlur={({ target }) =>
          target !== document.activeElement && !('done' in target.dataset) && save() && onDone()
        }
      />
      {refusal && (
        <small role="alert" className={styles.refusal}>
          {refusal}
        </small>
      )}
    </>
  );
}

interface Props extends Pick<ComponentProps<'table'>, 'className' | 'style'> {
  label: string;
  rows: Row[];
  cellsOf: (row: Row) => MarkCell[];
  onOpen: (row: Row) => void;
  /** The rows of headings. */
  children: ReactNode;
}

/** These are painted first, and the rest of a large class a moment later. */
const FIRST_ROWS = 35;

/** A row for each student. Marks are typed into it as into a spreadsheet. */
export function MarkTable({ label, rows, cellsOf, onOpen, className, style, children }: Props) {
  const shown = useDeferredValue(true, false) ? rows : rows.slice(0, FIRST_ROWS);
  const labels = labelsFor(shown);
  const [typing, setTyping] = useState<{ key: string; at: number; start?: string }>();

  /** The cell that an event is in, and the mark that can be typed there. */
  function placeOf({ target }: { target: EventTarget }) {
    const cell = (target as Element).closest<HTMLTableCellElement>('tbody :is(th, td)');
    const row = cell && shown[(cell.parentElement as HTMLTableRowElement).sectionRowIndex];
    if (!cell || !row) return undefined;
    const at = cell.cellIndex - 1;
    return { cell, key: row.key, at, entry: cellsOf(row)[at]?.entry };
  }

  function onKeyDown(event: KeyboardEvent): void {
    const place = placeOf(event);
    if (!place || event.ctrlKey || event.metaKey || event.altKey) return;
    const { cell, key, at, entry } = place;
    const next = event.key !== 'Enter' && cellAfter(cell, event, false);
    if (next instanceof HTMLElement) next.focus();
    else if (entry && /^[\d.,]$/.test(event.key)) setTyping({ key, at, start: event.key });
    else if (entry && /^(Enter|F2)$/.test(event.key)) setTyping({ key, at });
    else if (entry && /^(Delete|Backspace)$/.test(event.key)) setTyping({ key, at, start: '' });
    else return;
    event.preventDefault();
  }

  function onClick(event: { target: EventTarget }): void {
    const { key, at = 0, entry } = placeOf(event) ?? {};
    if (key !== undefined && entry && !(event.target instanceof HTMLInputElement))
      setTyping({ key, at });
  }

  return (
    <div className={styles.scroller}>
      <table
        role="grid"
        aria-label={label}
        className={classes(styles.grid, className)}
        {...{ style, onKeyDown, onClick }}
      >
        <thead>{children}</thead>
        <tbody>
          {shown.map((row, place) => (
            <tr key={row.key}>
              <th scope="row">
                <button type="button" className={styles.name} onClick={() => onOpen(row)}>
                  {labels[place]}
                </button>
              </th>
              {cellsOf(row).map(({ content, title, tone, isTotal, entry }, at) => (
                <td
                  key={at}
                  tabIndex={-1}
                  title={title}
                  data-entry={entry && ''}
                  className={classes(isTotal && styles.total, tone && styles[tone])}
                >
                  {entry && typing?.key === row.key && typing.at === at ? (
                    <MarkField
                      entry={entry}
                      start={typing.start}
                      onDone={() => setTyping(undefined)}
                    />
                  ) : (
                    content
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
