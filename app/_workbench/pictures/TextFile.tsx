import { FileText } from 'lucide-react';
import { useRef } from 'react';
import type { FileView } from '@/machines/trace/fileViews';
import { useInSight } from './useInSight';
import { useKeptInSight } from './useKeptInSight';
import styles from './Pictures.module.css';

const LINE_EMS = 1.9;
const STATES = {
  READ: 'open for reading',
  WRITE: 'open for writing',
  APPEND: 'open for adding',
  BOTH: 'open',
};

interface Props {
  file: FileView;
  onPress: ((index: number) => void) | undefined;
}

/** A file's lines, scrolled to the place where it is being read or written. */
export default function TextFile({ file, onPress }: Props) {
  const { name, mode, length, linesRead, isInUse } = file;
  const isReading = mode === 'READ' || mode === 'BOTH';
  const box = useRef<HTMLDivElement>(null);
  const lines = useInSight(box, { low: 0, length }, LINE_EMS, false);
  useKeptInSight(box, { low: 0, length }, false, isReading ? linesRead : length);
  return (
    <div role="group" aria-label={`File ${name}`} className={styles.call}>
      <h3 className={styles.heading} data-new={isInUse || undefined}>
        <FileText aria-hidden /> {name}{' '}
        <small>
          {length === 1 ? '1 line' : `${length} lines`}, {mode ? STATES[mode] : 'closed'}
        </small>
      </h3>
      <div ref={box} role="group" aria-label="Lines" tabIndex={0} className={styles.file}>
        <ul
          style={{
            height: `${length * LINE_EMS}em`,
            paddingTop: `${(lines[0] ?? 0) * LINE_EMS}em`,
            lineHeight: LINE_EMS,
          }}
        >
          {lines.map((at) => (
            <li key={at}>
              <small>{at + 1}</small>{' '}
              <button
                type="button"
                disabled={!onPress}
                className={styles.line}
                onClick={() => onPress?.(at)}
              >
                {file.line(at).text}
              </button>
              {isReading && at === linesRead && <small> ← read next</small>}
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
