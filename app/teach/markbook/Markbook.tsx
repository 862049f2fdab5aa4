import { Download } from 'lucide-react';
import { useCallback, useMemo, useState } from 'react';
import { download } from '@/app/_shared/files/download';
import type { NamedDocument } from '@/app/_shared/storage/Collection';
import { PersistenceStatus } from '@/app/_shared/storage/PersistenceStatus';
import { Button } from '@/app/_shared/ui/Button';
import { Notice } from '@/app/_shared/ui/Notice';
import parts from '@/app/_shared/ui/parts.module.css';
import { writeCsv } from '@/content/formats/csv';
import { fileName } from '@/content/formats/jsonFile';
import shared from '../marking/Marking.module.css';
import { BackupReminder } from './BackupReminder';
import type { Book } from './book';
import { withoutLesson, type Change } from './changes';
import { gradebookRows, workbookOf } from './exports';
import { Findings } from './Findings';
import { Grid } from './Grid';
import styles from './Markbook.module.css';
import { doubtsOf, isSameName, type Doubt } from './placing';
import { byName, rowsOf, type LessonColumns } from './rows';
import { summaryInWords, summaryOf } from './statistics';
import { StudentDialog } from './StudentDialog';

interface Props {
  /** Left out, the book is only this tab's results. */
  open?: NamedDocument<Book>;
  book: Book;
  lessons: LessonColumns[];
  doubts: Doubt[];
  /** The name on each thing that has come in and has no marks yet. */
  unmarked: string[];
  addressOf: (handInId: string, key: string) => string | undefined;
  onChange: (change: Change) => void;
  onRemove: (what: string, change: Change) => void;
}

export function Markbook(props: Props) {
  const { open, book, lessons: all, doubts, unmarked, addressOf, onChange, onRemove } = props;
  const [chosenId, setChosenId] = useState('');
  const [studentKey, setStudentKey] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const hasList = open !== undefined;
  const chosen = all.find(({ id }) => id === chosenId);
  const lessons = useMemo(() => (chosen ? [chosen] : all), [all, chosen]);
  // A class keeps the order of its list, which is usually the register's.
  const rows = useMemo(
    () => rowsOf(book).sort((a, b) => (hasList ? 0 : byName(a.name, b.name))),
    [book, hasList],
  );
  const summary = useMemo(() => summaryOf(rows, lessons), [rows, lessons]);
  const student = rows.find(({ key }) => key === studentKey);
  const table = () => gradebookRows(rows, lessons);
  const file = fileName('Marks', open?.name ?? '', chosen?.title ?? '');

  const removeLesson = useCallback(
    ({ id, title }: LessonColumns) =>
      onRemove(`All results for ${title} were removed.`, (now) => withoutLesson(now, id)),
    [onRemove],
  );

  async function downloadWorkbook(): Promise<void> {
    try {
      download(`${file}.xlsx`, await workbookOf(table()), 'application/octet-stream');
    } catch {
      setProblem('The workbook could not be made. Check your connection, or download the CSV.');
    }
  }

  return (
    <>
      <div data-toolbar className={parts.row}>
        {all.length > 1 && (
          <select
            aria-label="Lesson"
            className={styles.lesson}
            value={chosen?.id ?? ''}
            onChange={({ target }) => setChosenId(target.value)}
          >
            <option value="">Everything</option>
            {all.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </select>
        )}
        <p role="status" className={shared.summary}>
          {summaryInWords(summary)}
        </p>
        {summary.results > 0 && (
          <>
            <Button onClick={downloadWorkbook}>
              <Download aria-hidden /> Excel
            </Button>
            <Button onClick={() => download(`${file}.csv`, writeCsv(table()), 'text/csv')}>
              <Download aria-hidden /> Gradebook CSV
            </Button>
          </>
        )}
      </div>
      {problem && <Notice tone="problem">{problem}</Notice>}
      <div className={styles.beside}>
        {rows.length > 0 && (
          <Grid {...{ rows, lessons, doubts }} onOpen={setStudentKey} onRemove={removeLesson} />
        )}
        {all.length > 0 && (
          <Findings {...{ rows, lessons, doubts, hasList }} unmarked={unmarked.length} />
        )}
      </div>
      {all.length > 0 && (
        <p className={parts.quiet}>
          An empty cell was not begun. * has a note, and ? could not be fully checked: press the
          name.
        </p>
      )}
      {open && all.length > 0 && <BackupReminder savedAt={open.savedAt} />}
      {open && <PersistenceStatus />}
      {student && (
        <StudentDialog
          {...{ student, lessons, addressOf, onChange }}
          toConfirm={doubtsOf(doubts, student).length}
          toMark={unmarked.filter((name) => isSameName(name, student.name)).length}
          onRemove={(what, change) => {
            setStudentKey(undefined);
            onRemove(what, change);
          }}
          onClose={() => setStudentKey(undefined)}
        />
      )}
    </>
  );
}
