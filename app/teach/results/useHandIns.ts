import { useSelector } from '@xstate/react';
import { useEffect, useState } from 'react';
import { createActor, type Actor } from 'xstate';
import { useAskBeforeLeaving } from '@/app/_shared/ui/useAskBeforeLeaving';
import type { Copies } from '../copies';
import type { Library } from '../library';
import { handInMachine } from './handInMachine';
import { markedIn, programOf } from './received';

export type HandIns = Actor<typeof handInMachine>;

/** One for the tab, so that checking goes on while the teacher is on another page. */
let running: HandIns | undefined;

export function useHandIns(copies: Copies, { games: originals }: Library) {
  const [actor] = useState(() => (running ??= createActor(handInMachine).start()));
  useEffect(
    () => actor.send({ type: 'copiesChanged', copies, originals }),
    [actor, copies, originals],
  );
  const { received, drops, news } = useSelector(actor, ({ context }) => context);
  const isReading = drops.length > 0;
  // A reload forgets program files, so one that has no marks yet would have to be added again.
  useAskBeforeLeaving(isReading || received.some((each) => programOf(each) && !markedIn(each)));
  return { actor, received, news, isReading };
}
