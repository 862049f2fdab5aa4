import { useSyncExternalStore } from 'react';

function subscribe(listener: () => void) {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

/** The address's fragment, so that Back and reloading keep the teacher's place. */
export const useFragment = (): string =>
  useSyncExternalStore(
    subscribe,
    () => location.hash.slice(1),
    () => '',
  );

export function goToHandOut(scenarioId: string): void {
  location.hash = `scenario=${scenarioId}`;
}
