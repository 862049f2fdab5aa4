import { isArray, plain } from '../../compile/values/values';
import type { Step } from '../../trace/replay';
import { arrayAround, changesIn, nameOf, OUTPUT, printedBy, singlePlaces } from './columns';

/** What the steps change that these columns do not show. Which cell changed may be a secret. */
export function leftOutOf(columns: string[], steps: Step[]): string[] {
  const [missing, partlyShown] = [new Set<string>(), new Set<string>()];
  for (const step of steps) {
    for (const { place, after } of changesIn(step)) {
      const parts = singlePlaces(step.after, place);
      const value = plain(after);
      const isTooLarge = parts.length === 0 && isArray(value) && value.cells.length > 0;
      for (const part of isTooLarge ? [place] : parts) {
        if (columns.includes(nameOf(part))) continue;
        const whole = arrayAround(part);
        const isPartlyShown = columns.some(
          (name) => name.replace(/\[.*\]\S*/, '') === nameOf(whole),
        );
        (isPartlyShown ? partlyShown : missing).add(nameOf(whole));
      }
    }
  }
  if (!columns.includes(OUTPUT) && steps.some(printedBy)) missing.add(OUTPUT);
  return [...missing, ...[...partlyShown].map((name) => `the rest of ${name}`)];
}
