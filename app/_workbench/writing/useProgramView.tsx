import { useState } from 'react';
import { setPreferences, usePreference } from '@/app/_shared/storage/preferences';
import type { RealLanguage } from '@/machines/language/realLanguages';
import { ViewTabs } from '../views/ViewTabs';

const NAMES = ['Pseudocode', 'Flowchart'];

/** A phone hides the span, which leaves Code and Chart. */
function shortened(name: string) {
  const [, start, rest] = /^(Pseudo|Flow)(.*)/.exec(name) ?? [];
  return (
    <>
      <span>{start}</span>
      {rest}
    </>
  );
}

export type ProgramView = ReturnType<typeof useProgramView>;

/** Whether a program shows as text or as a chart: as the task asks, or else as the student last chose. */
export function useProgramView(
  documentId: string,
  opensAs: 'flowchart' | undefined,
  language?: RealLanguage,
) {
  const isUsual = usePreference('drawsPrograms') ?? false;
  const [changedFor, setChangedFor] = useState<string>();
  // Real code has a chart while it runs, but cannot be drawn as one.
  if (language) return { isChart: false, tabs: <h2>Your {language}</h2> };
  const isChart = opensAs && changedFor !== documentId ? true : isUsual;

  function open(name: string): void {
    setChangedFor(documentId);
    setPreferences({ drawsPrograms: name === 'Flowchart' });
  }

  const tabs = (
    <ViewTabs
      label="Show the program as"
      names={NAMES}
      show={shortened}
      current={isChart ? 'Flowchart' : 'Pseudocode'}
      onOpen={open}
    />
  );
  return { isChart, tabs };
}
