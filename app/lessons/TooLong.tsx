import { Download } from 'lucide-react';
import { Button } from '@/app/_shared/ui/Button';
import { Notice } from '@/app/_shared/ui/Notice';
import { downloadProgram } from '@/app/_workbench/work/Versions';
import type { Task } from '@/content/work/task';
import { shownVersion } from '@/content/work/versions';

/** Offers each program here that is too long for the course site. `cut` has their records' ids. */
export function TooLong({ tasks, cut }: { tasks: Task[]; cut: Set<string> }) {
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
      <Notice key={id} actions={offer}>
        “{task.activity.title}” is too long for your course site to carry. To carry on at another
        computer, take its file.
      </Notice>
    );
  });
}
