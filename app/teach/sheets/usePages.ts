import { useEffect, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { paginate } from './paginate';

/** The pages of each copy. `source` must be rendered, and shows nothing. */
export function usePages(copies: ReactNode): { source: ReactNode; pages: HTMLElement[][] } {
  const [holder] = useState(() => document.createElement('div'));
  const [pages, setPages] = useState<HTMLElement[][]>([]);
  useEffect(() => {
    const update = () => setPages(paginate([...holder.children]));
    const observer = new MutationObserver(update);
    observer.observe(holder, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    });
    // Text takes up another amount of room once its font has come.
    document.fonts.addEventListener('loadingdone', update);
    update();
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener('loadingdone', update);
    };
  }, [holder]);
  return { source: createPortal(copies, holder), pages };
}
