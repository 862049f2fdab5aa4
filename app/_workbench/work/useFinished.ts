import { useMemo } from 'react';
import type { Kind } from '@/machines/exercises/kinds';
import { useOpenWork, useRecords } from './useWork';

export interface Finished {
  score: number;
  total: number;
}

/** The student's best mark in an exercise on a ready scenario, if they have finished it. */
export function useFinished(): (scenarioId: string, kind: Kind) => Finished | undefined {
  const records = useRecords(useOpenWork());
  return useMemo(() => {
    const marks = [...records.values()].flatMap(({ about, goes: [go], best }) =>
      go ? { ...about, score: best ?? go.score ?? 0, total: go.total ?? 0 } : [],
    );
    const share = ({ score, total }: Finished) => score / (total || Infinity);
    return (scenarioId, kind) =>
      marks
        .filter((each) => each.scenario === scenarioId && each.kind === kind)
        .sort((a, b) => share(b) - share(a))[0];
  }, [records]);
}
