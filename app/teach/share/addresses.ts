import { FRAME_SANDBOX } from '@/app/_shared/ui/frameSandbox';
import { exerciseAddress } from '@/content/scenarios/exerciseFormat';
import type { BuiltInScenario } from '@/content/scenarios/scenarioFile';
import { isSetByTeacher, shortAddress, variantSuffix } from '@/content/scenarios/shortAddress';
import { exerciseId, type Exercise } from '@/machines/exercises/exercise';
import { hasMarks } from '@/machines/exercises/kinds';
import type { Scenario } from '@/machines/exercises/scenario';

/** The ready scenario that an exercise is set on, if any. Give it variant 1. */
export function builtInBehind(exercise: Exercise, scenarios: BuiltInScenario[]) {
  const id = exerciseId(exercise);
  const { scenario } = exercise;
  // A copy that a teacher has only reworded is still theirs. A file has no notes to compare.
  const wording = ({ title, aim, notes, bug }: Scenario) =>
    JSON.stringify([title, aim, scenario.notes && notes, bug?.symptom, bug?.hint, bug?.reason]);
  return scenarios.find(
    (each) =>
      wording(each) === wording(scenario) && exerciseId({ ...exercise, scenario: each }) === id,
  );
}

/** A built-in scenario is named by its number. Any other travels whole. Throws UnreadableError. */
export function addressOf(exercise: Exercise, builtIn: BuiltInScenario | undefined): string {
  if (!builtIn) return exerciseAddress(exercise);
  const { kind, columns } = exercise;
  const isUsual = columns.join('\n') === builtIn.columns.join('\n');
  const choices = { ...exercise, columns: isUsual ? [] : columns };
  const address = shortAddress(builtIn.number, choices) + variantSuffix(exercise);
  // With only a kind, the page would offer the others, and Watch shows the answers.
  return isSetByTeacher(address) || !hasMarks(kind) ? address : `${address}&set`;
}

const asAttribute = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

export const iframeFor = (link: string, title: string): string =>
  `<iframe src="${asAttribute(link)}" title="${asAttribute(title)}" width="100%" height="700" sandbox="${FRAME_SANDBOX}" allow="clipboard-write; fullscreen"></iframe>`;
