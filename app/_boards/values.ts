import type { ValueView } from '@/machines/trace/view';

export const numberIn = (value: ValueView): number | undefined =>
  value.kind === 'number' ? value.value : undefined;

export const textIn = (value: ValueView): string | undefined =>
  value.kind === 'text' ? value.value : undefined;
