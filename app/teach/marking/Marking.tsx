import { useEffect, useMemo, useState } from 'react';
import { useCollection } from '@/app/_shared/storage/useCollection';
import { Button } from '@/app/_shared/ui/Button';
import { Notice } from '@/app/_shared/ui/Notice';
import parts from '@/app/_shared/ui/parts.module.css';
import { draftAddress } from '@/content/drafts';
import { counted } from '@/content/words/entries';
import { takeNotes } from '@/machines/checks/assignments/notes';
import type { Library } from '../library';
import {
  withoutHandIns,
  withStudent,
  type Book,
  type ListedStudent,
  type MarkedHandIn,
} from '../markbook/book';
import { ClassBar } from '../markbook/ClassBar';
import { Doubts } from '../markbook/Doubts';
import { keptClasses } from '../markbook/keptClasses';
import { Markbook } from '../markbook/Markbook';
import { bookOf, placeInClass } from '../markbook/placing';
import { handInId, type Arrival } from './classMarks';
import { ExerciseMarks } from './ExerciseMarks';
import { Intake } from './Intake';
import { NotCounted } from './NotCounted';
import { averagePercent } from './report';
import { useArrivals } from './useArrivals';
import { useMarks } from './useMarks';

function summaryOf(handIns: MarkedHandIn[], leftOut: number, uncheckedCount: number): string {
  const shares = handIns.flatMap(({ entries }) => {
    const total = entries.reduce((sum, { column }) => sum + column.total, 0);
    const score = entries.reduce((sum, { mark }) => sum + (mark?.score ?? 0), 0);
    return total > 0 ? { marks: { score, total } } : [];
  });
  const average = shares.length > 0 ? `, averaging ${averagePercent(shares)}%` : '';
  return [
    handIns.length > 0 && `${counted(handIns.length, 'result')} marked${average}.`,
    leftOut > 0 && `${leftOut} not counted.`,
    uncheckedCount > 0 && `Checking ${counted(uncheckedCount, 'program')}…`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function Marking({ library }: { library: Library }) {
  const { open } = useCollection(keptClasses);
  const classId = open?.id;
  const { arrivals, refusal, addFiles, addText, replace } = useArrivals(classId);
  // With a class open, results that came for another class, or for none, stay out of it.
  const shown = useMemo(
    () => arrivals.filter((each) => classId === undefined || each.classId === classId),
    [arrivals, classId],
  );
  const others = arrivals.length - shown.length;
  const { groups, flags, handIns, jobs, uncheckedCount } = useMarks(shown, library);
  const { book, doubts } = useMemo(
    () => (open ? placeInClass(open.data, handIns) : { book: bookOf(handIns), doubts: [] }),
    [open, handIns],
  );
  useEffect(() => {
    if (open && book !== open.data) keptClasses.edit(open.id, book);
  }, [open, book]);

  const [removal, setRemoval] = useState<{
    what: string;
    undo: () => void;
    from: Arrival[];
    classId?: string;
    book?: Book;
  }>();
  // Undo would throw away anything that has changed since.
  const canUndo =
    removal?.from === arrivals && removal.classId === classId && removal.book === open?.data;

  function remove(what: string, goes: (arrival: Arrival) => boolean, changed = open?.data): void {
    const from = arrivals.filter((each) => !(shown.includes(each) && goes(each)));
    replace(from);
    if (open && changed && changed !== open.data) keptClasses.edit(open.id, changed);
    function undo(): void {
      replace(arrivals);
      if (open) keptClasses.edit(open.id, open.data);
    }
    setRemoval({ what, undo, from, classId, book: changed });
  }

  const isAmong = (ids: string[]) => (each: Arrival) =>
    'result' in each && ids.includes(handInId(each.result));
  const removeHandIns = (ids: string[]) =>
    remove('The result was removed.', isAmong(ids), open && withoutHandIns(book, ids));

  function changeStudent(at: number, student: ListedStudent | undefined): void {
    const changed = withStudent(book, at, student);
    const before = book.students[at];
    if (student && open) keptClasses.edit(open.id, changed);
    else if (before) remove(`${before.name} was removed.`, isAmong(before.handIns), changed);
  }

  const moveTo = (id: string) => replace(arrivals.map((each) => ({ ...each, classId: id })));
  const programs = new Map(
    jobs.map(({ key, program, assignment }) => {
      const draft = {
        ...takeNotes(program),
        board: assignment.board,
        assignment,
        isAssignment: true,
      };
      return [key, () => draftAddress({ name: assignment.title, draft })];
    }),
  );

  return (
    <div className={parts.stack}>
      <section aria-labelledby="results" className={parts.card}>
        <div className={parts.row}>
          <h2 id="results" className={parts.heading}>
            Mark the results
          </h2>
          <p role="status">{summaryOf(handIns, flags.length, uncheckedCount)}</p>
          {shown.length > 0 && (
            <Button
              onClick={() =>
                remove(
                  `The results were cleared.${open ? ` ${open.name} keeps its marks.` : ''}`,
                  () => true,
                )
              }
            >
              Clear
            </Button>
          )}
        </div>
        <ClassBar
          onCreated={(id) =>
            replace(arrivals.map((each) => ({ ...each, classId: each.classId ?? id })))
          }
          onDeleted={(id) => replace(arrivals.filter((each) => each.classId !== id))}
        />
        <Intake onFiles={addFiles} onText={addText} />
        {refusal && <Notice tone="problem">{refusal}</Notice>}
        {canUndo && (
          <Notice actions={<Button onClick={removal.undo}>Undo</Button>}>{removal.what}</Notice>
        )}
        {open && others > 0 && (
          <Notice actions={<Button onClick={() => moveTo(open.id)}>Add to {open.name}</Button>}>
            This tab also has {counted(others, 'result')} that you did not add to this class.
          </Notice>
        )}
        {flags.length > 0 && (
          <NotCounted
            flags={flags}
            onRemove={(arrival) => remove('It was removed.', (each) => each === arrival)}
          />
        )}
      </section>
      {(open || book.columns.length > 1 || (handIns.length > 0 && groups.length === 0)) && (
        <Markbook
          key={classId}
          name={open?.name}
          savedAt={open?.savedAt}
          waiting={doubts.length + uncheckedCount}
          {...{ book, programs }}
          onChangeStudent={changeStudent}
          onRemove={removeHandIns}
        >
          {open && doubts.length > 0 && (
            <Doubts
              {...{ book, doubts }}
              onChange={(changed) => keptClasses.edit(open.id, changed)}
              onLeaveOut={({ id, name }) =>
                remove(`${name}’s result was left out.`, isAmong([id]), withoutHandIns(book, [id]))
              }
            />
          )}
        </Markbook>
      )}
      <ExerciseMarks groups={groups} onRemove={removeHandIns} />
    </div>
  );
}
