import { Button } from '@/app/_shared/ui/Button';
import { Notice } from '@/app/_shared/ui/Notice';
import { usePlayhead } from '../bench';

/** Says why a move was refused. */
export function Overtaken({ onRestart }: { onRestart: () => void }) {
  if (!usePlayhead(({ isOvertaken }) => isOvertaken)) return null;
  return (
    <Notice tone="warning" actions={<Button onClick={onRestart}>Start a new game</Button>}>
      Another tab has saved since this point, so playing on from here could count a game twice. Your
      saves are safe.
    </Notice>
  );
}
