import { lazy, Suspense } from 'react';
import { useStorageTroubles } from './localItems';
import { Notice } from '../ui/Notice';

const SetAsideNotice = lazy(() => import('./SetAsideNotice'));

const CAUSES = { blocked: 'This browser blocks storage', full: "This browser's storage is full" };

export const useCannotSave = (): boolean => useStorageTroubles().storage !== undefined;

/** `isKeptElsewhere`: a course site has the work, so that this browser cannot save it is no trouble. */
export function StorageTroubles({ isKeptElsewhere = false }) {
  const { storage } = useStorageTroubles();
  return (
    <>
      {storage && !isKeptElsewhere && (
        <Notice tone="warning">
          {CAUSES[storage]}, so Playtrace cannot save. You can still play, until you leave the page.
          {storage === 'full' &&
            ' To make room, remove old students’ work: press your name in a lesson or on the Scenarios page.'}
        </Notice>
      )}
      <SetAsideNotices />
    </>
  );
}

export function SetAsideNotices() {
  const { setAside } = useStorageTroubles();
  return (
    <>
      {setAside.map((item) => (
        <Suspense key={item.text}>
          <SetAsideNotice item={item} />
        </Suspense>
      ))}
    </>
  );
}
