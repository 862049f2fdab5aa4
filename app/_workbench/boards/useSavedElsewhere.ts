import { useSyncExternalStore } from 'react';
import { readSave } from '@/machines/trace/saveFormat';
import { viewValue, type ValueView } from '@/machines/trace/view';
import { gamePosition, usePlayhead } from '../bench';

function watchStorage(onChange: () => void) {
  addEventListener('storage', onChange);
  return () => removeEventListener('storage', onChange);
}

/** The values that another tab has put in a save since, unless the game has been rewound. */
export function useSavedElsewhere(name: string): ValueView[] | undefined {
  const { trace } = usePlayhead((playhead) => {
    const { trace } = playhead;
    const isLatest = trace.nextInput(gamePosition(playhead)) === trace.length;
    return { trace: isLatest ? trace : undefined, length: trace.length };
  });
  const text = useSyncExternalStore(
    watchStorage,
    () => trace?.savedElsewhere(name),
    () => undefined,
  );
  return text === undefined ? undefined : readSave(text)?.map((value) => viewValue(value, false));
}
