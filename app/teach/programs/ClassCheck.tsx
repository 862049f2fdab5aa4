'use client';

import { isFreeStyle, type Assignment } from '@/machines/checks/assignments/assignment';
import { Download, Files, FolderOpen } from 'lucide-react';
import { useDeferredValue, useEffect, useRef, useState, useSyncExternalStore } from 'react';
import type { DragEvent } from 'react';
import { isSubmission, readGivenFiles } from '@/content/formats/givenFiles';
import { MOST_FILES } from '@/content/formats/ZipAllowance';
import { useAskBeforeLeaving } from '@/app/_shared/ui/useAskBeforeLeaving';
import { classCsv, type CheckSetting, type Submission } from '@/content/submissions';
import { counted } from '@/content/words/entries';
import { PROBLEM_CODES, PROBLEM_TITLES } from '@/machines/checks/report';
import { NOTATION_NAMES, type NotationName } from '@/machines/language/notations';
import { Button } from '@/app/_shared/ui/Button';
import { download } from '@/app/_shared/files/download';
import { FileButton } from '@/app/_shared/files/FileButton';
import { Notice } from '@/app/_shared/ui/Notice';
import { CheckAs } from '@/app/_shared/checks/CheckAs';
import { NotationPicker } from '@/app/_shared/checks/NotationPicker';
import styles from '@/app/_shared/checks/ClassCheck.module.css';
import { ClassRow } from './ClassRow';
import { classStore, NO_CLASS, reportOn, type Row } from './classStore';
import { droppedFiles, named, type NamedFile } from '@/app/_shared/files/droppedFiles';

const TOO_MANY = `Up to ${counted(MOST_FILES, 'file')} can be checked at once. Choose fewer.`;

/** What is worth going over with the whole class, commonest first. */
function CommonProblems({ done }: { done: Submission[] }) {
  const counts = PROBLEM_CODES.filter((code) => code !== 'stage-fails')
    .map((code) => ({
      code,
      count: done.filter(({ report }) => report.problems.some((it) => it.code === code)).length,
    }))
    .filter(({ count }) => count > 0);
  return (
    <ul aria-label="Problems in the class" className={styles.common} hidden={counts.length === 0}>
      {counts
        .sort((a, b) => b.count - a.count)
        .map(({ code, count }) => (
          <li key={code}>
            {PROBLEM_TITLES[code]}: <b>{counted(count, 'file')}</b>
          </li>
        ))}
    </ul>
  );
}

function NotationOffer(props: { rows: Row[]; onChoose: (name: NotationName) => void }) {
  const [most] = NOTATION_NAMES.map((name) => ({
    name,
    count: props.rows.filter(({ analysis }) => analysis?.likelyNotation === name).length,
  })).sort((a, b) => b.count - a.count);
  if (!most?.count) return null;
  const { name, count } = most;
  return (
    <Notice actions={<Button onClick={() => props.onChoose(name)}>Use {name} notation</Button>}>
      {counted(count, 'file')} {count === 1 ? 'looks' : 'look'} like {name} pseudocode, where some
      lines have a different meaning.
    </Notice>
  );
}

/** Checks a class's programs at once: a row for each file, with its problems and their replays. */
export function ClassCheck({
  assignments,
  originals,
}: Required<Omit<CheckSetting, 'assignment'>> & { assignments: Assignment[] }) {
  const latest = useSyncExternalStore(classStore.subscribe, classStore.get, () => NO_CLASS);
  const { assignment, rows } = useDeferredValue(latest);
  useAskBeforeLeaving(rows.some(({ rulings }) => rulings));
  // The judge that suits any style of design is the one to start with.
  const usual = assignments.find(isFreeStyle);
  useEffect(() => {
    if (!classStore.get().originals) classStore.checkAs({ assignment: usual, originals });
  }, [usual, originals]);
  const edited = assignments.find(({ id }) => id === latest.assignment?.id);
  useEffect(() => {
    if (edited && JSON.stringify(edited) !== JSON.stringify(classStore.get().assignment))
      classStore.checkAs({ assignment: edited });
  }, [edited]);
  const [isDragging, setDragging] = useState(false);
  const [opening, setOpening] = useState(0);
  const [refusal, setRefusal] = useState<string>();
  const folderButton = useRef<HTMLButtonElement>(null);
  const picker = useRef<HTMLSelectElement>(null);
  const done = rows.flatMap((row) => {
    const report = reportOn(row);
    return report ? [{ file: row.name, student: row.file.student, report }] : [];
  });
  const isBusy = opening > 0 || latest.rows.length > rows.length || done.length < rows.length;
  const passed = done.filter(({ report }) => report.verdict === 'pass').length;
  const unsure = done.filter(({ report }) =>
    report.stages?.some((it) => it.status === 'undecided' && it.questions),
  ).length;

  async function take(files: NamedFile[]): Promise<void> {
    const wanted = files.filter(({ path }) => isSubmission(path));
    const fits = (count: number) => count + classStore.get().rows.length <= MOST_FILES;
    if (wanted.length === 0) return setRefusal('There were no files to check in that.');
    if (!fits(wanted.length)) return setRefusal(TOO_MANY);
    setRefusal(undefined);
    setOpening((count) => count + 1);
    const given = await readGivenFiles(wanted);
    if (fits(given.length)) classStore.add(given);
    else setRefusal(TOO_MANY);
    setOpening((count) => count - 1);
  }

  const takePicked = (files: File[]) => void take(files.map(named));

  function onDrag(event: DragEvent): void {
    event.preventDefault();
    event.stopPropagation();
    setDragging(event.type === 'dragover');
    if (event.type !== 'drop') return;
    droppedFiles(event.dataTransfer).then(take, () =>
      setRefusal('That folder could not be read. Try choosing it with the button.'),
    );
  }

  return (
    <div className={styles.classCheck} onDragOver={onDrag} onDragLeave={onDrag} onDrop={onDrag}>
      <div className={styles.drop} data-dragging={isDragging || undefined}>
        <p>
          <b>Drop a folder of programs here.</b> Word files and a zip from Canvas or Moodle work
          too. They stay on this computer. You get feedback, not grades.
        </p>
        <CheckAs
          assignments={assignments}
          chosen={latest.assignment}
          onChange={(chosen) => classStore.checkAs({ assignment: chosen })}
        />
        <NotationPicker ref={picker} notation={latest.notation} onChange={classStore.readAs} />
        <FileButton ref={folderButton} look="primary" picks="folder" onFiles={takePicked}>
          <FolderOpen aria-hidden /> Choose a folder
        </FileButton>
        <FileButton picks="files" onFiles={takePicked}>
          <Files aria-hidden /> Choose files
        </FileButton>
      </div>
      {refusal && <Notice tone="problem">{refusal}</Notice>}
      <div className={styles.summary}>
        <p role="status">
          {isBusy &&
            (opening > 0
              ? 'Opening the files…'
              : `Checking ${counted(latest.rows.length, 'file')}…`)}
          {!isBusy &&
            rows.length > 0 &&
            `Checked ${counted(rows.length, 'file')}: ${passed} with no problems found${unsure > 0 ? `, and ${unsure} to look at` : ''}.`}
        </p>
        {isBusy && <progress aria-label="Files checked" value={done.length} max={rows.length} />}
        {rows.length > 0 && (
          <>
            <Button
              disabled={isBusy}
              onClick={() => download('Class check.csv', classCsv(done), 'text/csv')}
            >
              <Download aria-hidden /> Download CSV
            </Button>
            <Button
              look="quiet"
              onClick={() => {
                folderButton.current?.focus();
                classStore.clear();
              }}
            >
              Clear
            </Button>
          </>
        )}
      </div>
      {!isBusy && (
        <NotationOffer
          rows={rows}
          onChoose={(name) => {
            picker.current?.focus();
            classStore.readAs(name);
          }}
        />
      )}
      <CommonProblems done={done} />
      {rows.length > 0 && (
        <div className={styles.scrolls}>
          <table aria-label="Programs checked" className={styles.table}>
            <thead>
              <tr>
                <th scope="col">{rows.some(({ file }) => file.student) ? 'Student' : 'File'}</th>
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
              {rows.map((row, at) => (
                <ClassRow key={at} row={row} assignment={assignment} />
              ))}
            </tbody>
          </table>
        </div>
      )}
    </div>
  );
}
