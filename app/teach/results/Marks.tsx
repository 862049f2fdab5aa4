import { Download, PenLine, Printer } from 'lucide-react';
import { useState } from 'react';
import { PersistenceStatus } from '@/app/_shared/storage/PersistenceStatus';
import { Button } from '@/app/_shared/ui/Button';
import parts from '@/app/_shared/ui/parts.module.css';
import { fileName } from '@/content/formats/jsonFile';
import { openDesk } from '../desk/place';
import { FeedbackDialog } from '../feedback/FeedbackDialog';
import { BackupReminder } from '../markbook/BackupReminder';
import { WRITING } from '../markbook/book';
import { withoutLesson } from '../markbook/changes';
import { ExportDialog } from '../markbook/ExportDialog';
import { Findings } from '../markbook/Findings';
import { Markbook } from '../markbook/Markbook';
import book from '../markbook/Markbook.module.css';
import { absenceIn } from '../markbook/placing';
import type { LessonColumns, Row } from '../markbook/rows';
import { summaryInWords, summaryOf } from '../markbook/statistics';
import { StudentDialog } from '../markbook/StudentDialog';
import { ActivityPicker, activitiesToMark, nextToMark } from '../marking/ActivityPicker';
import { CheckAgain } from '../marking/CheckAgain';
import { Detail } from '../marking/Detail';
import { marksCsv, programsCsv } from '../marking/report';
import type { ProgramSetting } from './handInMachine';
import type { OpenBook } from './openBook';
import type { Received } from './received';
import styles from './Results.module.css';

interface Props extends OpenBook {
  /** The desk is open. The teacher's choices here are kept for when it closes. */
  isHidden: boolean;
  onCheckAgain: (which: Received[], setting: ProgramSetting) => void;
}

/** The markbook or one activity in detail, with the ways to mark it and hand it on. */
export function Marks(props: Props) {
  const { open, rows, lessons: all, doubts, received, copies, onChange, onRemove } = props;
  const [view, setView] = useState<'markbook' | 'detail'>();
  const [lessonId, setLessonId] = useState('');
  const [key, setKey] = useState<string>();
  const [dialog, setDialog] = useState<'feedback' | 'export' | { student: string }>();
  const close = () => setDialog(undefined);
  if (props.isHidden) return null;

  const activities = activitiesToMark(all, rows);
  const activity =
    activities.find(({ column }) => column.key === key) ?? nextToMark(activities, rows);
  // For one thing and no class, a markbook would be a single column.
  const usual = open || props.book.columns.length > 1 ? 'markbook' : 'detail';
  const detail = (view ?? usual) === 'detail' ? activity : undefined;
  const chosen = detail?.lesson ?? all.find(({ id }) => id === lessonId);
  const lessons = chosen ? [chosen] : all;
  const summary = summaryOf(rows, lessons);
  const inSight = detail ? [detail] : activitiesToMark(lessons, rows);
  const student = typeof dialog === 'object' && rows.find((each) => each.key === dialog.student);

  function mark(row?: Row): void {
    const { column } = nextToMark(inSight, row ? [row] : rows) ?? {};
    if (column) openDesk(column, row);
    else if (row) setDialog({ student: row.key });
  }

  const removeLesson = ({ id, title }: LessonColumns) =>
    onRemove(`All results for ${title} were removed.`, (now) => withoutLesson(now, id));

  function detailCsv({ column }: NonNullable<typeof detail>) {
    return column.total > 0 && column.questions[0]?.idea !== WRITING
      ? { file: fileName('Marks', column.title), csv: () => marksCsv(rows, column) }
      : { file: 'Class check', csv: () => programsCsv(props.book, column, received) };
  }

  return (
    <>
      <div data-toolbar className={parts.row}>
        {activity && (
          <div role="group" aria-label="View" className={styles.views}>
            <Button aria-pressed={!detail} onClick={() => setView('markbook')}>
              Markbook
            </Button>
            <Button aria-pressed={Boolean(detail)} onClick={() => setView('detail')}>
              In detail
            </Button>
          </div>
        )}
        {detail && <ActivityPicker {...{ activities }} chosen={detail} onChange={setKey} />}
        {!detail && all.length > 1 && (
          <select
            aria-label="Lesson"
            className={book.lesson}
            value={chosen?.id ?? ''}
            onChange={({ target }) => setLessonId(target.value)}
          >
            <option value="">Everything</option>
            {all.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </select>
        )}
        <p role="status" className={styles.summary}>
          {summaryInWords(summary)}
        </p>
        {inSight.length > 0 && (
          <>
            <Button look="primary" onClick={() => mark()}>
              <PenLine aria-hidden /> Mark
            </Button>
            <Button onClick={() => setDialog('feedback')}>
              <Printer aria-hidden /> Feedback
            </Button>
          </>
        )}
        {summary.results > 0 && (
          <Button onClick={() => setDialog('export')}>
            <Download aria-hidden /> Export
          </Button>
        )}
      </div>
      {detail ? (
        <>
          <CheckAgain {...props} classId={open?.id} column={detail.column} />
          <Detail
            {...{ rows, copies, onChange }}
            column={detail.column}
            absenceOf={(row) => absenceIn(detail.lesson, row, props)}
            onOpen={mark}
          />
        </>
      ) : (
        <div className={book.beside}>
          {rows.length > 0 && (
            <Markbook
              {...{ rows, lessons, onChange }}
              pending={props}
              onOpen={mark}
              onRemove={removeLesson}
            />
          )}
          {all.length > 0 && (
            <Findings {...{ rows, lessons }} pending={props} hasList={open !== undefined} />
          )}
        </div>
      )}
      {all.length > 0 && (
        <p className={parts.quiet}>
          Press a name to see the work, or type a mark in a cell. ? waits for you, * has a note, and
          a pencil shows a mark of yours.
        </p>
      )}
      {open && all.length > 0 && <BackupReminder savedAt={open.savedAt} />}
      {open && <PersistenceStatus />}
      {student && <StudentDialog {...props} student={student} onClose={close} />}
      {dialog === 'export' && (
        <ExportDialog
          {...{ rows, lessons, doubts }}
          file={fileName('Marks', open?.name ?? '', chosen?.title ?? '')}
          detail={detail && detailCsv(detail)}
          onClose={close}
        />
      )}
      {dialog === 'feedback' && (
        <FeedbackDialog
          {...{ rows, doubts, copies }}
          lessons={[...new Set(inSight.map(({ lesson }) => lesson))]}
          onClose={close}
        />
      )}
    </>
  );
}
