import { Maximize2, Minimize2 } from 'lucide-react';
import {
  createElement,
  lazy,
  Suspense,
  useDeferredValue,
  useId,
  type ComponentType,
  type KeyboardEvent,
} from 'react';
import { Button } from '../_ui/Button';
import { Panel } from './Panel';
import TraceTable from './TraceTable';
import type { PlayerView } from './usePlayerView';
import type { ViewProps } from './view';
import styles from './Views.module.css';

export const TRACE_TABLE = 'Trace table';

/** Each loads when it is first opened. */
const OTHER_VIEWS = new Map<string, ComponentType<ViewProps>>([
  ['Flowchart', lazy(() => import('../_chart/ChartView'))],
  ['Python', lazy(() => import('../_python/PythonView'))],
]);

interface Props extends Pick<ViewProps, 'title' | 'selectedLine' | 'onSelectLine'> {
  view: PlayerView;
  open: string;
  onOpen: (name: string) => void;
  isWide: boolean;
  onWide: (isWide: boolean) => void;
  python: boolean;
  projector: boolean;
  onSeek: (position: number) => void;
  className?: string;
}

/** The other ways of looking at the run, as tabs. */
export function Views(props: Props) {
  const { view, open, onOpen, isWide, title, selectedLine, onSelectLine } = props;
  const { trace, moment, isRunning } = view;
  const id = useId();
  const names = [TRACE_TABLE, ...OTHER_VIEWS.keys()].filter(
    (name) => props.python || name !== 'Python',
  );
  const current = names.includes(open) ? open : TRACE_TABLE;
  // The old view stays while the new one loads: React would hold a fallback up for 300 ms.
  const View = OTHER_VIEWS.get(useDeferredValue(current));

  function moveByKey(event: KeyboardEvent<HTMLElement>): void {
    const by = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const at = (names.indexOf(current) + by + names.length) % names.length;
    onOpen(names[at] ?? current);
    event.currentTarget.querySelectorAll('button')[at]?.focus();
  }

  const tabs = (
    <div role="tablist" aria-label="Views" className={styles.tabs} onKeyDown={moveByKey}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === current}
          aria-controls={id}
          tabIndex={name === current ? 0 : -1}
          onClick={() => onOpen(name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
  const widen = (
    <Button
      look="quiet"
      className={styles.widen}
      aria-label={isWide ? 'Make narrow' : 'Make wide'}
      title={isWide ? 'Make narrow' : 'Make wide'}
      onClick={() => props.onWide(!isWide)}
    >
      {isWide ? <Minimize2 aria-hidden /> : <Maximize2 aria-hidden />}
    </Button>
  );

  return (
    <Panel name="Views" heading={tabs} tools={widen} className={props.className}>
      <div id={id} role="tabpanel" aria-label={current} className={styles.view}>
        <Suspense fallback={<p className={styles.loading}>Opening…</p>}>
          {View ? (
            createElement(View, { title, trace, moment, isRunning, selectedLine, onSelectLine })
          ) : (
            <TraceTable
              {...{ trace, moment, isRunning, isWide }}
              key={String(props.projector)}
              stretch={view.stretch}
              rowHeight={props.projector ? 34 : 24}
              onSeek={props.onSeek}
            />
          )}
        </Suspense>
      </div>
    </Panel>
  );
}
