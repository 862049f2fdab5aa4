/** The line above an activity's detail, with its CSV. */
import { Download } from 'lucide-react';
import { download } from '@/app/_shared/files/download';
import { Button } from '@/app/_shared/ui/Button';
import { fileName } from '@/content/formats/jsonFile';
import { classCsv, unopened } from '@/content/submissions';
import { counted } from '@/content/words/entries';
import { isDue, type Received } from '../results/received';
import { reportOn, type MarkedResult, type ProgramRow } from './activities';
import styles from './Marking.module.css';
import { averagePercent, marksCsv } from './report';

function Summary({ words, file, csv }: { words: string; file: string; csv?: () => string }) {
  return (
    <>
      <p role="status" className={styles.summary}>
        {words}
      </p>
      <Button disabled={!csv} onClick={() => csv && download(`${file}.csv`, csv(), 'text/csv')}>
        <Download aria-hidden /> Download CSV
      </Button>
    </>
  );
}

export const ExerciseSummary = ({ title, results }: { title: string; results: MarkedResult[] }) => (
  <Summary
    words={`${counted(results.length, 'result')} marked, averaging ${averagePercent(results)}%.`}
    file={fileName('Marks', title)}
    csv={() => marksCsv(results)}
  />
);

export function CheckSummary({ rows, received }: { rows: ProgramRow[]; received: Received[] }) {
  if (received.some(isDue)) return <Summary words="" file="" />;
  const reports = rows.filter(({ counts }) => counts).map(reportOn);
  const passed = reports.filter(({ verdict }) => verdict === 'pass').length;
  const unsure = reports.filter(({ stages }) =>
    stages?.some(({ status, questions }) => status === 'undecided' && questions),
  ).length;
  const others = rows.length - reports.length;
  const csv = () =>
    classCsv([
      ...rows.map((row) => ({
        file: row.label,
        student: row.received.sentBy,
        report: reportOn(row),
      })),
      ...received.flatMap(({ source: file, sentBy: student, content }) =>
        'problem' in content ? { file, student, report: unopened(content.problem) } : [],
      ),
    ]);
  const words = `Checked ${counted(reports.length, 'program')}: ${passed} with no problems found${unsure > 0 ? `, and ${unsure} to look at` : ''}.${others > 0 ? ` ${others} more not counted.` : ''}`;
  return <Summary words={words} file="Class check" csv={csv} />;
}
