/** How a reader of real code runs a part of its tree, where that language's meaning is not ours. */
import type { ExitKind } from '../analysis/states';
import type { OwnMeaning } from '../language/tree/syntax';
import type { Evaluate, Expressions } from './expressions';
import type { Value } from './values/values';

/** `usual` gives what the same part would mean in pseudocode. */
export type Meaning<Result = Value> = (
  expressions: Expressions,
  usual: () => Evaluate<Result>,
) => Evaluate<Result>;

export type StatementMeaning = Meaning<ExitKind>;

export const meant = <Result>(
  own: OwnMeaning | undefined,
  expressions: Expressions,
  usual: () => Evaluate<Result>,
): Evaluate<Result> => (own ? (own as Meaning<Result>)(expressions, usual) : usual());
