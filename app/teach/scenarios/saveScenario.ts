import type { Scenario } from '@/machines/exercises/scenario';
import { ownScenarios } from '@/app/_workbench/scenarios/ownScenarios';

/**
 * Saves over the teacher's scenario with this id, or else as a new one. Gives its id. A scenario and
 * its Find the bug are set for different things, so neither replaces the other.
 */
export function saveScenario(scenario: Scenario, id?: string): string {
  const known = ownScenarios.find(id);
  if (!known) return ownScenarios.create(scenario.title, scenario);
  if (!known.data.bug !== !scenario.bug) {
    const ending = scenario.bug ? 'Find the bug' : 'without the bug';
    const isTaken = scenario.title === known.data.title;
    const title = isTaken ? `${scenario.title} (${ending})` : scenario.title;
    return ownScenarios.create(title, { ...scenario, title });
  }
  ownScenarios.edit(known.id, scenario);
  ownScenarios.rename(known.id, scenario.title);
  return known.id;
}
