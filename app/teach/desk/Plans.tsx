import { StageMark } from '@/app/_shared/checks/StageMark';
import parts from '@/app/_shared/ui/parts.module.css';
import SketchPictures from '@/app/_workbench/views/chart/SketchPictures';
import { takeNotes } from '@/machines/checks/assignments/notes';
import { noteInWords } from '@/machines/checks/assignments/questions';
import type { ProgramWork } from '../marking/keptWork';
import styles from './Desk.module.css';

/** What was written or drawn for each planning stage, and what the checks and the student made of it. */
export function Plans({ work: { source, report, set } }: { work: ProgramWork }) {
  return Object.entries(takeNotes(source).stages).map(([id, { written = [], drawn }]) => {
    if (!drawn && !written.some((text) => text.trim())) return undefined;
    const stage = report.stages?.find((each) => each.id === id);
    const found = [stage?.note ?? [], stage?.questions ?? []].flat();
    return (
      <details key={id} open className={styles.plan}>
        <summary>
          {stage && <StageMark of={stage} />} {stage?.title ?? 'Their plan'}
        </summary>
        {written.map((text, at) => (
          <p key={at}>{text}</p>
        ))}
        {drawn && <SketchPictures source={drawn} />}
        {!set.includes(id) && (
          <div className={parts.quiet}>
            {found.map((note) => (
              <p key={note.message}>{noteInWords({ ...note, output: undefined })}</p>
            ))}
            <p>This stage was not set for a mark. To give one, add a criterion with Edit rubric.</p>
          </div>
        )}
      </details>
    );
  });
}
