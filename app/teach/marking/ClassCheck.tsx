import { useDeferredValue } from 'react';
import { CheckAs } from '@/app/_shared/checks/CheckAs';
import styles from '@/app/_shared/checks/ClassCheck.module.css';
import { NotationPicker } from '@/app/_shared/checks/NotationPicker';
import { Button } from '@/app/_shared/ui/Button';
import { Notice } from '@/app/_shared/ui/Notice';
import parts from '@/app/_shared/ui/parts.module.css';
import { counted } from '@/content/words/entries';
import { PROBLEM_CODES, PROBLEM_TITLES, type Report } from '@/machines/checks/report';
import { NOTATION_NAMES } from '@/machines/language/notations';
import type { Copies } from '../copies';
import type { Library } from '../library';
import type { ProgramSetting } from '../results/handInMachine';
import { programOf, type Received } from '../results/received';
import { reportOn, rulingsOn, type ProgramRow } from './activities';
import { programMark } from './bookEntries';
import { ClassRow } from './ClassRow';
import { writeTaskNamed } from './writeTasks';

/** What is worth going over with the whole class, commonest first. */
function CommonProblems({ reports }: { reports: Report[] }) {
  const counts = PROBLEM_CODES.filter((code) => code !== 'stage-fails')
    .map((code) => ({
      code,
      count: reports.filter(({ problems }) => problems.some((it) => it.code === code)).length,
    }))
    .filter(({ count }) => count > 0);
  return (
    <ul aria-label="Problems in the class" className={styles.common} hidden={counts.length === 0}>
      {counts
        .sort((a, b) => b.count - a.count)
        .map(({ code, count }) => (
          <li key={code}>
            {PROBLEM_TITLES[code]}: <b>{counted(count, 'student')}</b>
          </li>
        ))}
    </ul>
  );
}

function NotationOffer(props: { rows: ProgramRow[]; onChoose: (setting: ProgramSetting) => void }) {
  const [most] = NOTATION_NAMES.map((name) => ({
    name,
    count: props.rows.filter(({ program }) => program.analysis.likelyNotation === name).length,
  })).sort((a, b) => b.count - a.count);
  if (!most?.count) return null;
  const { name, count } = most;
  return (
    <Notice
      actions={
        <Button onClick={() => props.onChoose({ notation: name })}>Use {name} notation</Button>
      }
    >
      {counted(count, 'file')} {count === 1 ? 'looks' : 'look'} like {name} pseudocode, where some
      lines have a different meaning.
    </Notice>
  );
}

/** After a reload, a program is checked against the assignment as it is now, and keeps its old mark. */
function hasOtherMark({ handIn, program }: ProgramRow): boolean {
  if (!handIn || !program.column) return false;
  const kept = handIn.marks[program.column.key];
  return kept?.score !== programMark(program, kept?.rulings).score;
}

export interface CheckProps {
  copies: Copies;
  library: Library;
  onCheckAgain: (which: Received[], setting: ProgramSetting) => void;
}

/** A row for each program that answers one assignment, with its problems and their replays. */
export function ClassCheck({
  rows,
  copies,
  library,
  onCheckAgain,
}: CheckProps & { rows: ProgramRow[] }) {
  const shown = useDeferredValue(rows);
  const { assignment, column } = shown[0]?.program ?? {};
  // A program that came in a result has its assignment and its notation already.
  const files = rows.filter(({ received }) => programOf(received));
  const [setting] = files.flatMap(({ received }) => programOf(received) ?? []);
  const checkFiles = (change: ProgramSetting) =>
    onCheckAgain(
      files.map(({ received }) => received),
      change,
    );
  const latest =
    column?.lesson.series === assignment?.id && copies.assignments.get(assignment?.id ?? '');
  const versions = new Set(rows.map(({ program }) => program.assignment));
  const isEdited =
    latest &&
    ([...versions].some((each) => JSON.stringify(each) !== JSON.stringify(latest)) ||
      rows.some(hasOtherMark));
  return (
    <div className={styles.classCheck}>
      {setting && (
        <div className={parts.row}>
          <CheckAs
            assignments={copies.writeTasks}
            chosen={writeTaskNamed(copies.writeTasks, setting.assignment)}
            onChange={(chosen) => checkFiles({ assignment: chosen?.id ?? null })}
          />
          <NotationPicker
            notation={setting.notation}
            onChange={(notation) => checkFiles({ notation })}
          />
          {!column?.total && <span className={parts.quiet}>These get feedback, not grades.</span>}
        </div>
      )}
      {isEdited && (
        <Notice
          actions={
            <Button
              onClick={() =>
                onCheckAgain(
                  rows.map(({ received }) => received),
                  {},
                )
              }
            >
              Check again
            </Button>
          }
        >
          “{latest.title}” has been edited since these were checked.
        </Notice>
      )}
      <NotationOffer rows={files} onChoose={checkFiles} />
      <CommonProblems reports={shown.filter(({ counts }) => counts).map(reportOn)} />
      <div className={styles.scrolls}>
        <table aria-label="Programs checked" className={styles.table}>
          <thead>
            <tr>
              <th scope="col">Student</th>
              <th scope="col">Result</th>
              {assignment?.stages.map(({ id, title }) => (
                <th key={id} scope="col" title={title} className={styles.stage}>
                  <span>{title.replace(/(?<=\d):.*/, '')}</span>
                </th>
              ))}
              <th scope="col">Feedback</th>
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => (
              <ClassRow
                key={row.label}
                name={row.name}
                label={row.label}
                counts={row.counts}
                program={row.program}
                rulings={rulingsOn(row)}
                handInId={row.handIn?.id}
                classId={row.received.classId}
                library={library}
              />
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
