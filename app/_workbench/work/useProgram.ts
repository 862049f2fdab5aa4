import { useMemo, useSyncExternalStore } from 'react';
import { useExam } from '@/app/_shared/notation/chosenExam';
import type { Draft } from '@/content/drafts';
import { shownAssignment } from '@/content/notations/assignment';
import { withCheck } from '@/content/work/checks';
import { blankRecord } from '@/content/work/record';
import type { TaskOf } from '@/content/work/task';
import { programText } from '@/content/work/versions';
import { inLanguage } from '@/machines/checks/assignments/inLanguage';
import { counts } from '@/machines/checks/assignments/questions';
import type { Report } from '@/machines/checks/report';
import { RecordEditor } from './RecordEditor';
import type { StudentWork } from './StudentWork';

type Program = Pick<Draft, 'text' | 'stages'>;

const scoreIn = ({ activity }: TaskOf<'stages'>, { stages = [] }: Report): number =>
  stages.filter((stage) => activity.stages.includes(stage.id) && counts(stage)).length;

/** Keeps the score that a program got, unless the program has changed since. */
export function noteCheck(
  work: StudentWork,
  task: TaskOf<'stages'>,
  program: string,
  report: Report,
): void {
  const record = work.records.get(task.record.id) ?? task.record;
  const checked = withCheck({ ...task, record }, program, scoreIn(task, report), Date.now());
  if (checked) work.add(checked);
}

const watchNothing = () => () => {};

/** The program in a task's record, for the editor. Nothing, if there is no task. */
export function useProgram(work: StudentWork | undefined, task: TaskOf<'stages'> | undefined) {
  const [id, title = ''] = [task?.record.id, task?.activity.title];
  const editor = useMemo(
    () => (work && id ? new RecordEditor(work, blankRecord(id, { title })) : undefined),
    [work, id, title],
  );
  const read = () => editor?.read()?.program;
  const stored = useSyncExternalStore(work?.subscribe ?? watchNothing, read, () => undefined);
  const exam = useExam();
  if (!work || !task || !editor) return undefined;
  const { assignment, language } = task.activity;
  const starter: Program = {
    text: shownAssignment(inLanguage(assignment, language), exam).starter,
  };
  const program = stored ?? starter;
  const editedIn = task.activity.key;

  // It is read afresh, as two keystrokes can come before the next render.
  function change(changes: Partial<Program>): void {
    const { text, stages } = { ...(read() ?? starter), ...changes };
    editor?.write({ program: { text, stages }, editedIn });
  }

  return {
    program,
    isStarter: !stored,
    change,
    /** Puts another program in its place, and keeps this one among the versions. */
    replace: (other: Program) => editor.choose(undefined, { program: other, editedIn }),
    onChecked(report: Report): void {
      if (!read() && scoreIn(task, report) > 0) change({});
      noteCheck(work, task, programText({ program }) ?? '', report);
    },
  };
}
