import { Button } from '@/app/_shared/ui/Button';
import { Notice } from '@/app/_shared/ui/Notice';
import { usePlayhead } from '../bench';
import styles from './Controls.module.css';

const REASONS = {
  overtaken:
    'Another tab has saved since this point, so playing on from here could count a game twice. Your saves are safe.',
  newerSave:
    'Another tab has saved a newer game. To play that one, start again and resume it. To replace it with this one, make your move again.',
};

/** Says why a move was not made. */
export function Refused({ onRestart }: { onRestart: () => void }) {
  const refusal = usePlayhead((playhead) => playhead.refusal);
  return (
    refusal && (
      <div className={styles.refused}>
        <Notice tone="warning" actions={<Button onClick={onRestart}>Start again</Button>}>
          {REASONS[refusal]}
        </Notice>
      </div>
    )
  );
}
