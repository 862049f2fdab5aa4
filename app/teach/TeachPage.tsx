'use client';

import { ClipboardCheck, Send } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { Notice } from '@/app/_shared/ui/Notice';
import { useFragment } from '@/app/_shared/ui/useFragment';
import { Catalogue } from './catalogue/Catalogue';
import type { TeachersEntry } from './catalogue/entries';
import { Chosen } from './chosen/Chosen';
import type { Library } from './library';
import { OtherTools } from './OtherTools';
import { CATALOGUE, placeAt } from './places';
import { Results } from './results/Results';
import styles from './TeachPage.module.css';

/** At a new address the focus starts at the top, unless Back has led to the card that was opened. */
function useFocusOnArrival() {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let openedCard: string | null | undefined;
    function arrive({ newURL }: HashChangeEvent) {
      // A choice made within a place has no new address to tell of.
      if (!newURL) return;
      const cards = [...(box.current?.querySelectorAll<HTMLElement>('h3 > a') ?? [])];
      const card = cards.find((each) => each.getAttribute('href') === openedCard);
      if (card) return card.focus();
      box.current?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    function noteClick({ target }: MouseEvent) {
      if (target instanceof Element && !target.closest('dialog'))
        openedCard = target.closest('h3 > a')?.getAttribute('href');
    }
    addEventListener('hashchange', arrive);
    addEventListener('click', noteClick);
    return () => {
      removeEventListener('hashchange', arrive);
      removeEventListener('click', noteClick);
    };
  }, []);
  return box;
}

/** The catalogue's search and ticks are in its address, so its tab leads back to the one it had. */
function useLastCatalogue(): string {
  const [address, setAddress] = useState(CATALOGUE);
  useEffect(() => {
    function note({ oldURL }: HashChangeEvent) {
      const left = oldURL && new URL(oldURL).hash;
      if (oldURL && placeAt(left.slice(1)) === 'catalogue') setAddress(left || CATALOGUE);
    }
    addEventListener('hashchange', note);
    return () => removeEventListener('hashchange', note);
  }, []);
  return address;
}

export function TeachPage({ library, ready }: { library: Library; ready: TeachersEntry[] }) {
  const fragment = useFragment() ?? '';
  const place = placeAt(fragment);
  const box = useFocusOnArrival();
  const lastCatalogue = useLastCatalogue();

  return (
    <main id="main" className={styles.page}>
      <div className={styles.top}>
        <h1>Teach</h1>
        <nav aria-label="Teach">
          <a
            href={place === 'catalogue' ? CATALOGUE : lastCatalogue}
            aria-current={place === 'results' ? undefined : 'page'}
          >
            <Send aria-hidden /> Set work
          </a>
          <a href="#results" aria-current={place === 'results' ? 'page' : undefined}>
            <ClipboardCheck aria-hidden /> Results
          </a>
        </nav>
      </div>
      <div ref={box} tabIndex={-1} className={styles.place}>
        {fragment === 'programs' && (
          <Notice>
            Check programs here. To set an assignment, go to{' '}
            <a href="#group=Assignments">Assignments in Set work</a>.
          </Notice>
        )}
        {place === 'results' && <Results library={library} />}
        {place === 'catalogue' && <Catalogue {...{ library, ready }} />}
        {typeof place === 'object' && <Chosen {...place} library={library} />}
      </div>
      {place === 'catalogue' && <OtherTools />}
    </main>
  );
}
