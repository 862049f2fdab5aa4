'use client';

import { FileCode, ListChecks } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useFragment } from '@/app/_shared/ui/useFragment';
import { Page } from '@/app/_shared/ui/Page';
import { ChosenExercise } from './handOut/ChosenExercise';
import { Lessons } from './lessons/Lessons';
import type { Library } from './library';
import { OtherTools } from './OtherTools';
import { Programs } from './programs/Programs';
import { Results } from './results/Results';
import { Picker } from './scenarios/Picker';
import styles from './TeachPage.module.css';

const STAGES = [
  { stage: 'pick', name: 'Pick', summary: 'A scenario or algorithm', sign: 1 },
  { stage: 'hand-out', name: 'Hand out', summary: 'Link, sheet or projector', sign: 2 },
  { stage: 'mark', name: 'Mark', summary: 'Results and markbook', sign: 3 },
  {
    stage: 'lessons',
    name: 'Lessons',
    summary: 'Several in one link',
    sign: <ListChecks aria-hidden />,
  },
  {
    stage: 'programs',
    name: 'Programs',
    summary: 'Set and check code',
    sign: <FileCode aria-hidden />,
  },
] as const;

function stageAt(fragment: string) {
  if (/^(scenario|again)=/.test(fragment)) return 'hand-out';
  if (fragment.startsWith('lesson=')) return 'lessons';
  return STAGES.find(({ stage }) => stage === fragment)?.stage ?? 'pick';
}

export function TeachPage({ library }: { library: Library }) {
  const fragment = useFragment() ?? '';
  const current = stageAt(fragment);
  // A stage's choices are in its address, and its link leads back to them.
  const [addresses, setAddresses] = useState<Partial<Record<string, string>>>({});
  if (current !== 'lessons' && addresses[current] !== fragment)
    setAddresses({ ...addresses, [current]: fragment });

  const stageBox = useRef<HTMLDivElement>(null);
  useEffect(() => {
    function arrive({ newURL }: HashChangeEvent) {
      // A choice made within a stage has no new address to tell of.
      if (!newURL) return;
      stageBox.current?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    addEventListener('hashchange', arrive);
    return () => removeEventListener('hashchange', arrive);
  }, []);

  return (
    <Page title="Teach">
      <nav aria-label="Stages">
        <ol className={styles.stages}>
          {STAGES.map(({ stage, name, summary, sign }) => (
            <li key={stage}>
              <a
                href={`#${addresses[stage] || stage}`}
                aria-current={stage === current ? 'page' : undefined}
              >
                <i>{sign}</i> <b>{name}</b> <span>{summary}</span>
              </a>
            </li>
          ))}
        </ol>
      </nav>
      <div ref={stageBox} tabIndex={-1} className={styles.stage}>
        {current === 'pick' && <Picker library={library} />}
        {current === 'hand-out' && <ChosenExercise library={library} />}
        {current === 'mark' && <Results library={library} />}
        {current === 'lessons' && <Lessons id={fragment.split('=')[1]} library={library} />}
        {current === 'programs' && <Programs library={library} />}
      </div>
      <OtherTools games={library.games} />
    </Page>
  );
}
