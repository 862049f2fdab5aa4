/** How the workbench's panels reach the player. Each subscribes to just what it draws. */
import { shallowEqual, useSelector } from '@xstate/react';
import { createContext, use } from 'react';
import type { Player, PlayerContext } from '@/machines/player/player';
import { momentAt, type Moment } from '@/machines/trace/moment';
import type { Trace } from '@/machines/trace/trace';

/** What an exercise can keep off the screen while a question is open. `sentence` is one part of `explanation`. */
export type Concealable =
  'next' | 'explanation' | 'sentence' | 'variables' | 'views' | 'controls' | 'reveal';

export interface Bench {
  player: Player;
  /** The inputs are given, so there is nothing to answer. */
  isSupplied: boolean;
  /** A game in play, which comes to rest on the whole of its last move. */
  isLive: boolean;
  /** What the button that ends a look back says. */
  returnLabel: string;
  shows: (part: Concealable) => boolean;
}

export const BenchContext = createContext<Bench | undefined>(undefined);

export function useBench(): Bench {
  const bench = use(BenchContext);
  if (!bench) throw new Error('This belongs inside a Workbench.');
  return bench;
}

/** Draws again only when what is picked differs, or one of its fields does. */
export function usePlayhead<Picked>(
  pick: (playhead: PlayerContext) => Picked,
  isSame: (a: Picked, b: Picked) => boolean = shallowEqual,
): Picked {
  return useSelector(useBench().player, ({ context }) => pick(context), isSame);
}

const MOST_MOMENTS = 4;
const moments = new WeakMap<Trace, Map<string, Moment>>();

/** Worked out once for all the panels. */
export function momentOf({ trace, position, reveal }: PlayerContext, at = position): Moment {
  const kept = moments.get(trace) ?? new Map<string, Moment>();
  const key = `${trace.branch} ${at} ${reveal} ${at === trace.length && trace.status}`;
  const moment = kept.get(key) ?? momentAt(trace, at, reveal);
  kept.delete(key);
  moments.set(trace, kept.set(key, moment));
  if (kept.size > MOST_MOMENTS) kept.delete(kept.keys().next().value ?? '');
  return moment;
}

/** Where the game stands, though the student may be looking at an earlier step. */
export const gamePosition = ({ leftAt, position }: PlayerContext): number => leftAt ?? position;

/** Where the move that a position is in ends. Nothing, until that has been recorded. */
export const moveEnd = (trace: Trace, position: number): number | undefined =>
  trace.nextInput(position) ?? (trace.status === 'running' ? undefined : trace.length);

/** An animation that waits less than this many milliseconds is too quick to follow by the step. */
const SHORTEST_SHOWN = 70;

/** What the panels show: a whole move that is over, one that is rushing by, or one step. */
export type Focus = 'move' | 'rush' | 'step';

export function focusOf(playhead: PlayerContext, { isLive }: Bench): Focus {
  const { trace, position, goal, delay, stepping, leftAt } = playhead;
  if (goal) return delay < SHORTEST_SHOWN ? 'rush' : 'step';
  const hasFaulted = position === trace.length && trace.problem !== undefined;
  const isAtRest = !stepping && leftAt === undefined && position === moveEnd(trace, position);
  return isLive && isAtRest && !hasFaulted ? 'move' : 'step';
}
