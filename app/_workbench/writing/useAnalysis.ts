import type { Assignment } from '@/machines/checks/assignments/assignment';
import { withNotes } from '@/machines/checks/assignments/notes';
import { checksum } from '@/machines/trace/checksum';
import { useEffect, useMemo, useState } from 'react';
import type { Draft } from '@/content/drafts';
import type { Analysis } from '@/app/_shared/checks/analyse';
import { Checker } from '@/app/_shared/checks/Checker';

/** Long enough that a half-typed line is not reported as an error. */
const PAUSE = 400;

const checker = new Checker();

/** The latest analysis of this document, which may be a few keystrokes behind its text. */
export function useAnalysis(
  documentId: string,
  draft: Draft,
  assignment: Assignment | undefined,
): Analysis | undefined {
  const [latest, setLatest] = useState<{ key: string; analysis: Analysis }>();
  const text = withNotes(draft.text, { stages: draft.stages });
  // An assignment keeps its id when the teacher edits it.
  const version = useMemo(() => checksum(JSON.stringify(assignment ?? '')), [assignment]);
  const key = `${documentId} ${version}`;
  const analysis = latest?.key === key ? latest.analysis : undefined;
  const [isFirst, isCurrent] = [!analysis, analysis?.source === text];

  useEffect(() => {
    if (isCurrent) return;
    const outdated = new AbortController();
    async function update() {
      const analysis = await checker.analyse({ program: text, assignment }, outdated.signal);
      if (analysis) setLatest({ key, analysis });
    }
    const timer = setTimeout(update, isFirst ? 0 : PAUSE);
    return () => {
      clearTimeout(timer);
      outdated.abort();
    };
  }, [key, text, assignment, isFirst, isCurrent]);

  // The notes come after the last line, so only the text itself differs.
  return useMemo(
    () => (analysis && isCurrent ? { ...analysis, source: draft.text } : analysis),
    [analysis, isCurrent, draft.text],
  );
}
