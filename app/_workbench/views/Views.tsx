import {
  lazy,
  Suspense,
  useCallback,
  useDeferredValue,
  useId,
  useMemo,
  useSyncExternalStore,
  type ComponentType,
  type ReactNode,
} from 'react';
import { momentOf, useBench, usePlayhead } from '../bench';
import { Panel } from '../Panel';
import type { ViewProps } from './view';
import styles from './Views.module.css';
import { ViewTabs, WidenButton } from './ViewTabs';

export const THIS_MOVE = 'This move';

/** Each loads when it is first opened. */
const OTHER_VIEWS = new Map<string, ComponentType<ViewProps>>([
  ['Trace table', lazy(() => import('./table/TraceTable'))],
  ['Flowchart', lazy(() => import('./chart/ChartView'))],
  ['Code', lazy(() => import('./code/CodeView'))],
]);

const neverChanges = () => () => {};
const codeInAddress = () => /[?&]code=([a-z]+)/.exec(location.search)?.[1];

interface Props extends Pick<
  ViewProps,
  'title' | 'selectedLine' | 'onSelectLine' | 'isWide' | 'projector' | 'code'
> {
  open: string;
  showsAll: boolean;
  /** The first view's buttons. */
  tools: ReactNode;
  onOpen: (name: string) => void;
  onWide: (isWide: boolean) => void;
  className?: string;
  /** The first view. */
  children: ReactNode;
}

function LiveView({
  View,
  ...props
}: Omit<Props, 'children'> & { View: ComponentType<ViewProps> }) {
  const { player } = useBench();
  const shown = usePlayhead((playhead) => ({
    trace: playhead.trace,
    stretch: playhead.stretch,
    moment: momentOf(playhead),
    isRunning: playhead.goal !== undefined,
  }));
  const onSeek = useCallback(
    (position: number) => player.send({ type: 'seek', position }),
    [player],
  );
  return <View {...props} {...shown} onSeek={onSeek} />;
}

/** The other ways of looking at the run, as tabs. */
export function Views(props: Props) {
  const { open, onOpen, isWide } = props;
  const linked = useSyncExternalStore(neverChanges, codeInAddress, () => undefined);
  const code = props.code ?? linked;
  // A link that names a language means its reader to find the Code tab.
  const offersOthers = props.showsAll || open !== THIS_MOVE || (code ?? 'off') !== 'off';
  const id = useId();
  const names = useMemo(
    () => [THIS_MOVE, ...OTHER_VIEWS.keys()].filter((name) => code !== 'off' || name !== 'Code'),
    [code],
  );
  const current = names.includes(open) ? open : THIS_MOVE;
  // The old view stays while the new one loads: React would hold a fallback up for 300 ms.
  const View = OTHER_VIEWS.get(useDeferredValue(current));

  return (
    <Panel
      name="Views"
      heading={
        offersOthers ? (
          <ViewTabs {...{ names, current, onOpen }} controls={id} />
        ) : (
          <h2>{THIS_MOVE}</h2>
        )
      }
      tools={
        current === THIS_MOVE ? props.tools : <WidenButton isWide={isWide} onWide={props.onWide} />
      }
      className={props.className}
    >
      <div
        id={id}
        role={offersOthers ? 'tabpanel' : 'group'}
        aria-label={current}
        className={styles.view}
      >
        <Suspense fallback={<p className={styles.loading}>Opening…</p>}>
          {View ? <LiveView {...props} {...{ View, code }} /> : props.children}
        </Suspense>
      </div>
    </Panel>
  );
}
