import { Download } from 'lucide-react';
import { useState } from 'react';
import { download } from '@/app/_shared/files/download';
import { Button } from '@/app/_shared/ui/Button';
import { Dialog } from '@/app/_shared/ui/Dialog';
import { Notice } from '@/app/_shared/ui/Notice';
import parts from '@/app/_shared/ui/parts.module.css';
import { writeCsv } from '@/content/formats/csv';
import { STALE, UNEXPLAINED, withNoComment, withStaleComments } from '../feedback/comment';
import { gradebookRows, workbookOf } from './exports';
import { GRADEBOOKS, ID_KINDS, likelyIdKind, type IdKind, type Site } from './gradebooks';
import type { Doubt } from './placing';
import { hasHandedIn, isUnfinished, type LessonColumns, type Row } from './rows';
import { Who } from './Who';

interface Props {
  rows: Row[];
  lessons: LessonColumns[];
  doubts: Doubt[];
  /** The start of each file's name. */
  file: string;
  /** The CSV of the one activity that is on show. */
  detail?: { file: string; csv: () => string };
  onClose: () => void;
}

const HOW = {
  Canvas: 'In Grades, choose Import. Canvas takes no comments this way: use Copy feedback.',
  Moodle:
    'In Grades, choose Import and CSV file. Map from the first column, then map each mark and its feedback to a grade item with the same maximum. Moodle stops at an id that is not in the course.',
};

function SiteForm({ site, rows, lessons, file }: Props & { site: Site }) {
  const [idKind, setIdKind] = useState(likelyIdKind(site, rows));
  const [sendsUnfinished, setSendsUnfinished] = useState(false);
  const { table, doubtful } = GRADEBOOKS[site]({ rows, lessons, idKind, sendsUnfinished });
  const count = table.length - (site === 'Canvas' ? 2 : 1);
  const example = rows.find(({ id }) => id)?.id;
  return (
    <>
      <label className={parts.row}>
        {example ? `An id such as ${example} is their` : 'Match students by'}
        <select value={idKind} onChange={({ target }) => setIdKind(target.value as IdKind)}>
          {ID_KINDS[site].map((kind) => (
            <option key={kind}>{kind}</option>
          ))}
        </select>
      </label>
      {rows.some((row) => lessons.some((lesson) => isUnfinished(lesson, row))) && (
        <label className={parts.tick}>
          <input
            type="checkbox"
            checked={sendsUnfinished}
            onChange={({ target }) => setSendsUnfinished(target.checked)}
          />
          Also send marks that are still to judge, as they stand
        </label>
      )}
      {Object.entries(doubtful).map(([what, who]) => (
        <Who key={what} what={what} rows={who} />
      ))}
      <Who
        what="Left out, as they have no mark"
        rows={rows.filter((row) => !lessons.some((lesson) => hasHandedIn(lesson, row)))}
      />
      <p className={parts.quiet}>
        {!example && 'To give students ids, keep a class with a list that has them. '}
        {lessons.some(({ others }) => others.length > 0) &&
          'Each version of a lesson has its own column. '}
        {HOW[site]}
      </p>
      <div className={parts.row}>
        <Button
          look="primary"
          disabled={count === 0}
          onClick={() => download(`${file}-${site}.csv`, writeCsv(table), 'text/csv')}
        >
          <Download aria-hidden /> Download for {site} ({count} of {rows.length})
        </Button>
      </div>
    </>
  );
}

function SpreadsheetForm({ rows, lessons, file, detail }: Props) {
  const [problem, setProblem] = useState<string>();
  const table = () => gradebookRows(rows, lessons);

  async function downloadWorkbook(): Promise<void> {
    try {
      download(`${file}.xlsx`, await workbookOf(table()), 'application/octet-stream');
    } catch {
      setProblem('The workbook could not be made. Check your connection, or download the CSV.');
    }
  }

  return (
    <>
      <p className={parts.quiet}>
        A row for each student, with their marks, notes and comments.
        {detail && ' Download CSV has this activity in detail.'}
      </p>
      {problem && <Notice tone="problem">{problem}</Notice>}
      <div className={parts.row}>
        <Button look="primary" onClick={downloadWorkbook}>
          <Download aria-hidden /> Excel
        </Button>
        <Button onClick={() => download(`${file}.csv`, writeCsv(table()), 'text/csv')}>
          <Download aria-hidden /> Gradebook CSV
        </Button>
        {detail && (
          <Button onClick={() => download(`${detail.file}.csv`, detail.csv(), 'text/csv')}>
            <Download aria-hidden /> Download CSV
          </Button>
        )}
      </div>
    </>
  );
}

export function ExportDialog(props: Props) {
  const { rows, lessons, doubts, onClose } = props;
  const [site, setSite] = useState<Site>();
  const waiting = doubts
    .map(({ handIn }) => handIn)
    .filter(({ lesson }) => lessons.some(({ id }) => id === lesson));
  return (
    <Dialog title="Export marks" onClose={onClose}>
      <div className={parts.stack}>
        <div role="radiogroup" aria-label="Export for" className={parts.row}>
          {([undefined, 'Canvas', 'Moodle'] as const).map((each) => (
            <label key={each ?? ''} className={parts.tick}>
              <input
                type="radio"
                name="site"
                checked={each === site}
                onChange={() => setSite(each)}
              />
              {each ?? 'A spreadsheet'}
            </label>
          ))}
        </div>
        <Who what="Not in the file until you confirm them" rows={waiting} />
        <Who
          what={`Still to judge, so ${site ? 'held back unless you tick below' : 'marked only so far'}`}
          rows={rows.filter((row) => lessons.some((lesson) => isUnfinished(lesson, row)))}
        />
        {site !== 'Canvas' && <Who what={STALE} rows={withStaleComments(rows, lessons)} />}
        {site !== 'Canvas' && <Who what={UNEXPLAINED} rows={withNoComment(rows, lessons)} />}
        {site ? <SiteForm key={site} site={site} {...props} /> : <SpreadsheetForm {...props} />}
      </div>
    </Dialog>
  );
}
