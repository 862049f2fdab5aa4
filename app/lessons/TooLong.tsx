import { Download } from 'lucide-react';
import { useCannotSave } from '@/app/_shared/storage/StorageTroubles';
import { Button } from '@/app/_shared/ui/Button';
import { Notice } from '@/app/_shared/ui/Notice';
import { downloadProgram } from '@/app/_workbench/work/Versions';
import type { Task } from '@/content/work/task';
import { shownVersion } from '@/content/work/versions';

/** Offers each program here that is too long for the course site. `cut` has their records' ids. */
export function TooLong({ tasks, cut }: { tasks: Task[]; cut: Set<string> }) {
  const cannotSave = useCannotSave();
  return [...cut].map((id) => {
    const task = tasks.find(({ record }) => record.id === id);
    const content = task && shownVersion(task.record)?.content;
    if (!task || !content?.program) return null;
    const offer = (
      <Button onClick={() => downloadProgram(task, content)}>
        <Download aria-hidden /> Download my program
      </Button>
    );
    return (
      <Notice key={id} tone={cannotSave ? 'problem' : 'info'} actions={offer}>
        “{task.activity.title}” is too long for your course site to carry.{' '}
        {cannotSave
          ? 'This browser cannot keep it either, so download it before you leave.'
          : 'To carry on at another computer, take its file.'}
      </Notice>
    );
  });
}
