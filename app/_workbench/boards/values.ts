import { looseName } from '@/machines/language/clauses/spelling';
import type { Moment } from '@/machines/trace/moment';
import { UNSET, type ValueView } from '@/machines/trace/view';

export const numberIn = (value: ValueView): number | undefined =>
  value.kind === 'number' ? value.value : undefined;

export const fieldIn = (value: ValueView, name: string): ValueView =>
  value.kind === 'record' ? value.field(name) : UNSET;

export const cellIn = (value: ValueView, index: number): ValueView =>
  value.kind === 'array' ? value.cell(index) : UNSET;

/** Whether the INPUT at this moment stores its answer in the variable of this name. */
export const asksFor = (moment: Moment | undefined, name: string): boolean =>
  looseName(moment?.request?.target ?? '') === looseName(name);
