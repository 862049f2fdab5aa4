import { Undo2 } from 'lucide-react';
import { Button } from '@/app/_shared/ui/Button';
import { useBench } from '../bench';
import { returnToGame } from '../pictures/showOrigin';

/** Ends a look back. */
export function ReturnButton({ look, isSmall }: { look: 'primary' | 'quiet'; isSmall?: boolean }) {
  const { player, returnLabel } = useBench();
  return (
    <Button look={look} aria-keyshortcuts="Escape" onClick={() => returnToGame(player)}>
      <Undo2 aria-hidden />{' '}
      <span className={isSmall ? 'visually-hidden' : undefined}>{returnLabel}</span>
    </Button>
  );
}
