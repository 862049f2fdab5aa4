import { ArrowLeft, ChevronLeft, ChevronRight, UserPlus } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { RenameDialog } from '@/app/_shared/storage/RenameDialog';
import { Button } from '@/app/_shared/ui/Button';
import parts from '@/app/_shared/ui/parts.module.css';
import { tidyName } from '@/content/names';
import { hasStaleComment } from '../feedback/comment';
import { newStudent } from '../markbook/book';
import { goesBy } from '../markbook/placing';
import { isToJudge, labelsFor, type Row } from '../markbook/rows';
import {
  ActivityPicker,
  activitiesToMark,
  nextToMark,
  type Activity,
} from '../marking/ActivityPicker';
import { goTo } from '../places';
import type { OpenBook } from '../results/openBook';
import { classQuestions } from './classQuestions';
import { CommentPane } from './CommentPane';
import styles from './Desk.module.css';
import { useKeys } from './keys';
import { pageOf, useDeskPlace, WHOLE_CLASS } from './place';
import { RubricPane } from './RubricPane';
import { WholeClass } from './WholeClass';
import { WorkPane } from './WorkPane';

const KEYS = [
  ['Enter', 'next to judge'],
  ['Left Right', 'student'],
  ['Up Down', 'row'],
  ['Y N', 'yes, no'],
  ['A X', 'yes, no to the rest'],
];
const STUDENT_KEYS = [
  ['0–9', 'marks'],
  ['C', 'comment (Esc ends)'],
  ['U', 'reuse'],
  ['T', 'copy'],
  ['R', 'run'],
  ['F', 'file'],
];

/** With no class list, someone whom the teacher names is not in the book until they have a mark. */
function withOthers({ rows }: OpenBook, named: string[]): Row[] {
  return named.reduce(
    (all, name) =>
      all.some((row) => goesBy(row, name))
        ? all
        : [...all, { ...newStudent(all, name), handIns: [], marks: {} }],
    rows,
  );
}

/** The whole class's questions if there are any, and then each student. */
function pagesFor({ column }: Activity, rows: Row[]) {
  const questions = classQuestions(rows, column);
  const labels = labelsFor(rows);
  const students = rows.map((row, at) => {
    const waits = isToJudge(column, row) || hasStaleComment(row.marks[column.key]);
    return { id: pageOf(row), label: labels[at] ?? '', waits, row };
  });
  const waits = questions.some(({ isOpen }) => isOpen);
  const first = { id: WHOLE_CLASS, label: 'Questions for the whole class', waits, questions };
  return questions.length > 0 ? [first, ...students] : students;
}

/** One activity, a student at a time: their work beside the rubric and the comment. */
export function MarkingDesk({ children, ...book }: OpenBook & { children: ReactNode }) {
  const place = useDeskPlace();
  const [named, setNamed] = useState<string[]>([]);
  const [isNaming, setNaming] = useState(false);
  const top = useRef<HTMLElement>(null);
  const rows = withOthers(book, named);
  const activities = activitiesToMark(book.lessons, rows);
  const activity =
    activities.find(({ column }) => column.key === place.key) ?? nextToMark(activities, rows);
  const key = activity?.column.key ?? '';
  const pages = activity ? pagesFor(activity, rows) : [];
  const page =
    pages.find(({ id }) => id === place.page) ??
    pages.find(({ waits }) => waits) ??
    pages.find((each) => 'row' in each);
  const at = page ? pages.indexOf(page) : 0;
  const waiting = [...pages.slice(at + 1), ...pages.slice(0, at)].filter(({ waits }) => waits);
  const elsewhere = activities.find(
    ({ lesson, column }) =>
      lesson === activity?.lesson &&
      column.key !== key &&
      rows.some((row) => isToJudge(column, row)),
  );
  const left = pages.filter((each) => 'row' in each && each.waits).length;

  const show = (next?: { id: string }) => next && place.go(key, next.id);
  function carryOn(): void {
    if (waiting[0]) show(waiting[0]);
    else if (elsewhere) place.go(elsewhere.column.key, '');
    else if (!page?.waits) goTo('#results');
  }
  useKeys({
    ArrowRight: () => show(pages[at + 1]),
    ArrowLeft: () => show(pages[at - 1]),
    Enter: carryOn,
  });

  // The page that was found for the teacher must stay when it no longer waits.
  useEffect(() => {
    if (page && (page.id !== place.page || key !== place.key)) place.go(key, page.id);
  });
  useEffect(() => {
    const frame = requestAnimationFrame(() => top.current?.focus({ preventScroll: true }));
    return () => cancelAnimationFrame(frame);
  }, []);

  const isLast = waiting.length === 0 && !elsewhere;
  return (
    <section ref={top} tabIndex={-1} aria-label="Marking desk" data-desk className={styles.desk}>
      <h2 className="visually-hidden" aria-live="polite">
        {page?.label}
      </h2>
      <div className={styles.bar}>
        <Button look="quiet" onClick={() => goTo('#results')}>
          <ArrowLeft aria-hidden /> Results
        </Button>
        {activity && (
          <ActivityPicker
            activities={activities}
            chosen={activity}
            onChange={(other) => place.go(other, place.page)}
          />
        )}
        <div data-repeats className={styles.who}>
          <Button
            aria-label="Previous student"
            aria-disabled={at === 0}
            onClick={() => show(pages[at - 1])}
          >
            <ChevronLeft aria-hidden />
          </Button>
          <select
            aria-label="Student"
            value={page?.id}
            onChange={({ target }) => show({ id: target.value })}
          >
            {pages.map(({ id, label, waits }) => (
              <option key={id} value={id}>
                {label}
                {waits && ' (to judge)'}
              </option>
            ))}
          </select>
          <Button
            aria-label="Next student"
            aria-disabled={at === pages.length - 1}
            onClick={() => show(pages[at + 1])}
          >
            <ChevronRight aria-hidden />
          </Button>
        </div>
        {!book.open && (
          <Button
            look="quiet"
            aria-label="Add a student"
            title="Add a student"
            onClick={() => setNaming(true)}
          >
            <UserPlus aria-hidden />
          </Button>
        )}
        <p role="status" className={parts.quiet}>
          {left > 0 ? `${left} of ${rows.length} to judge` : 'Nobody left to judge'}
        </p>
        <Button look="primary" aria-disabled={Boolean(isLast && page?.waits)} onClick={carryOn}>
          {isLast ? 'Finish' : waiting[0] ? 'Next to judge' : 'Next activity'}
        </Button>
      </div>
      {children}
      {activity && page && 'row' in page && (
        <div key={`${key} ${page.id}`} className={styles.panes}>
          <WorkPane {...book} {...activity} row={page.row} />
          <RubricPane {...book} {...activity} row={page.row} />
          <CommentPane {...book} {...activity} row={page.row} />
        </div>
      )}
      {activity && page && 'questions' in page && (
        <WholeClass key={key} {...book} {...activity} questions={page.questions} />
      )}
      <p className={styles.keys}>
        {[...KEYS, ...(page && 'row' in page ? STUDENT_KEYS : [])].map(([keys, does]) => (
          <span key={keys}>
            <kbd>{keys}</kbd> {does}
          </span>
        ))}
      </p>
      {isNaming && (
        <RenameDialog
          title="Add a student"
          action="Add"
          name=""
          onRename={(typed) => {
            const name = tidyName(typed);
            setNamed([...named, name]);
            show({ id: pageOf(rows.find((row) => goesBy(row, name)) ?? newStudent(rows, name)) });
          }}
          onClose={() => setNaming(false)}
        />
      )}
    </section>
  );
}
