/** What both languages need while a program runs: the screen, draws, and ways to stop or explain. */
import type { InputRequest, Streams } from '../../compile/context';
import { FaultSignal } from '../../compile/faults';
import { checkedText } from '../../compile/values/values';
import type { Workspace } from '../../compile/workspace';
import type { Expression } from '../../language/tree/syntax';

const UNUSED: Streams = { unfinished: '', unread: '' };

export const streamsOf = (workspace: Workspace): Streams => workspace.streams ?? UNUSED;

export function setStreams(workspace: Workspace, changes: Partial<Streams>): void {
  workspace.streams = { ...streamsOf(workspace), ...changes };
}

export function write(workspace: Workspace, text: string): void {
  if (text === '') return;
  workspace.spend(text.length / 16);
  const isOpen = !text.endsWith('\n');
  workspace.say({ kind: 'output', text: isOpen ? text : text.slice(0, -1), isOpen });
  const end = text.lastIndexOf('\n');
  const unfinished = end < 0 ? streamsOf(workspace).unfinished + text : text.slice(end + 1);
  setStreams(workspace, { unfinished: checkedText(unfinished) });
}

export function notePrinted({ detail }: Workspace, part: Expression, text: string): void {
  if (detail) (detail.printedParts ??= new Map()).set(part, text);
}

/** Waits for a line. What stands unfinished on the screen is the start of its prompt. */
export function readLine(workspace: Workspace, { prompt = '', target }: InputRequest): string {
  const whole = streamsOf(workspace).unfinished + prompt;
  const earlier = workspace.said && { earlier: [...workspace.said] };
  const line = workspace.ask({ prompt: whole || undefined, target, ...earlier });
  setStreams(workspace, { unfinished: '' });
  return line;
}

export const draw = (workspace: Workspace, low: number, high: number): number =>
  workspace.outside.drawNumber(workspace.take('draws'), low, high);

/** Each place in turn draws one of the items that are left, so the first draw picks the first item. */
export function shuffled<T>(workspace: Workspace, items: T[]): T[] {
  const left = [...items];
  workspace.spend(items.length ** 2 / 64);
  return items.flatMap(() =>
    left.splice(left.length > 1 ? draw(workspace, 0, left.length - 1) : 0, 1),
  );
}

/** Stops a run that could not go on exactly as the real one would. */
export function cannotFollow(
  what: string,
  advice = 'Your program may well be right.',
): FaultSignal {
  const message = `Playtrace stops here, because it cannot follow ${what}. ${advice}`;
  return Object.assign(new FaultSignal([message], true), { isRefusal: true });
}

/** Adds to the sentence that explains this step. */
export function remark(workspace: Workspace, text: string): void {
  if (workspace.detail) workspace.detail.remark = text;
}

/** Replaces the sentence that explains this step. */
export function explainAs(workspace: Workspace, text: string): void {
  if (workspace.detail) workspace.detail.sentence = text;
}
