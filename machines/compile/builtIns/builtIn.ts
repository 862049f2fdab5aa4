import type { Signature } from '../../analysis/signatures';
import type { Notation } from '../../language/notations';
import { fault } from '../faults';
import { asText, kindOf } from '../values/print';
import { isTyped, type Plain, type Value } from '../values/values';
import type { Workspace } from '../workspace';

export interface BuiltIn extends Signature {
  /** What to put in the brackets. A name that ends in `?` may be left out. */
  parameters: string[];
  /** Its result is shown even when an argument is secret, as LENGTH's is. */
  isPublic?: boolean;
  /** It need not go through the whole of its arguments, and spends any work that it does itself. */
  readsPart?: boolean;
  run(call: BuiltInCall): Value;
}

/** The arguments of one call, each checked as it is asked for. */
export interface BuiltInCall {
  name: string;
  args: Plain[];
  any(at: number): Plain;
  text(at: number): string;
  number(at: number): number;
  /** `otherwise` stands in for an argument that was left out. */
  whole(at: number, otherwise?: number): number;
  workspace: Workspace;
  notation: Notation;
}

/** A number is accepted as its digits. */
export function textFor(user: string, value: Plain): string {
  if (typeof value === 'string' || typeof value === 'number' || isTyped(value))
    return asText(value);
  throw fault`${user} needs text, but ${{ value }} is ${kindOf(value)}.`;
}
