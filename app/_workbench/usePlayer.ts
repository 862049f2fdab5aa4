import { useActorRef } from '@xstate/react';
import { playerMachine, type Player, type PlayerInput } from '@/machines/player/player';

/** A player that lasts as long as its component. To change the run, send it `load`. */
export const usePlayer = (input: PlayerInput): Player => useActorRef(playerMachine, { input });
