import { Check, Share2 } from 'lucide-react';
import Link from 'next/link';
import { shortAddress } from '@/content/scenarios/shortAddress';
import { ALL_KINDS, hasMarks, KINDS, madeFor, type Kind } from '@/machines/exercises/kinds';
import type { Level } from '@/machines/exercises/scenario';
import type { Finished } from '@/app/_workbench/work/useFinished';
import { ButtonLink } from '@/app/_shared/ui/Button';
import styles from './scenarios.module.css';

export interface Card {
  id: string;
  number: number;
  title: string;
  aim: string;
  level: Level;
  concepts: string[];
  topic: string;
  kinds: Kind[];
}

export type Done = Partial<Record<Kind, Finished>>;

/** Watching alone does not finish a scenario. */
export const isFinished = (done: Done = {}): boolean =>
  ALL_KINDS.some((kind) => hasMarks(kind) && done[kind]);

/** A scenario is offered first as the first kind that suits it. */
export const firstAddress = ({ number, kinds: [kind] }: Card): string =>
  shortAddress(number, kind && { kind });

export function ScenarioCard({ card, done = {} }: { card: Card; done?: Done }) {
  const { id, number, title, aim, level, concepts, kinds } = card;
  const only = madeFor(kinds);
  return (
    <li className={styles.card} data-finished={isFinished(done) || undefined}>
      <h3>
        <span className={styles.number}>{number}</span>{' '}
        <Link href={firstAddress(card)} prefetch={false}>
          {title}
        </Link>
      </h3>
      <p>{aim}</p>
      <p className={styles.facts}>
        <span>
          <b>{level}</b> {concepts.join(' · ')}
        </span>
        <ButtonLink
          look="quiet"
          href={`/teach/#scenario=${id}`}
          title="For teachers: hand this out"
          aria-label={`Hand out, from /s/${number}: ${title}`}
          className={styles.address}
        >
          <code>/s/{number}</code> <Share2 aria-hidden />
        </ButtonLink>
      </p>
      <div className={styles.kinds}>
        {(only ? [only] : kinds).map((kind) => {
          const finished = done[kind];
          const mark = finished?.total ? `${finished.score}/${finished.total}` : '';
          const spoken = finished ? `, finished ${mark.replace('/', ' out of ')}` : '';
          return (
            <ButtonLink
              key={kind}
              href={shortAddress(number, { kind })}
              aria-label={`${KINDS[kind].name}${spoken.trimEnd()}: ${title}`}
              className={finished && styles.done}
            >
              {finished && <Check aria-hidden />}
              {KINDS[kind].name} {mark}
            </ButtonLink>
          );
        })}
      </div>
    </li>
  );
}
