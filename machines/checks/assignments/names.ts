/** Finds what a brief names in a student's program, where `secret word` is SecretWord too. */
import type { Scope, Variable } from '../../analysis/scopes';
import type { Program } from '../../compile/assemble';
import { isOneSlipFrom, looseName } from '../../language/clauses/spelling';

export const isSameName = (one: string, other: string): boolean =>
  looseName(one) === looseName(other);

export const variableIn = ({ variables }: Scope, name: string): Variable | undefined =>
  variables.get(name.toLowerCase()) ??
  [...variables.values()].find((variable) => isSameName(variable.name, name));

/** Whether it has a routine of this name, or gives a variable of this name a value. */
export const has = ({ names }: Program, name: string): boolean =>
  names.routines.has(name.toLowerCase()) ||
  [names.globals, ...names.routines.values()].some((scope) => variableIn(scope, name)?.isSet);

/** Why a stage cannot begin. The variable may be declared, and have no value. */
export function whyMissing(program: Program, name: string): string {
  const { globals, routines } = program.names;
  return [globals, ...routines.values()].some((scope) => variableIn(scope, name)?.isSet === false)
    ? `${name} is declared, but has no value yet.`
    : `There is no ${name} yet.${spellingAdvice(program, name)}`;
}

/** A sentence to add, if the program sets a name that is one slip from this one, and never this one. */
export function spellingAdvice(program: Program, name: string): string {
  const near = [...program.names.globals.variables.values()].find(
    (it) => it.isSet && isOneSlipFrom(looseName(it.name), looseName(name)),
  );
  // Short names, such as A and B, are all one slip apart.
  const isSlip = near && name.length > 3 && !has(program, name);
  return isSlip ? ` Your program has ${near.name}. Check the spelling.` : '';
}
