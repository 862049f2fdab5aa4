import { Download } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Program } from '@/machines/compile/compile';
import type { Scope } from '@/machines/analysis/scopes';
import {
  buildChart,
  buildOverview,
  chartName,
  scopesOf,
  type Chart,
  type Level,
} from '@/machines/translate/chart/chart';
import { layOutChart } from '@/machines/translate/chart/layout';
import { runningScope } from '@/machines/translate/chart/progress';
import { machineDefinition } from '@/machines/translate/definition';
import { Button } from '@/app/_shared/ui/Button';
import { download } from '@/app/_shared/files/download';
import { ChartCanvas, type CanvasProps } from './ChartCanvas';
import styles from './ChartView.module.css';
import { savePicture } from './pictures';

/** The scope of a line that was selected since the run last moved. */
function useSelectedScope({ trace, moment, selectedLine }: CanvasProps): Scope | undefined {
  const [selection, setSelection] = useState({ line: selectedLine, at: NaN });
  if (selection.line !== selectedLine) setSelection({ line: selectedLine, at: moment.position });
  if (selection.at !== moment.position) return undefined;
  return trace.program.states.find(({ span }) => span.line === selectedLine)?.scope;
}

function useDrawing(program: Program, level: Level, scope?: Scope, overview?: Chart) {
  return useMemo(() => {
    const chart = scope ? buildChart(program, scope, level) : overview;
    return chart && layOutChart(chart);
  }, [program, level, scope, overview]);
}

interface Props extends CanvasProps {
  title: string;
  /** It stands in for the listing, so it shows every statement and has no downloads. */
  isListing?: boolean;
}

export default function ChartView(props: Props) {
  const { title, trace, moment, isListing } = props;
  const { program } = trace;
  const [wanted, setLevel] = useState<Level>(isListing ? 'statements' : 'steps');
  const [pinned, setPinned] = useState('');

  const overview = useMemo(() => buildOverview(program), [program]);
  const scopes = scopesOf(program);
  const selected = useSelectedScope(props);
  const isOutside = (scope: Scope) =>
    !overview?.shapes.some(({ states }) => states[0]?.scope === scope);
  const level =
    wanted === 'steps' && (!overview || (selected && isOutside(selected))) ? 'statements' : wanted;
  const scope =
    level === 'steps'
      ? undefined
      : (selected ??
        scopes.find((each) => chartName(each) === pinned) ??
        runningScope(trace, moment.position));
  const drawing = useDrawing(program, level, scope, overview);
  if (!drawing) return null;

  const fileName = [title, scope?.routine?.name.text, 'flowchart'].filter(Boolean).join(' ');
  const savers = {
    SVG: () => savePicture(fileName, drawing, 'SVG'),
    PNG: () => savePicture(fileName, drawing, 'PNG'),
    ...(level === 'statechart' && {
      JSON: () => download(`${title} machine.json`, machineDefinition(program), 'application/json'),
    }),
  };

  return (
    <div className={styles.view}>
      <div className={styles.tools} hidden={isListing && scopes.length === 1}>
        <select
          hidden={isListing}
          aria-label="Level of detail"
          value={level}
          onChange={({ target }) => setLevel(target.value as Level)}
        >
          {overview && <option value="steps">Handout steps</option>}
          <option value="statements">Every statement</option>
          <option value="statechart">Statechart</option>
        </select>
        {scope && scopes.length > 1 && (
          <select
            aria-label="Chart"
            value={pinned}
            onChange={({ target }) => setPinned(target.value)}
          >
            <option value="">Follow the run</option>
            {scopes.map(chartName).map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        )}
        <span className={styles.downloads} hidden={isListing}>
          {Object.entries(savers).map(([format, save], at) => (
            <Button key={format} look="quiet" aria-label={`Download ${format}`} onClick={save}>
              {at === 0 && <Download aria-hidden />} {format}
            </Button>
          ))}
        </span>
      </div>
      <ChartCanvas {...props} drawing={drawing} />
    </div>
  );
}
