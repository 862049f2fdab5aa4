import { useEffect } from 'react';
import { REAL_LANGUAGES } from '@/machines/language/realLanguages';

const panel = (name: string) => document.querySelector(`section[aria-label="${name}"]`);

/** For a task that is answered in the program itself. If that does not fit, the bar scrolls away. */
export function useRoomOnPhone(topPanel: 'Pseudocode' | 'Your task'): void {
  useEffect(() => {
    if (!matchMedia('(width < 46rem)').matches) return;
    const foot = document.querySelector('[data-room]')?.getBoundingClientRect().bottom;
    const end =
      ['Pseudocode', ...REAL_LANGUAGES].map(panel).find(Boolean)?.getBoundingClientRect().bottom ??
      0;
    if (end > (foot ?? innerHeight)) panel(topPanel)?.scrollIntoView();
  }, [topPanel]);
}
