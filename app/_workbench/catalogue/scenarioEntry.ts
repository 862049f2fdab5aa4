import type { BuiltInScenario } from '@/content/scenarios/scenarioFile';
import { keywordsFrom } from '@/content/scenarios/search';
import { programTerms } from '@/content/scenarios/searchTerms';
import { groupName, kindsOf } from '@/machines/exercises/kinds';
import type { Entry } from './entry';

/** It runs the scenario, so call it while the page is built. `more` is other text that finds it. */
export function scenarioEntry(
  scenario: BuiltInScenario & { formerNumbers: number[] },
  ...more: string[]
): Entry & { number: number } {
  const { id, number, formerNumbers, title, aim, level, concepts, topic } = scenario;
  return {
    ...{ id, number, formerNumbers, title, aim, level, concepts, topic },
    group: groupName(kindsOf(scenario), topic),
    keywords: keywordsFrom(...programTerms(scenario), ...more),
  };
}
