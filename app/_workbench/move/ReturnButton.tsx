import { Undo2 } from 'lucide-react';
import { Button } from '@/app/_shared/ui/Button';
import { useBench } from '../bench';
import { returnToGame } from '../pictures/showOrigin';

/** Ends a look back. */
export function ReturnButton({ look }: { look: 'primary' | 'quiet' }) {
  const { player, isSupplied } = useBench();
  return (
    <Button look={look} aria-keyshortcuts="Escape" onClick={() => returnToGame(player)}>
      <Undo2 aria-hidden /> {isSupplied ? 'Back to my place' : 'Back to the game'}
    </Button>
  );
}
