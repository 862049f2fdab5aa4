import { useChoices } from '@/app/_shared/ui/useChoices';
import type { BuiltInScenario } from '@/content/scenarios/scenarioFile';
import { groupName, kindsOf } from '@/machines/exercises/kinds';
import { matchesSearch, onOffer } from '@/content/scenarios/search';
import { useCollection } from '@/app/_shared/storage/useCollection';
import { ownScenarios } from '@/app/_workbench/scenarios/ownScenarios';
import { Button } from '@/app/_shared/ui/Button';
import type { Library } from '../library';
import parts from '@/app/_shared/ui/parts.module.css';
import { OwnScenarioList } from './OwnScenarioList';
import { ScenarioRow } from './ScenarioRow';
import styles from '@/app/_workbench/scenarios/scenarios.module.css';

export function Picker({ library }: { library: Library }) {
  const [{ group: open, search = '' }, choose] = useChoices();
  const groupOf = (scenario: BuiltInScenario) => groupName(kindsOf(scenario), scenario.topic);
  const ready = onOffer(library.scenarios);
  const groups = [...new Set(ready.map(groupOf))];
  const isSearching = search.trim() !== '';
  const shownGroup = isSearching
    ? undefined
    : (groups.find((group) => group === open) ?? groups[0]);
  const own = useCollection(ownScenarios).documents.map(({ id, data }) => ({
    ...data,
    id,
    number: undefined,
  }));
  const shown = isSearching
    ? [...own, ...ready].filter((scenario) => matchesSearch(search, scenario))
    : ready.filter((scenario) => groupOf(scenario) === shownGroup);

  return (
    <div className={parts.stack}>
      <OwnScenarioList library={library} />
      <section aria-labelledby="ready-scenarios" className={parts.card}>
        <div className={parts.row}>
          <h2 id="ready-scenarios" className={parts.heading}>
            Pick a scenario
          </h2>
          {groups.map((group) => (
            <Button
              key={group}
              aria-pressed={group === shownGroup}
              onClick={() => choose({ group, search: '' })}
            >
              {group}
            </Button>
          ))}
          <input
            type="search"
            aria-label="Search the scenarios"
            placeholder="A number, or a word such as iteration"
            className={styles.search}
            value={search}
            onChange={({ target }) => choose({ search: target.value })}
          />
        </div>
        {shown.length === 0 && <p role="status">No scenario matches “{search}”.</p>}
        <ul className={styles.scenarios}>
          {shown.map((scenario) => (
            <ScenarioRow
              key={scenario.id}
              id={scenario.id}
              number={scenario.number}
              title={scenario.title}
              scenario={scenario}
            />
          ))}
        </ul>
      </section>
    </div>
  );
}
