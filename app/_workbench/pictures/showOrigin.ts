/** Takes the player to the step that made a value, and back. */
import type { Player } from '@/machines/player/player';
import { isRevealedAt } from '@/machines/trace/moment';
import { originOfLine, originOfRead, originOfSpot, type Search } from '@/machines/trace/origin';
import type { Read } from '@/machines/trace/reads';
import type { Trace } from '@/machines/trace/trace';
import type { Spot } from '@/machines/trace/view';

const SLICE_MILLISECONDS = 40;

/** What had the focus when each player's look back began. */
const pressedFrom = new WeakMap<Player, Element | null>();

export function showStep(player: Player, name: string, step: number, isUnsure?: boolean): void {
  const { trace, position, stretch, leftAt } = player.getSnapshot().context;
  if (leftAt === undefined) pressedFrom.set(player, document.activeElement);
  const earlierLine = step < stretch.from ? trace.stateAt(step - 1)?.span.line : undefined;
  const origin = { name, isUnsure, earlierLine };
  player.send({ type: 'showOrigin', position: earlierLine ? position : step, origin });
}

async function follow(
  player: Player,
  name: string,
  begin: (trace: Trace, position: number, revealed: boolean) => Search,
): Promise<void> {
  const { trace, position, reveal } = player.getSnapshot().context;
  const { branch } = trace;
  const search = begin(trace, position, reveal || isRevealedAt(trace, position));
  let deadline = Date.now() + SLICE_MILLISECONDS;
  let found = search.next();
  for (; !found.done; found = search.next()) {
    if (Date.now() < deadline) continue;
    await new Promise((done) => setTimeout(done));
    const now = player.getSnapshot().context;
    if (now.trace !== trace || trace.branch !== branch || now.position !== position) return;
    deadline = Date.now() + SLICE_MILLISECONDS;
  }
  if (found.value) showStep(player, name, found.value.step, found.value.isUnsure);
}

export const showOriginOfSpot = (player: Player, name: string, spot: Spot) =>
  void follow(player, name, (trace, at, revealed) => originOfSpot(trace, at, spot, revealed));

export const showOriginOfRead = (player: Player, read: Read) =>
  void follow(player, read.name, (trace, at, revealed) => originOfRead(trace, at, read, revealed));

export const showOriginOfLine = (player: Player, file: string, index: number) =>
  void follow(player, `Line ${index + 1} of ${file}`, (trace, at) =>
    originOfLine(trace, at, file, index),
  );

export function returnToGame(player: Player): void {
  const pressed = pressedFrom.get(player);
  pressedFrom.delete(player);
  const usesKeys = document.activeElement?.matches(':focus-visible');
  player.send({ type: 'return' });
  if (usesKeys && pressed instanceof HTMLElement) pressed.focus();
}
