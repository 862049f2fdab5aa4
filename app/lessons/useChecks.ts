import { useEffect, useEffectEvent } from 'react';
import type { StudentWork } from '@/app/_workbench/work/StudentWork';
import { noteCheck } from '@/app/_workbench/work/useProgram';
import type { Checker } from '@/app/_shared/checks/Checker';
import { programIn } from '@/content/work/checks';
import { isProgram } from '@/content/work/standing';
import type { Task } from '@/content/work/task';

let checker: Checker | undefined;

/** Checks any of these programs that has changed since its score was worked out. */
export function useChecks(work: StudentWork | undefined, tasks: Task[]): void {
  const task = tasks.filter(isProgram).find((each) => programIn(each).unchecked !== undefined);
  const program = task && programIn(task).unchecked;
  const check = useEffectEvent(async (signal: AbortSignal) => {
    if (!work || !task || program === undefined) return;
    checker ??= new (await import('@/app/_shared/checks/Checker')).Checker();
    const { assignment } = task.activity;
    const analysis = await checker.analyse({ program, assignment }, signal);
    if (analysis) noteCheck(work, task, program, analysis.report);
  });
  useEffect(() => {
    const outdated = new AbortController();
    void check(outdated.signal);
    return () => outdated.abort();
  }, [work, task?.activity, program]);
}
