import { useSelector } from '@xstate/react';
import { useEffect, useState } from 'react';
import { createActor, type Actor } from 'xstate';
import { useCollection } from '@/app/_shared/storage/useCollection';
import { useAskBeforeLeaving } from '@/app/_shared/ui/useAskBeforeLeaving';
import type { Copies } from '../copies';
import type { Library } from '../library';
import { keptClasses } from '../markbook/books';
import { handInMachine } from './handInMachine';

export type HandIns = Actor<typeof handInMachine>;

/** One for the tab, so that checking goes on while the teacher is on another page. */
let running: HandIns | undefined;

export function useHandIns(copies: Copies, { games: originals }: Library) {
  const [actor] = useState(() => (running ??= createActor(handInMachine).start()));
  useEffect(
    () => actor.send({ type: 'copiesChanged', copies, originals }),
    [actor, copies, originals],
  );
  const classCount = useCollection(keptClasses).documents.length;
  useEffect(() => actor.send({ type: 'classesChanged' }), [actor, classCount]);
  const { received, drops, news } = useSelector(actor, ({ context }) => context);
  const isReading = drops.length > 0;
  // Files are kept through a reload only once they have been read.
  useAskBeforeLeaving(isReading);
  return { actor, received, news, isReading };
}
