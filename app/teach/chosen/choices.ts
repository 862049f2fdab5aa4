/** The settings that a teacher has changed, as they are kept in the address. */
import * as v from 'valibot';
import { exerciseSchema, type Exercise } from '@/machines/exercises/exercise';
import { MOST_VARIANTS } from '@/machines/exercises/variants/variants';

type Fields = Record<string, unknown>;

/** Nothing, if none has changed. A setting that has been taken off is written as null. */
export function writeSettings(start: Exercise, chosen: Exercise): string | undefined {
  const [was, now]: Fields[] = [start, chosen];
  const changes = Object.keys({ ...was, ...now })
    .filter((name) => name !== 'scenario' && name !== 'variant')
    .filter((name) => JSON.stringify(was?.[name]) !== JSON.stringify(now?.[name]))
    .map((name) => [name, now?.[name] ?? null]);
  return changes.length > 0 ? JSON.stringify(Object.fromEntries(changes)) : undefined;
}

/** Settings that cannot be read, or that no longer suit the scenario, give way to the usual ones. */
export function readSettings(start: Exercise, text = '{}'): Exercise {
  const usual = { ...start, variant: undefined };
  try {
    const changes = Object.entries(JSON.parse(text) as Fields);
    const fields = Object.fromEntries(changes.map(([name, value]) => [name, value ?? undefined]));
    const { scenario } = start;
    return {
      ...v.parse(exerciseSchema, { ...usual, ...fields, scenario }),
      scenario,
      variant: undefined,
    };
  } catch {
    return usual;
  }
}

export const readCount = (text: string | undefined, usual = 1): number =>
  Math.min(Math.max(Number.parseInt(text ?? '') || usual, 1), MOST_VARIANTS);
