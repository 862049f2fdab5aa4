import { ArrowRight, Check } from 'lucide-react';
import { ButtonLink } from '@/app/_shared/ui/Button';
import { Card } from '@/app/_workbench/catalogue/Cards';
import type { Entry } from '@/app/_workbench/catalogue/entry';
import type { Finished } from '@/app/_workbench/work/useFinished';
import { shortAddress } from '@/content/scenarios/shortAddress';
import { hasMarks, KINDS, madeFor, type Kind } from '@/machines/exercises/kinds';
import styles from './scenarios.module.css';

export type ScenarioEntry = Entry & { number: number; kinds: Kind[] };

type FinishedIn = (scenarioId: string, kind: Kind) => Finished | undefined;

/** Watching alone does not finish a scenario. */
export const isFinished = ({ id, kinds }: ScenarioEntry, finished: FinishedIn): boolean =>
  kinds.some((kind) => hasMarks(kind) && finished(id, kind));

/** A scenario is offered first as the first kind that suits it. Its page offers the others. */
export const firstAddress = ({ number, kinds: [kind] }: ScenarioEntry): string =>
  shortAddress(number, kind && { kind });

export function ScenarioCard({ entry, finished }: { entry: ScenarioEntry; finished: FinishedIn }) {
  const { id, number, title, kinds } = entry;
  const only = madeFor(kinds);
  const next = (only ? [only] : kinds).find((kind) => hasMarks(kind) && !finished(id, kind));
  const isDone = isFinished(entry, finished);
  const again = next ? `Try ${KINDS[next].name}` : 'Try again';
  const label = isDone ? again : 'Start';
  const ticks = kinds.flatMap((kind) => {
    const mark = finished(id, kind);
    return mark ? { kind, ...mark } : [];
  });

  return (
    <Card
      entry={entry}
      state={isDone ? 'finished' : undefined}
      action={
        <ButtonLink
          href={next ? shortAddress(number, { kind: next }) : firstAddress(entry)}
          aria-label={`${label}: ${title}`}
        >
          {label} <ArrowRight aria-hidden />
        </ButtonLink>
      }
    >
      {ticks.length > 0 && (
        <p className={styles.ticks}>
          {ticks.map(({ kind, score, total }) => (
            <span
              key={kind}
              role="img"
              aria-label={`${KINDS[kind].name}, finished${total ? ` ${score} out of ${total}` : ''}`}
            >
              <Check aria-hidden /> {KINDS[kind].name} {total > 0 && `${score}/${total}`}
            </span>
          ))}
        </p>
      )}
    </Card>
  );
}
