/** Where the value of an expression comes from, as far as the program's text shows. */
import { bindingsOf, rootOf, storesOf } from '../../../analysis/places';
import type { Scope, Variable } from '../../../analysis/scopes';
import { expressionsIn, type ProgramState } from '../../../analysis/states';
import type { Program } from '../../../compile/assemble';
import type { Expression } from '../../../language/tree/syntax';
import { allExpressions, subExpressions } from '../../../language/tree/walk';
import { structureOf } from '../../../trace/structure';

/** Written in the program, typed by the user, counted up or down, or worked out. */
export type Origin = 'written' | 'typed' | 'counted' | 'worked';

/** A line that gives a variable a value, with the expression that it gives, if there is one. */
interface Giver {
  state: ProgramState;
  value?: Expression;
}

const CONVERTS = /^(str|int|float|real)$|to_?(str|int|real|num)/;

/** Without a conversion such as `STR(…)` around it. */
export const unwrapped = (part: Expression): Expression =>
  part.kind === 'call' && part.args[0] && part.args.length === 1 && CONVERTS.test(part.name.key)
    ? unwrapped(part.args[0])
    : part;

const GAPS = /\{[^{}]*\}|%[-+\d.]*[sdif]/;

/** The wording and the values of Python's `"…".format(…)` or `"…" % …`. */
export function templateIn(part: Expression) {
  const isPercent = part.kind === 'binary' && part.operator === 'MOD';
  const isCall = part.kind === 'call' && part.name.key === 'code';
  const [text, ...values] = isPercent || isCall ? subExpressions(part) : [];
  const wordings = text?.kind === 'literal' ? String(text.value).split(GAPS) : [];
  return wordings.length > 1 ? { wordings, values } : undefined;
}

function giversIn({ states, names }: Program): Map<Variable | undefined, Giver[]> {
  const givers = new Map<Variable | undefined, Giver[]>();
  const add = (variable: Variable | undefined, giver: Giver) =>
    givers.set(variable, [...(givers.get(variable) ?? []), giver]);
  for (const state of states) {
    const { work, scope } = state;
    const value = work.kind === 'do' && 'value' in work.statement && work.statement.value;
    for (const place of storesOf(work))
      add(rootOf(place, scope), {
        state,
        value: (place.kind === 'variable' && value) || undefined,
      });
    for (const call of expressionsIn(work).flatMap(allExpressions)) {
      const callee = call.kind === 'call' && names.routines.get(call.name.key);
      for (const { parameter, argument } of callee ? bindingsOf(call, callee) : []) {
        add(parameter, { state, value: argument });
        if (parameter.byReference) add(rootOf(argument, scope), { state });
      }
    }
  }
  return givers;
}

function together(origins: Origin[]): Origin {
  const [only = 'worked', ...others] = new Set(origins.filter((it) => it !== 'written'));
  if (origins.length === 1) return origins[0] as Origin;
  return others.length > 0 ? 'worked' : only;
}

export const isInBranch = (program: Program, state: ProgramState): boolean =>
  structureOf(program)
    .around.get(state)
    ?.slice(0, -1)
    .some(({ kind }) => /if|case/.test(kind)) ?? false;

export function originsIn(program: Program) {
  const givers = giversIn(program);
  const known = new Map<unknown, Origin>();
  function remembered(key: unknown, find: () => Origin[]): Origin {
    // Whatever depends on itself is worked out.
    if (!known.has(key)) known.set(key, 'worked').set(key, together(find()));
    return known.get(key) as Origin;
  }

  function ofGiver({ state: { work, scope }, value }: Giver, variable: Variable): Origin[] {
    if (work.kind === 'ask') return ['typed'];
    if (work.kind === 'count') return [work.statement.kind === 'for' ? 'counted' : 'worked'];
    if (!value) return ['worked'];
    const isSelf = (part: Expression) =>
      part.kind === 'variable' && rootOf(part, scope) === variable;
    const given = unwrapped(value);
    if (isSelf(given)) return [];
    if (given.kind === 'binary' && /^[-+]$/.test(given.operator) && isSelf(given.left))
      return [given.right.kind === 'literal' && given.right.value === 1 ? 'counted' : 'worked'];
    // A copy, such as the highest so far, was chosen by the program.
    const isCopy =
      given.kind === 'variable' && work.kind === 'do' && work.statement.kind === 'assign';
    const origin = originOf(value, scope);
    return [isCopy && origin !== 'written' ? 'worked' : origin];
  }

  function originOf(whole: Expression, scope: Scope): Origin {
    const part = unwrapped(whole);
    if (part.kind === 'literal') return 'written';
    if (part.kind === 'input') return 'typed';
    const filled = templateIn(part)?.values.map((value) => originOf(value, scope));
    if (filled) return together(filled);
    const callee = part.kind === 'call' && program.names.routines.get(part.name.key);
    if (callee) {
      const returned = program.states.flatMap(({ work, scope }) =>
        scope === callee && work.kind === 'do' && work.statement.kind === 'return'
          ? (work.statement.value ?? [])
          : [],
      );
      // A function with several ways out has chosen between them.
      return remembered(callee, () =>
        returned.length === 1 ? returned.map((value) => originOf(value, callee)) : [],
      );
    }
    // INT of a variable may well round it.
    const isRounded = whole.kind === 'call' && whole.name.key === 'int';
    const variable = part.kind === 'variable' && !isRounded && scope.find(part.name);
    if (!variable) return 'worked';
    return remembered(variable, () =>
      (givers.get(variable) ?? []).flatMap((giver) => ofGiver(giver, variable)),
    );
  }

  function pickedIn(part: Expression, scope: Scope): string | undefined {
    const variable = rootOf(unwrapped(part), scope);
    const isPicked = givers.get(variable)?.some(({ state }) => isInBranch(program, state));
    return isPicked ? variable?.name : undefined;
  }
  return { originOf, pickedIn };
}
