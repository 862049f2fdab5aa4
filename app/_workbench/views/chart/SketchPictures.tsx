import { useMemo } from 'react';
import { layOutChart } from '@/machines/translate/chart/layout';
import { readSketch } from '@/machines/translate/sketch/sketch';
import { chartOfSketch } from '@/machines/translate/sketch/sketchChart';
import styles from './ChartView.module.css';
import { FILLS } from './pictures';
import { StillChart } from './StillChart';

/** Every chart of a program as it was written, to look at. */
export default function SketchPictures({ source }: { source: string }) {
  const drawings = useMemo(() => {
    const sketch = readSketch(source);
    return sketch.root.parts.map((_, scope) =>
      layOutChart({ ...chartOfSketch(sketch, scope), isNumbered: true }),
    );
  }, [source]);
  return (
    <div className={styles.pictures}>
      {drawings.map((drawing, at) => (
        <StillChart key={at} drawing={drawing} fills={FILLS} />
      ))}
    </div>
  );
}
