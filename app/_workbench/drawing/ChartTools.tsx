import { Redo2, Undo2 } from 'lucide-react';
import { Button } from '@/app/_shared/ui/Button';
import { Menu } from '@/app/_shared/ui/Menu';
import { layOutChart } from '@/machines/translate/chart/layout';
import type { Sketch } from '@/machines/translate/sketch/sketch';
import { chartOfSketch, scopeName } from '@/machines/translate/sketch/sketchChart';
import { ChartFiles } from '../views/chart/ChartFiles';
import tools from '../views/chart/ChartView.module.css';
import type { Undoing } from '../writing/useHistory';
import styles from './Drawing.module.css';
import type { DrawEvent } from './drawMachine';

interface Props {
  title: string;
  sketch: Sketch;
  scope: number;
  history: Undoing;
  send: (event: DrawEvent) => void;
}

export function ChartTools({ title, sketch, scope, history, send }: Props) {
  const scopes = sketch.root.parts;
  const drawingOf = (at: number) => layOutChart(chartOfSketch(sketch, at));
  return (
    <div className={`${tools.tools} ${styles.tools}`}>
      {scopes.length > 1 && (
        <select
          aria-label="Chart"
          value={scope}
          onChange={({ target }) =>
            send({ type: 'point', spot: { kind: 'gap', path: [Number(target.value), 0] } })
          }
        >
          {scopes.map((part, at) => (
            <option key={at} value={at}>
              {scopeName(part)}
            </option>
          ))}
        </select>
      )}
      <Menu name="New routine">
        <Button onClick={() => send({ type: 'addRoutine', kind: 'procedure' })}>Procedure</Button>
        <Button onClick={() => send({ type: 'addRoutine', kind: 'function' })}>Function</Button>
      </Menu>
      <Menu name="Picture">
        <ChartFiles
          title={title}
          shown={() => drawingOf(scope)}
          all={() => scopes.map((_, at) => drawingOf(at))}
        />
      </Menu>
      <span data-repeats className={tools.downloads}>
        <Button
          look="quiet"
          title="Ctrl+Z"
          aria-label="Undo"
          aria-disabled={!history.canUndo}
          onClick={history.undo}
        >
          <Undo2 aria-hidden /> <span>Undo</span>
        </Button>
        <Button
          look="quiet"
          title="Ctrl+Y"
          aria-label="Redo"
          aria-disabled={!history.canRedo}
          onClick={history.redo}
        >
          <Redo2 aria-hidden />
        </Button>
      </span>
    </div>
  );
}
