import { looseName } from '@/machines/language/clauses/spelling';
import type { Moment } from '@/machines/trace/moment';
import { UNSET, type ValueView } from '@/machines/trace/view';

export const numberIn = (value: ValueView): number | undefined =>
  value.kind === 'number' ? value.value : undefined;

/** Real code often keeps a word as a list of its letters. */
export function textIn(value: ValueView): string | undefined {
  if (value.kind !== 'array') return value.kind === 'text' ? value.value : undefined;
  const cells = Array.from({ length: Math.min(value.length, 200) }, (_, at) =>
    value.cell(value.low + at),
  );
  return cells
    .map((cell) => (cell.kind === 'text' ? cell.value : ''))
    .join('')
    .split('\0')[0];
}

export const fieldIn = (value: ValueView, name: string): ValueView =>
  value.kind === 'record' ? value.field(name) : UNSET;

export const cellIn = (value: ValueView, index: number): ValueView =>
  value.kind === 'array' ? value.cell(index) : UNSET;

/** Whether the INPUT at this moment stores its answer in the variable of this name. */
export const asksFor = (moment: Moment | undefined, name: string): boolean =>
  looseName(moment?.request?.target ?? '') === looseName(name);
