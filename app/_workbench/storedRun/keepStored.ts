import { LIMITS } from '@/machines/language/limits';
import type { Player } from '@/machines/player/player';
import type { StoredItem } from '@/app/_shared/storage/storedItem';
import type { RunWords, StoredRun } from './storedRun';

/** Stores the run whenever the player comes to rest or takes a move. Gives a way to stop. */
export function keepStored(
  player: Player,
  items: StoredItem<StoredRun>[],
  words?: RunWords,
): () => void {
  let keptMove = '';
  let pending: ReturnType<typeof setTimeout> | undefined;

  function store(): void {
    clearTimeout(pending);
    pending = undefined;
    const { context } = player.getSnapshot();
    const { trace, position, goal, speed, breakpoints, quiz } = context;
    const pause = context.pauseIn?.(trace, position) ?? 0;
    const heading = pause > position ? pause : (trace.nextInput(position) ?? LIMITS.steps);
    const stored = {
      run: trace.run,
      position: goal ? heading : (context.leftAt ?? position),
      speed,
      breakpoints: [...breakpoints],
      quiz,
      words,
    };
    for (const item of items) item.write(stored);
  }

  function notice(): void {
    const { trace } = player.getSnapshot().context;
    const move = `${trace.branch} ${trace.inputCount} ${trace.status}`;
    // A move is stored at once, along with any save that it made. A mere position can wait.
    if (move !== keptMove) store();
    else pending ??= setTimeout(store, 500);
    keptMove = move;
  }

  const flush = () => pending && store();
  const subscription = player.subscribe(notice);
  addEventListener('pagehide', flush);
  notice();
  return () => {
    flush();
    subscription.unsubscribe();
    removeEventListener('pagehide', flush);
  };
}
