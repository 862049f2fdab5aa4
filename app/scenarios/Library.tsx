'use client';

import { useChoices } from '@/app/_shared/ui/useChoices';
import { ArrowRight, FileUp } from 'lucide-react';
import { matchesSearch } from '@/content/scenarios/search';
import { groupName } from '@/machines/exercises/kinds';
import { LEVELS } from '@/machines/exercises/scenario';
import { useFinished } from '@/app/_workbench/work/useFinished';
import { StorageTroubles } from '@/app/_shared/storage/StorageTroubles';
import { Button, ButtonLink } from '@/app/_shared/ui/Button';
import { firstAddress, isFinished, ScenarioCard, type Card, type Done } from './ScenarioCard';
import styles from './scenarios.module.css';

const FILTERS = {
  Game: ({ topic }: Card) => [topic],
  Concept: ({ concepts }: Card) => concepts,
  Level: ({ level }: Card): string[] => [level],
};

const groupOf = (card: Card) => groupName(card.kinds, card.topic);

export function Library({ cards }: { cards: Card[] }) {
  const finished = useFinished();
  const done = new Map(
    cards.map(({ id, kinds }): [string, Done] => [
      id,
      Object.fromEntries(kinds.map((kind) => [kind, finished(id, kind)])),
    ]),
  );
  const [chosen, choose] = useChoices();
  const shown = cards.filter(
    (card) =>
      matchesSearch(chosen.search ?? '', card) &&
      Object.entries(FILTERS).every(
        ([name, of]) => !chosen[name] || of(card).includes(chosen[name]),
      ),
  );
  const left = shown.filter(({ id }) => !isFinished(done.get(id)));
  const [next] = left;

  function optionsFor(name: string, of: (card: Card) => string[]): readonly string[] {
    const values = [...new Set(cards.flatMap(of))];
    if (name === 'Level') return LEVELS;
    return name === 'Concept' ? values.sort() : values;
  }

  return (
    <>
      <StorageTroubles />
      <div className={styles.top}>
        <label className={styles.search}>
          Search
          <input
            type="search"
            placeholder="14, or iteration"
            value={chosen.search ?? ''}
            onChange={({ target }) => choose({ search: target.value })}
          />
        </label>
        {Object.entries(FILTERS).map(([name, of]) => (
          <label key={name}>
            {name === 'Game' ? 'Game or topic' : name}
            <select
              value={chosen[name] ?? ''}
              onChange={({ target }) => choose({ [name]: target.value })}
            >
              <option value="">All</option>
              {optionsFor(name, of).map((value) => (
                <option key={value}>{value}</option>
              ))}
            </select>
          </label>
        ))}
        <ButtonLink href="/s/" className={styles.open}>
          <FileUp aria-hidden /> Open an exercise file
        </ButtonLink>
      </div>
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
          <Button onClick={() => choose({ search: '', Game: '', Concept: '', Level: '' })}>
            Show them all
          </Button>
        )}
      </div>
      {[...new Set(shown.map(groupOf))].map((group) => (
        <section key={group} className={styles.group}>
          <h2>{group}</h2>
          <ul>
            {shown
              .filter((card) => groupOf(card) === group)
              .map((card) => (
                <ScenarioCard key={card.id} card={card} done={done.get(card.id)} />
              ))}
          </ul>
        </section>
      ))}
    </>
  );
}
