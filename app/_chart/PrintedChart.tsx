import { useMemo } from 'react';
import type { Program } from '@/machines/compile/compile';
import { buildChart, scopesOf, stepCharts, type Chart } from '@/machines/translate/chart/chart';
import { layOutChart } from '@/machines/translate/chart/layout';
import styles from './PrintedChart.module.css';
import { StillChart } from './StillChart';

function chartsOf(program: Program): Chart[] {
  const steps = stepCharts(program);
  if (steps.length > 0) return steps;
  return scopesOf(program).map((scope) => buildChart(program, scope, 'statements'));
}

/** A program in black and white: its handout steps or, if it has none, every statement. */
export function PrintedChart({ program }: { program: Program }) {
  const drawings = useMemo(() => chartsOf(program).map(layOutChart), [program]);

  return (
    <div className={styles.charts}>
      {drawings.map((drawing, at) => (
        <StillChart key={at} drawing={drawing} />
      ))}
    </div>
  );
}
