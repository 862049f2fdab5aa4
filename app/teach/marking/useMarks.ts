import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { Checker } from '@/app/_shared/checks/Checker';
import { useCollection } from '@/app/_shared/storage/useCollection';
import { useAskBeforeLeaving } from '@/app/_shared/ui/useAskBeforeLeaving';
import { ownScenarios } from '@/app/_workbench/scenarios/ownScenarios';
import type { Report } from '@/machines/checks/report';
import { handedOut } from '../handedOut';
import { lessonCopies, lessonsToMark } from '../lessons/ownLessons';
import type { Library } from '../library';
import { copiesOf, sortResults, type Arrival, type ProgramJob } from './classMarks';

const checker = new Checker();

/** Each batch of reports redraws the markbook, so they are passed on only this often. */
const BATCH_MS = 2000;

async function checkAll(
  jobs: ProgramJob[],
  { games: originals }: Library,
  signal: AbortSignal,
  onReports: (reports: Map<string, Report>) => void,
): Promise<void> {
  const reports = new Map<string, Report>();
  let passedOnAt = Date.now();
  for (const { key, program, assignment } of jobs) {
    if (reports.has(key)) continue;
    const analysis = await checker.analyse({ program, assignment, originals }, signal);
    if (!analysis) return;
    reports.set(key, analysis.report);
    if (Date.now() - passedOnAt < BATCH_MS) continue;
    passedOnAt = Date.now();
    onReports(reports);
  }
  if (reports.size > 0) onReports(reports);
}

/** Marks the arrivals against the teacher's own copies. Programs are checked in the background. */
export function useMarks(arrivals: Arrival[], library: Library) {
  const own = useCollection(ownScenarios);
  const sets = useCollection(handedOut);
  const sentLessons = useCollection(lessonCopies);
  const isLoaded = own.loaded && sets.loaded && sentLessons.loaded;
  const [reports, setReports] = useState(new Map<string, Report>());

  const exercises = useMemo(
    () =>
      copiesOf(
        [...own.documents.map(({ data }) => data), ...library.scenarios],
        sets.documents
          .toSorted((a, b) => a.savedAt - b.savedAt)
          .flatMap(({ data }) => data.exercises),
      ),
    [library, own.documents, sets.documents],
  );
  const lessons = useMemo(
    () => lessonsToMark(library, sentLessons.documents),
    [library, sentLessons.documents],
  );
  const sorted = useMemo(
    () => sortResults(isLoaded ? arrivals : [], { exercises, lessons, reports }),
    [arrivals, exercises, lessons, reports, isLoaded],
  );

  const unchecked = sorted.jobs.filter(({ key }) => !reports.has(key));
  const jobsToDo = useEffectEvent(() => unchecked);
  const allJobs = sorted.jobs.map(({ key }) => key).join();
  useEffect(() => {
    const outdated = new AbortController();
    void checkAll(jobsToDo(), library, outdated.signal, (found) =>
      setReports((known) => new Map([...known, ...found])),
    );
    return () => outdated.abort();
  }, [allJobs, library]);

  useAskBeforeLeaving(unchecked.length > 0);

  return { ...sorted, uncheckedCount: unchecked.length };
}
