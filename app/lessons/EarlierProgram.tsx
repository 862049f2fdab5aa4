import { Button } from '@/app/_shared/ui/Button';
import { Notice } from '@/app/_shared/ui/Notice';
import { RecordEditor } from '@/app/_workbench/work/RecordEditor';
import { storedRecord, type StudentWork } from '@/app/_workbench/work/StudentWork';
import type { Task } from '@/content/work/task';
import { otherVersions, programText, shownVersion } from '@/content/work/versions';

interface Props {
  work: StudentWork;
  task: Task;
  /** Where the student's earlier attempts are stored, the latest first. */
  keys: string[];
}

/** A new attempt starts afresh, but a program from an earlier one is not out of reach. */
export function EarlierProgram({ work, task: { record }, keys }: Props) {
  const content = keys
    .map((key) => storedRecord(key, record.id).read())
    .map((earlier) => earlier && shownVersion(earlier)?.content)
    .find(programText);
  const shown = shownVersion(record);
  if (!content || shown?.chosenOver || otherVersions(record).length > 0) return null;
  const bringBack = () => new RecordEditor(work, record).choose(undefined, content);
  return (
    <Notice actions={<Button onClick={bringBack}>Start from it</Button>}>
      Your program from an earlier attempt is on this computer.
    </Notice>
  );
}
