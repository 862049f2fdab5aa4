/** Reads the menu out of what the program printed, so that an edited menu shows as edited. */
import type { ConsoleEntry } from '@/machines/trace/history';
import type { Moment } from '@/machines/trace/moment';

export interface MenuText {
  title?: string;
  items: { number: string; label: string }[];
}

const ITEM = /^(\d+)[.)]? (\p{L}.*)$/u;

/** The latest run of lines such as "1 New Game", and the line above them. */
export function menuIn(entries: ConsoleEntry[]): MenuText {
  const matches = entries.map(({ kind, text }) => (kind === 'output' ? ITEM.exec(text) : null));
  const end = matches.findLastIndex(Boolean) + 1;
  const start = matches.slice(0, end).lastIndexOf(null) + 1;
  return {
    title: entries[start - 1]?.text,
    items: matches
      .slice(start, end)
      .map((match) => ({ number: match?.[1] ?? '', label: match?.[2] ?? '' })),
  };
}

/** What the program said in reply to the last choice, short of the menu itself. */
export function replyIn(entries: ConsoleEntry[], { title }: MenuText): string[] {
  const asked = entries.findLastIndex(({ kind }) => kind === 'input');
  const lines = entries.slice(asked + 1).map(({ text }) => text);
  return lines.filter((text) => text !== title && !ITEM.test(text));
}

/** Whether this move began with a choice from the menu, rather than with a square. */
export function followsChoice({ path }: Moment): boolean {
  const [first] = path;
  return first?.scope.routine === undefined;
}
