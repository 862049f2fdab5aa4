import { useEffect, useRef } from 'react';
import styles from './Pages.module.css';

/** A CSS pixel is 1/96 of an inch. */
const PIXELS_PER_MM = 96 / 25.4;

/** The pages as they will print, made small enough to fit. */
export function Pages({ pages, name }: { pages: HTMLElement[]; name: string }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const list = box.current;
    if (!list) return;
    list.replaceChildren(
      ...pages.map((page) => {
        const paper = Object.assign(document.createElement('div'), { className: styles.paper });
        paper.append(page.cloneNode(true));
        return paper;
      }),
    );
    const widest = pages.some((page) => page.hasAttribute('data-wide')) ? 279 : 209;
    const observer = new ResizeObserver(([entry]) => {
      const fit = (entry?.contentRect.width ?? 0) / (widest * PIXELS_PER_MM);
      list.style.setProperty('--fit', String(Math.min(fit, 1)));
    });
    observer.observe(list);
    return () => observer.disconnect();
  }, [pages]);
  return <div ref={box} role="group" aria-label={name} tabIndex={0} className={styles.preview} />;
}
