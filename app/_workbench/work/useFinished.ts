import { useEffect, useState } from 'react';
import { readFinished, type Finished } from '../exercises/session/storedProgress';
import type { Kind } from '@/machines/exercises/kinds';

export type { Finished };

/** The student's mark in an exercise on a ready scenario, if they have finished it. */
export function useFinished(): (scenarioId: string, kind: Kind) => Finished | undefined {
  const [read, setRead] = useState<typeof readFinished>(() => () => undefined);
  useEffect(() => {
    const timer = setTimeout(() => setRead(() => readFinished));
    return () => clearTimeout(timer);
  }, []);
  return read;
}
