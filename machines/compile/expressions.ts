import { printExpression } from '../language/print/printExpression';
import type { Expression, ExpressionOf, Name } from '../language/tree/syntax';
import { rootVariable } from '../language/tree/walk';
import type { BuiltIn } from './builtIns/builtIn';
import { runBuiltIn } from './builtIns/runBuiltIn';
import { CallSignal, compileArguments } from './calls';
import type { Place } from './context';
import { asDeclared } from './declaredTypes';
import { didYouMean } from './didYouMean';
import { fault, FaultSignal } from './faults';
import { meant } from './ownMeaning';
import { cellAt, placeOf } from './places';
import type { Names, Scope, Variable } from '../analysis/scopes';
import { checkedNumber } from './values/numbers';
import {
  isTrue,
  numberFor,
  OPERATORS,
  OPERATORS_TOWARDS_ZERO,
  truthFor,
  steppedMember,
} from './values/operators';
import { partOf, type Key } from './values/parts';
import { asText } from './values/print';
import { asExact, readUndeclared } from './values/typed';
import {
  arrayOf,
  conceal,
  isSecret,
  isTyped,
  recordOf,
  tupleOf,
  type Cell,
  type Value,
} from './values/values';
import { operatorWork, textWork } from './work';
import type { Workspace } from './workspace';

export type Evaluate<T = Value> = (workspace: Workspace) => T;

type IndexOrField = ExpressionOf<'index' | 'field'>;

/** `Choice = 4` fails when Choice holds the text "1". */
function adviceOnDigits(failed: Expression, { parts }: FaultSignal): string[] {
  if (failed.kind !== 'binary' || !/^(=|<>)$/.test(failed.operator)) return [];
  const hasDigits = parts.some(
    (it) => typeof it === 'object' && typeof it.value === 'string' && /^\d+$/.test(it.value),
  );
  return [failed.left, failed.right].flatMap((side) =>
    hasDigits && side.kind === 'literal' && typeof side.value === 'number'
      ? ` Write "${side.value}" in quote marks.`
      : [],
  );
}

/** Turns the expressions of one scope into functions that work them out. */
export class Expressions {
  private readonly compiled = new Map<Expression, Evaluate>();

  constructor(
    readonly scope: Scope,
    readonly names: Names,
  ) {}

  variable(name: Name): Variable {
    return this.scope.find(name) ?? this.scope.add(name);
  }

  value(expression: Expression): Evaluate {
    const evaluate = this.compiled.get(expression) ?? this.remembered(expression);
    this.compiled.set(expression, evaluate);
    return evaluate;
  }

  text(expression: Expression | undefined): Evaluate<string | undefined> {
    const evaluate = expression && this.value(expression);
    return (workspace) => {
      if (!evaluate) return undefined;
      const value = workspace.open(evaluate(workspace));
      workspace.spend(textWork(value));
      return asText(value);
    };
  }

  condition(user: string, expression: Expression): Evaluate<boolean> {
    const evaluate = this.value(expression);
    if (this.names.notation.language)
      return (workspace) => isTrue(workspace.open(evaluate(workspace)));
    return (workspace) => truthFor(user, workspace.open(evaluate(workspace)));
  }

  /** Where a variable, cell or field is kept. */
  place(expression: Expression): Evaluate<Place> {
    if (expression.kind === 'variable') {
      const variable = this.variable(expression.name);
      return (workspace) => placeOf(workspace, variable);
    }
    if (expression.kind !== 'index' && expression.kind !== 'field') {
      return () => {
        throw fault`${printExpression(expression)} is not a variable, so nothing can be stored in it.`;
      };
    }
    const [whole, keys] = [this.place(expression.target), this.keys(expression)];
    return (workspace) => {
      const place = whole(workspace);
      return { ...place, path: [...place.path, ...keys(workspace)] };
    };
  }

  private keys(part: IndexOrField): Evaluate<Key[]> {
    if (part.kind === 'field') return () => [{ field: part.field.text }];
    const { firstTextIndex } = this.names.notation;
    const indexes = part.indexes.map((index) => this.value(index));
    return (workspace) =>
      indexes.map((evaluate) => {
        const index = evaluate(workspace);
        const value = workspace.open(index);
        if (!isTyped(value)) return { index, firstTextIndex };
        // Cell 007 is cell 7, wherever its name is shown.
        const number = asExact(value);
        return { index: isSecret(index) ? conceal(number) : number, firstTextIndex };
      });
  }

  /** Notes each value as it is found, and says which part of the line a fault came from. */
  private remembered(expression: Expression): Evaluate {
    const evaluate = meant(expression.own, this, () => this.compile(expression));
    return (workspace) => {
      const known = workspace.readings?.get(expression);
      if (known !== undefined) return known;
      try {
        const value = evaluate(workspace);
        workspace.readings?.set(expression, value);
        return value;
      } catch (signal) {
        if (signal instanceof FaultSignal && !signal.span) {
          signal.span = expression.span;
          signal.parts.push(...adviceOnDigits(expression, signal));
        }
        throw signal;
      }
    };
  }

  private compile(expression: Expression): Evaluate {
    switch (expression.kind) {
      case 'literal': {
        const { value } = expression;
        return typeof value === 'number' ? () => checkedNumber(value) : () => value;
      }
      case 'variable':
        return this.read(expression.name);
      case 'index':
      case 'field':
        return this.part(expression);
      case 'unary':
        return this.unary(expression);
      case 'binary':
        return this.binary(expression);
      case 'call':
        return this.call(expression);
      case 'list':
      case 'tuple': {
        const items = expression.items.map((item) => this.value(item));
        const gather = expression.kind === 'list' ? arrayOf : tupleOf;
        const low = this.names.notation.firstListIndex;
        return (workspace) =>
          gather(
            items.map((item) => item(workspace)),
            low,
          );
      }
      case 'input': {
        const prompt = this.text(expression.prompt);
        return (workspace) => readUndeclared(workspace.ask({ prompt: prompt(workspace) }));
      }
    }
  }

  private read(name: Name): Evaluate {
    const fixed = this.scope.find(name) ? undefined : this.names.fixed.get(name.key);
    if (fixed !== undefined) return () => fixed;
    const variable = this.variable(name);
    const isGlobal = variable.routine === undefined;
    return (workspace) => {
      const cell = isGlobal
        ? (workspace.globals[variable.slot] as Cell)
        : cellAt(workspace, placeOf(workspace, variable));
      if (cell !== undefined) return cell;
      const others = this.scope.visibleVariables().filter(({ isSet }) => isSet && !variable.isSet);
      const hint = didYouMean(
        name.text,
        others.map((other) => other.name),
      );
      const { advice = hint } = variable;
      // Advice that begins with "If" is only a guess.
      const usual = /^( If |$)/.test(advice) ? ' Give it one before this line.' : '';
      throw fault`${name.text} has no value yet.${usual}${advice}`;
    };
  }

  private part(expression: IndexOrField): Evaluate {
    const [whole, keys] = [this.value(expression.target), this.keys(expression)];
    const root = rootVariable(expression);
    const place = root && this.scope.find(root.name) && this.place(expression);
    const describe = () => printExpression(expression.target);
    return (workspace) => {
      let cell: Cell = whole(workspace);
      for (const key of keys(workspace)) {
        if (cell === undefined) break;
        workspace.measure(workspace.open(cell));
        cell = partOf(cell, key, describe);
      }
      if (place && workspace.detail) {
        const { touched } = workspace.detail;
        const read = place(workspace);
        // Record a read of Human.Fleet[2, 3] alone, not of the whole of Human.Fleet too.
        const inner = touched.findLastIndex((earlier) => earlier.place.variable === read.variable);
        const isChained = expression.target.kind !== 'variable' && inner >= 0;
        touched.splice(isChained ? inner : touched.length, 1, { place: read, use: 'read' });
      }
      if (cell === undefined) throw fault`${printExpression(expression)} has no value yet.`;
      return cell;
    };
  }

  private unary({ operator, operand }: ExpressionOf<'unary'>): Evaluate {
    if (operator === 'NOT') {
      const holds = this.condition('NOT', operand);
      return (workspace) => !holds(workspace);
    }
    const evaluate = this.value(operand);
    return (workspace) => {
      const value = evaluate(workspace);
      const negated = 0 - numberFor('A minus sign', workspace.open(value));
      return isSecret(value) ? conceal(negated) : negated;
    };
  }

  private binary({ operator, left, right }: ExpressionOf<'binary'>): Evaluate {
    if (operator === 'AND' || operator === 'OR') {
      const [first, second] = [this.condition(operator, left), this.condition(operator, right)];
      return operator === 'AND'
        ? (workspace) => first(workspace) && second(workspace)
        : (workspace) => first(workspace) || second(workspace);
    }
    const operators = this.names.notation.dividesTowardsZero ? OPERATORS_TOWARDS_ZERO : OPERATORS;
    const [first, second, operate] = [this.value(left), this.value(right), operators[operator]];
    return (workspace) => {
      const a = first(workspace);
      const b = second(workspace);
      const [x, y] = [workspace.open(a), workspace.open(b)];
      const isSum = operator === '+' || operator === '-';
      if (typeof x !== 'number' || typeof y !== 'number')
        workspace.spend(operatorWork(operator, x, y));
      const result = (isSum && steppedMember(x, operator, y, this.names)) || operate(x, y);
      if (typeof result === 'string') workspace.noteJoined(x, y, result);
      // A comparison's result is never secret: the path that the program takes shows it anyway.
      const staysSecret = typeof result !== 'boolean' && (isSecret(a) || isSecret(b));
      return staysSecret ? conceal(result) : result;
    };
  }

  private call(call: ExpressionOf<'call'>): Evaluate {
    const { key, text } = call.name;
    const scope = this.names.routines.get(key);
    if (scope) {
      const bind = compileArguments(call, scope, this);
      return (workspace) => {
        throw new CallSignal(call, scope, bind(workspace));
      };
    }
    const args = call.args.map((argument) => this.value(argument));
    const type = this.names.types.get(key);
    if (type?.kind === 'record') {
      const fields = type.fields.map(({ name }) => name.text);
      return (workspace) => {
        const values = args
          .map((argument) => argument(workspace))
          .map((value, at) => asDeclared(type.fields[at]?.type, value, fields[at] ?? text));
        return recordOf(type.name.text, fields, values);
      };
    }
    const builtIn = this.names.builtIn(key) as BuiltIn | undefined;
    return (workspace) => {
      if (!builtIn) throw fault`There is no procedure or function called ${text}.`;
      const values = args.map((argument) => argument(workspace));
      return runBuiltIn(builtIn, text, values, workspace, this.names.notation);
    };
  }
}
