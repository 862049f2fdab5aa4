import { useMemo } from 'react';
import type { Program } from '@/machines/compile/compile';
import { buildChart, hasSteps, scopesOf, type Level } from '@/machines/translate/chart/chart';
import { layOutChart } from '@/machines/translate/chart/layout';
import styles from './PrintedChart.module.css';
import { StillChart } from './StillChart';

interface Props {
  program: Program;
  /** With `steps`, a program that has handout steps leaves out the routines that have none. */
  level?: Level;
}

/** A program's flowcharts in black and white, each fitted to a sheet of paper. */
export function PrintedChart({ program, level = 'steps' }: Props) {
  const drawings = useMemo(() => {
    const all = scopesOf(program);
    const stepped = all.filter((scope) => hasSteps(program, scope));
    const isOverview = level === 'steps' && stepped.length > 0;
    return all
      .filter((scope) => !isOverview || !scope.routine || stepped.includes(scope))
      .map((scope) => layOutChart(buildChart(program, scope, level)));
  }, [program, level]);

  return (
    <div className={styles.charts}>
      {drawings.map((drawing, at) => (
        <figure key={at}>
          {drawings.length > 1 && <figcaption>{drawing.chart.name}</figcaption>}
          <StillChart drawing={drawing} />
        </figure>
      ))}
    </div>
  );
}
