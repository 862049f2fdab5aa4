/** A student's answers, and what they have finished, as this browser keeps them. */
import * as z from 'zod/mini';
import { readVersioned, type VersionedFormat } from '@/content/formats/versioned';
import { answersSchema } from '@/content/scenarios/result';
import type { Kind } from '@/machines/exercises/exercise';
import type { Progress } from '@/machines/exercises/sitting';
import { readItem, setAside, writeItem, type Area } from '../_storage/localItems';

const count = z.int().check(z.minimum(0));

const progressFormat: VersionedFormat<Progress> = {
  noun: 'set of answers',
  version: 1,
  read: (data) =>
    z
      .object({
        answers: answersSchema,
        question: count,
        firstCheck: z.optional(answersSchema),
        isFinished: z.boolean(),
        attempt: count.check(z.minimum(1)),
      })
      .parse(data),
};

export interface Finished {
  score: number;
  total: number;
}

const finishedFormat: VersionedFormat<Finished> = {
  noun: 'mark',
  version: 1,
  read: (data) => z.object({ score: count, total: count }).parse(data),
};

function parse<T>(format: VersionedFormat<T>, text: string): T | undefined {
  try {
    const { version, data } = z
      .object({ version: count, data: z.unknown() })
      .parse(JSON.parse(text));
    const reading = readVersioned(format, version, data);
    return 'data' in reading ? reading.data : undefined;
  } catch {
    return undefined;
  }
}

function read<T>(format: VersionedFormat<T>, key: string, area?: Area): T | undefined {
  const text = readItem(key, area);
  if (text === undefined) return undefined;
  const data = parse(format, text);
  if (data === undefined) setAside({ what: `A saved ${format.noun}`, key, text }, area);
  return data;
}

const write = <T>({ version }: VersionedFormat<T>, key: string, data: T, area?: Area) =>
  writeItem(key, JSON.stringify({ version, data }), area);

export const progressKey = (exerciseId: string): string => `answers:${exerciseId}`;

export const readProgress = (key: string, area: Area) => read(progressFormat, key, area);

export const writeProgress = (key: string, area: Area, progress: Progress) =>
  write(progressFormat, key, progress, area);

const finishedKey = (scenarioId: string, kind: Kind) => `finished:${scenarioId}:${kind}`;

export const readFinished = (scenarioId: string, kind: Kind) =>
  read(finishedFormat, finishedKey(scenarioId, kind));

/** Keeps the best mark so far. */
export function noteFinished(scenarioId: string, kind: Kind, { score, total }: Finished): void {
  const best = readFinished(scenarioId, kind);
  if (best && best.score * total >= score * best.total) return;
  write(finishedFormat, finishedKey(scenarioId, kind), { score, total });
}
