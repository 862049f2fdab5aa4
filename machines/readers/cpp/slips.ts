/** Uses of an operator that compile, but seldom mean what a beginner meant. */
import { across } from '../shared/Source';
import type { Reading } from './Reading';
import { aType, type Typed } from './types';

export function warnOfSlips(r: Reading, sign: string, left: Typed, right: Typed): void {
  const warn = (code: string, message: string) => r.source.warn(across(left, right), code, message);
  const { type } = left;
  if (type.kind === 'whole' && !type.isSigned && right.constant === 0n && /^(<|>=)$/.test(sign))
    warn(
      'never-negative',
      `${r.source.quote(left)} is ${aType(type)}, which cannot be negative. So this is ${sign === '<' ? 'never' : 'always'} true.`,
    );
  if (sign !== '-' || right.constant !== undefined) return;
  const [, size] = /^(?:std::)?rand\(\)\s*%\s*([a-z_]\w*)$/i.exec(r.source.quote(left)) ?? [];
  if (size)
    warn(
      'draw-brackets',
      `% is worked out before -, so this draws below ${size} and then subtracts. The size of a range goes in brackets: rand() % (${size} - ${r.source.quote(right)} + 1).`,
    );
}
