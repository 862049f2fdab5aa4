/** The account of the move that the game is in, shared by the panels that show it. */
import { createContext, use, useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { accountAt, type Account, type AccountLine } from '@/machines/trace/account/account';
import { isRevealedAt } from '@/machines/trace/moment';
import { gamePosition, moveEnd, useBench, usePlayhead } from '../bench';

interface ToldMove {
  /** Nothing before the first move, or while a move is still being recorded. */
  account?: Account;
  /** The lines of the program that the latest account tells of, even while the next is on its way. */
  programLines: ReadonlySet<number>;
  /** The line of the account that the pointer or the focus is on. */
  pointedAt?: AccountLine;
  pointAt: (line: AccountLine | undefined) => void;
}

const ToldContext = createContext<ToldMove>({ programLines: new Set(), pointAt() {} });

export function Told({ children }: { children: ReactNode }) {
  const { shows } = useBench();
  const move = usePlayhead((playhead) => {
    const { trace, reveal } = playhead;
    const position = gamePosition(playhead);
    const end = moveEnd(trace, position);
    if (!shows('views') || end === undefined || end === trace.nextInput(0)) return undefined;
    return { trace, branch: trace.branch, end, revealed: reveal || isRevealedAt(trace, position) };
  });
  // The move is painted first, and its account a moment later.
  const deferred = useDeferredValue(move);
  const latest = useMemo(
    () =>
      deferred &&
      accountAt(deferred.trace, Math.min(deferred.end, deferred.trace.length), deferred.revealed),
    [deferred],
  );
  const programLines = useMemo(
    () => new Set(latest?.lines.flatMap(({ lines }) => lines)),
    [latest],
  );
  const [pointed, pointAt] = useState<AccountLine>();
  const account = deferred === move ? latest : undefined;
  const pointedAt = account?.lines.find((line) => line === pointed);
  const told = useMemo(
    () => ({ account, programLines, pointedAt, pointAt }),
    [account, programLines, pointedAt],
  );
  return <ToldContext value={told}>{children}</ToldContext>;
}

export const useTold = (): ToldMove => use(ToldContext);

/** The line of the account that the student has gone to. */
export function useWalkedLine(): AccountLine | undefined {
  const { account } = useTold();
  return usePlayhead(
    ({ isWalking, position }) =>
      isWalking ? account?.lines.findLast(({ at }) => at <= position) : undefined,
    Object.is,
  );
}
