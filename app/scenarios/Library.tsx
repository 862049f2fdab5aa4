'use client';

import { ArrowRight, FileUp } from 'lucide-react';
import { StorageTroubles } from '@/app/_shared/storage/StorageTroubles';
import { Button, ButtonLink } from '@/app/_shared/ui/Button';
import { useChoices } from '@/app/_shared/ui/useChoices';
import { CardGroups } from '@/app/_workbench/catalogue/Cards';
import { narrowed, NO_NARROWING } from '@/app/_workbench/catalogue/entry';
import { Filters } from '@/app/_workbench/catalogue/Filters';
import { StudentButton } from '@/app/_workbench/work/StudentButton';
import { useFinished } from '@/app/_workbench/work/useFinished';
import { firstAddress, isFinished, ScenarioCard, type ScenarioEntry } from './ScenarioCard';
import styles from './scenarios.module.css';

export function Library({ entries }: { entries: ScenarioEntry[] }) {
  const finished = useFinished();
  const [chosen, onChoose] = useChoices();
  const shown = narrowed(entries, chosen);
  const left = shown.filter((entry) => !isFinished(entry, finished));
  const [next] = left;

  return (
    <>
      <StorageTroubles />
      <div className={styles.top}>
        {next && (
          <ButtonLink look="primary" href={firstAddress(next)}>
            {left.length === shown.length ? 'Start with' : 'Next:'} “{next.title}”{' '}
            <ArrowRight aria-hidden />
          </ButtonLink>
        )}
        <p role="status">
          {shown.length === 0
            ? 'No scenario matches.'
            : `${shown.length - left.length} of ${shown.length} finished`}
        </p>
        {shown.length === 0 && (
          <Button onClick={() => onChoose(NO_NARROWING)}>Show them all</Button>
        )}
        <StudentButton />
      </div>
      <Filters
        filters={['Game', 'Concept', 'Level']}
        example="14, or nested loop"
        {...{ entries, chosen, onChoose }}
      >
        <ButtonLink href="/s/">
          <FileUp aria-hidden /> Open an exercise file
        </ButtonLink>
      </Filters>
      <CardGroups entries={shown} card={(entry) => <ScenarioCard {...{ entry, finished }} />} />
    </>
  );
}
