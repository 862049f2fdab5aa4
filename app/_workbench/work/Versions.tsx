import { Download, FolderOpen, History } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { download } from '@/app/_shared/files/download';
import { FileButton } from '@/app/_shared/files/FileButton';
import { Button } from '@/app/_shared/ui/Button';
import { classes } from '@/app/_shared/ui/classes';
import { Dialog } from '@/app/_shared/ui/Dialog';
import { Notice } from '@/app/_shared/ui/Notice';
import { Page } from '@/app/_shared/ui/Page';
import parts from '@/app/_shared/ui/parts.module.css';
import { fileName } from '@/content/formats/jsonFile';
import { counted } from '@/content/words/entries';
import type { Content, Version } from '@/content/work/record';
import { isProgram } from '@/content/work/standing';
import type { Task } from '@/content/work/task';
import { idOf, otherVersions, programText, shownVersion } from '@/content/work/versions';
import { takeNotes } from '@/machines/checks/assignments/notes';
import { answersThatCount, FRESH } from '@/machines/exercises/session';
import { checksum } from '@/machines/trace/checksum';
import { RecordEditor } from './RecordEditor';
import type { StudentWork } from './StudentWork';
import { whenOf } from './whenOf';
import styles from './work.module.css';

interface Props {
  work: StudentWork;
  task: Task;
}

export const downloadProgram = ({ activity }: Task, content: Content | undefined): void =>
  download(
    `${fileName(activity.title)}.pseudo`,
    programText(content) ?? '',
    'application/octet-stream',
  );

function summaryOf({ program, progress }: Content): { size: string; sample: string } {
  if (program || !progress) {
    const text = program?.text.trimEnd() ?? '';
    const plans = Object.values(program?.stages ?? {}).flatMap(({ written = [], drawn = '' }) =>
      [...written, drawn].filter((it) => it.trim()),
    );
    const size = counted(text.split('\n').length, 'line') + (plans.length > 0 ? ' and a plan' : '');
    return { size, sample: [...plans, text].join('\n\n') };
  }
  const rows = answersThatCount(progress).map((row) => row.filter(Boolean));
  const size = `${rows.flat().length} filled in${progress.isFinished ? ', finished' : ''}`;
  return { size, sample: rows.flatMap((row) => row.join('   ') || []).join('\n') };
}

/** Only the version that was last checked has one. */
function scoreOf({ activity, record }: Task, content: Content): string | undefined {
  const check = record.checks[activity.key];
  const isKnown = content.program && check?.earned === checksum(programText(content) ?? '');
  return isKnown ? `, ${counted(check.score, 'stage')} done` : undefined;
}

function VersionList({ work, task, onChosen }: Props & { onChosen?: () => void }) {
  const [problem, setProblem] = useState<string>();
  const { record } = task;
  const [shown, others] = [shownVersion(record), otherVersions(record)];
  const whole = [shown, ...others].flatMap((version) =>
    version?.content ? { version, content: version.content, ...summaryOf(version.content) } : [],
  );
  const away = others.find(({ content }) => !content);

  function choose(from: Version | undefined, content: Content): void {
    new RecordEditor(work, record).choose(from, content);
    onChosen?.();
  }

  async function openFile(file: File): Promise<void> {
    const [{ readOneFile }, { programIn }] = await Promise.all([
      import('@/content/formats/givenFiles'),
      import('@/content/formats/programIn'),
    ]);
    const read = programIn(await readOneFile({ path: file.name, file }));
    if ('problem' in read) return setProblem(`${file.name}: ${read.problem}`);
    const { text, stages } = takeNotes(read.text.replace(/\r\n?/g, '\n'));
    choose(undefined, { program: { text, stages } });
  }

  const fresh = isProgram(task)
    ? { program: { text: task.activity.assignment.starter } }
    : { progress: { ...FRESH, attempt: 1 + (record.goes.at(-1)?.attempt ?? 0) } };
  return (
    <div className={parts.stack}>
      {away && (
        <Notice tone="warning">
          Your {isProgram(task) ? 'program' : 'work'} of {whenOf(away.at)} was too long for your
          course site to carry, so it was left on the computer where you did it. Its marks still
          count, and nothing that you do here changes it.
          {isProgram(task) &&
            ' To carry on with it here, press “Download my program” there, and bring the file.'}
        </Notice>
      )}
      {whole.length > 1 && <p>Which one do you want to carry on with? The others are kept.</p>}
      <ul className={styles.versions}>
        {whole.map(({ version, content, size, sample }) => (
          <li key={idOf(version)} className={parts.card}>
            <b>
              {whenOf(version.at)}: {size}
              {scoreOf(task, content)}
            </b>
            <pre tabIndex={0} className={classes(parts.code, styles.sample)}>
              {sample}
            </pre>
            <div className={parts.row}>
              <Button onClick={() => choose(version, content)}>Carry on with this one</Button>
              {content.program && (
                <Button look="quiet" onClick={() => downloadProgram(task, content)}>
                  <Download aria-hidden /> Download
                </Button>
              )}
            </div>
          </li>
        ))}
      </ul>
      {problem && <Notice tone="problem">{problem}</Notice>}
      {away && (
        <div className={parts.row}>
          {isProgram(task) && (
            <FileButton look="primary" onFiles={([file]) => void openFile(file)}>
              <FolderOpen aria-hidden /> Open my program’s file
            </FileButton>
          )}
          <Button onClick={() => choose(undefined, fresh)}>Start again here</Button>
        </div>
      )}
    </div>
  );
}

/** Stands in for an activity until the student has chosen between versions that were made apart. */
export function ChooseVersion({ children, ...props }: Props & { children?: ReactNode }) {
  const isAway = props.task.record.versions.some(({ content }) => !content);
  return (
    <Page
      title={isAway ? 'Your latest work is not on this computer' : 'You have more than one version'}
      lead={props.task.activity.title}
    >
      {children}
      <VersionList {...props} />
    </Page>
  );
}

/** Leads back to the versions that were not chosen. Most records have none. */
export function VersionsButton(props: Props) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  if (otherVersions(props.task.record).length === 0) return null;
  return (
    <>
      <Button look="quiet" onClick={() => setOpen(true)}>
        <History aria-hidden /> Versions
      </Button>
      {isOpen && (
        <Dialog wide title="Versions of this work" onClose={close}>
          <VersionList {...props} onChosen={close} />
        </Dialog>
      )}
    </>
  );
}
