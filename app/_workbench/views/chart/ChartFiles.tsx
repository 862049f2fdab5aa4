import { Download, Printer } from 'lucide-react';
import { useEffect, useState } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { Button } from '@/app/_shared/ui/Button';
import type { Drawing } from '@/machines/translate/chart/layout';
import styles from './ChartView.module.css';
import { savePicture } from './pictures';
import { StillChart } from './StillChart';

interface Props {
  title: string;
  /** The chart that is showing. */
  shown: () => Drawing;
  /** Every chart of the program. */
  all: () => Drawing[];
}

/** Buttons for a menu. While they are on the page, the browser's own Print gives the charts too. */
export function ChartFiles({ title, shown, all }: Props) {
  const [isPrinting, setPrinting] = useState(false);
  useEffect(() => {
    const unmounted = new AbortController();
    const { signal } = unmounted;
    addEventListener('beforeprint', () => flushSync(() => setPrinting(true)), { signal });
    addEventListener('afterprint', () => setPrinting(false), { signal });
    return () => unmounted.abort();
  }, []);

  return (
    <>
      <Button onClick={() => print()}>
        <Printer aria-hidden /> Print
      </Button>
      {(['PNG', 'SVG'] as const).map((format) => (
        <Button
          key={format}
          onClick={() =>
            void savePicture(`${title} ${shown().chart.name} flowchart`, shown(), format)
          }
        >
          <Download aria-hidden /> Download {format}
        </Button>
      ))}
      {isPrinting &&
        createPortal(
          <div data-printout className={styles.printed}>
            {all().map((drawing, at) => (
              <figure key={at}>
                <figcaption>
                  {title}: {drawing.chart.name}
                </figcaption>
                <StillChart drawing={drawing} />
              </figure>
            ))}
          </div>,
          document.body,
        )}
    </>
  );
}
