import { momentOf, useBench, usePlayhead } from '../../bench';
import ChartView from './ChartView';
import styles from './ChartView.module.css';

interface Props {
  selectedLine?: number;
  onSelectLine?: (line: number) => void;
  /** Lights the shape that has just run, and not the one that is next. */
  isBehind?: boolean;
}

/** The running program as a flowchart, in place of its listing. */
export default function RunChart({ selectedLine, onSelectLine = () => {}, isBehind }: Props) {
  const { shows } = useBench();
  const run = usePlayhead((playhead) => ({
    trace: playhead.trace,
    moment: momentOf(playhead, Math.max(0, playhead.position - Number(!!isBehind))),
    isRunning: playhead.goal !== undefined,
  }));
  return (
    <div className={styles.listing}>
      <ChartView
        {...run}
        {...{ selectedLine, onSelectLine }}
        title=""
        isListing
        isPlain={!shows('controls')}
      />
    </div>
  );
}
