import { useEffect } from 'react';
import type { Player } from '@/machines/player/player';
import { isCharacter } from '@/app/_shared/ui/strayInput';
import { returnToGame } from '../pictures/showOrigin';

export type Command =
  | 'play'
  | 'pause'
  | 'step'
  | 'stepInside'
  | 'return'
  | 'stepOver'
  | 'stepOut'
  | 'back'
  | 'nextMove'
  | 'previousMove';

/** None is a letter or a digit: those are for playing. */
export const SHORTCUTS: { keys: string; command: Command; name: string }[] = [
  { keys: '→', command: 'step', name: 'Step' },
  { keys: '←', command: 'back', name: 'Back' },
  { keys: 'Shift + ↓', command: 'stepInside', name: 'Work the line out' },
  { keys: 'Escape', command: 'return', name: 'Back to the game' },
  { keys: 'Space', command: 'play', name: 'Play or pause' },
  { keys: 'Shift + →', command: 'nextMove', name: 'Next move' },
  { keys: 'Shift + ←', command: 'previousMove', name: 'Previous move' },
  { keys: 'Ctrl + →', command: 'stepOver', name: 'Step over a call' },
  { keys: 'Ctrl + ←', command: 'stepOut', name: 'Step out of a call' },
  { keys: 'Page Down', command: 'step', name: 'Step, with a clicker' },
  { keys: 'Page Up', command: 'back', name: 'Back, with a clicker' },
];

const KEY_NAMES = new Map([
  ['ArrowRight', '→'],
  ['ArrowLeft', '←'],
  ['ArrowDown', '↓'],
  ['Escape', 'Escape'],
  [' ', 'Space'],
  ['PageDown', 'Page Down'],
  ['PageUp', 'Page Up'],
]);

/** Not the event's target: a control that was only clicked lets go of the focus as a key arrives. */
const focused = () => document.activeElement ?? document.body;

/** Whether a key press is already spoken for, by a field, a dialog or another handler. */
export function isTaken(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || document.querySelector('dialog:modal')) return true;
  const fields = 'input:not([type=range], [type=checkbox]), textarea, .monaco-editor';
  // Letters are for playing, so a list never gets them.
  return (
    focused().closest(`${fields}, ${isCharacter(event) ? '[data-quiz] [tabindex]' : 'select'}`) !==
    null
  );
}

function commandFor(event: KeyboardEvent): Command | undefined {
  const target = focused() as HTMLInputElement;
  const key = KEY_NAMES.get(event.key);
  const isIdleAnswerBox = target.dataset?.answer !== undefined && target.value === '';
  // A clicker must still step while the focus is in a cell of an exercise's table.
  const isClicker = event.key.startsWith('Page') && target.dataset?.row !== undefined;
  if (event.altKey || (isTaken(event) && !isIdleAnswerBox && !isClicker)) return undefined;
  if (key === 'Space' && target.closest?.('button, a, summary, input')) return undefined;
  const held = event.ctrlKey || event.metaKey ? 'Ctrl + ' : event.shiftKey ? 'Shift + ' : '';
  return SHORTCUTS.find(({ keys }) => keys === held + key)?.command;
}

export function useShortcuts(player: Player, isOn: boolean): void {
  useEffect(() => {
    if (!isOn) return;
    function obey(event: KeyboardEvent): void {
      const command = commandFor(event);
      if (!command) return;
      if (command === 'return') {
        if (player.getSnapshot().context.leftAt !== undefined) returnToGame(player);
        return;
      }
      event.preventDefault();
      if (command === 'play' && event.repeat) return;
      const pauses = command === 'play' && player.getSnapshot().matches('running');
      player.send({ type: pauses ? 'pause' : command });
    }
    addEventListener('keydown', obey);
    return () => removeEventListener('keydown', obey);
  }, [player, isOn]);
}
