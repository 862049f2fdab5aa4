import { Dialog } from '@/app/_shared/ui/Dialog';
import { StillChart } from '../../views/chart/StillChart';
import { checkLabels } from '@/machines/checks/assignments/plans/plans';
import { compileByHand } from '@/machines/compile/byHand/compileByHand';
import { splitLines } from '@/machines/language/lines/splitLines';
import { buildChart } from '@/machines/translate/chart/chart';
import { layOutChart } from '@/machines/translate/chart/layout';
import { useMemo } from 'react';
import styles from './Stages.module.css';

interface Props {
  title: string;
  chart: { outline: string; gaps: string[] };
  labels: string[];
  onChange: (labels: string[]) => void;
  onClose: () => void;
}

const letterOf = (at: number) => String.fromCharCode(65 + at);

/** A flowchart with gaps. It is drawn from its outline, and then each gap is given its label. */
function drawingOf({ outline, gaps }: Props['chart'], labels: string[]) {
  const program = compileByHand(outline);
  const chart = buildChart(program, program.names.globals, 'statements');
  const lines = splitLines(outline);
  for (const shape of chart.shapes) {
    const line = lines[(shape.line ?? 0) - 1];
    if (line === undefined) continue;
    const words = line.trim().replace(/^(ELSE IF|IF|UNTIL) | THEN$/g, '');
    const at = gaps.indexOf(words);
    const text = at < 0 ? words : `${letterOf(at)}: ${labels[at] || '…'}`;
    Object.assign(shape, {
      text: shape.kind === 'decision' ? `${text}?` : text,
      caption: undefined,
      isProse: true,
    });
  }
  return layOutChart({ ...chart, isNumbered: false });
}

export default function ChartStage({ title, chart, labels, onChange, onClose }: Props) {
  const drawing = useMemo(() => drawingOf(chart, labels), [chart, labels]);
  const report = checkLabels(chart, labels);
  const choose = (gap: number, label: string) =>
    onChange(
      chart.gaps.map((_, at) =>
        at === gap ? label : labels[at] === label ? '' : (labels[at] ?? ''),
      ),
    );

  return (
    <Dialog title={title} wide onClose={onClose}>
      <div className={styles.chart}>
        <div role="group" aria-label="The flowchart" tabIndex={0}>
          <StillChart drawing={drawing} />
        </div>
        <div className={styles.labels}>
          {chart.gaps.map((_, at) => (
            <label key={at}>
              <b>{letterOf(at)}</b>{' '}
              <select value={labels[at] ?? ''} onChange={({ target }) => choose(at, target.value)}>
                <option value="">Choose a label</option>
                {chart.gaps.toSorted(new Intl.Collator('en').compare).map((label) => (
                  <option key={label}>{label}</option>
                ))}
              </select>
            </label>
          ))}
          <p role="status">
            {report.status === 'pass' ? '✓ The labels are right.' : report.note?.message}
          </p>
        </div>
      </div>
    </Dialog>
  );
}
