import { useSyncExternalStore } from 'react';
import { createActor, type Actor } from 'xstate';
import type { Records } from '@/content/work/task';
import type { StudentWork } from './StudentWork';
import { whoMachine } from './whoMachine';

let actor: Actor<typeof whoMachine> | undefined;

/** One for the tab. It starts when it is first wanted. */
export const who = () => (actor ??= createActor(whoMachine).start());

const watchWho = (listener: () => void) => who().subscribe(listener).unsubscribe;

/** The work that is open in this tab. There is none until the student has said who they are. */
export const useOpenWork = (): StudentWork | undefined =>
  useSyncExternalStore(
    watchWho,
    () => who().getSnapshot().context.work,
    () => undefined,
  );

const NONE: Records = new Map();
const watchNothing = () => () => {};

export const useRecords = (work: StudentWork | undefined): Records =>
  useSyncExternalStore(
    work?.subscribe ?? watchNothing,
    () => work?.records ?? NONE,
    () => NONE,
  );
