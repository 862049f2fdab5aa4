import { useEffect, useRef } from 'react';
import { Button } from '@/app/_shared/ui/Button';
import { Dialog } from '@/app/_shared/ui/Dialog';
import styles from './Desk.module.css';

interface Props {
  all: string[];
  onPick: (line: string) => void;
  onClose: () => void;
}

/** A digit picks one of the first nine, and Enter the latest. */
export function ReuseDialog({ all, onPick, onClose }: Props) {
  const latest = useRef<HTMLButtonElement>(null);
  useEffect(() => latest.current?.focus(), []);
  return (
    <Dialog title="Add something that you wrote before" onClose={onClose}>
      <div
        className={styles.reuse}
        onKeyDown={(event) => {
          const line = /^[1-9]$/.test(event.key) && all[Number(event.key) - 1];
          if (!line) return;
          // The desk would take it for a mark.
          event.preventDefault();
          onPick(line);
        }}
      >
        {all.map((line, at) => (
          <Button
            key={line}
            ref={at === all.length - 1 ? latest : undefined}
            onClick={() => onPick(line)}
          >
            {at < 9 && <kbd aria-hidden>{at + 1}</kbd>} {line}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
