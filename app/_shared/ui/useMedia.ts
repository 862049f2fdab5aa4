import { useCallback, useSyncExternalStore } from 'react';

/** Whether a media query holds. As the site is built, `atFirst` stands for it. */
export function useMedia(query: string, atFirst: boolean): boolean {
  const watch = useCallback(
    (onChange: () => void) => {
      const list = matchMedia(query);
      list.addEventListener('change', onChange);
      return () => list.removeEventListener('change', onChange);
    },
    [query],
  );
  return useSyncExternalStore(
    watch,
    () => matchMedia(query).matches,
    () => atFirst,
  );
}
