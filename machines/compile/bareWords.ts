/** Words that are used as text without their quote marks, as in `SET won = no`. */
import { isOneSlipFrom } from '../language/clauses/spelling';
import type { Expression, Name, Statement, SyntaxTree, TypeName } from '../language/tree/syntax';
import {
  allExpressions,
  allStatements,
  expressionsOf,
  subExpressions,
  targetsOf,
} from '../language/tree/walk';
import { expressionsWithin, type Names } from '../analysis/scopes';
import { builtInNamed } from './builtIns/builtIns';

/** These are never treated as typing mistakes, however like a variable's name they are. */
const COMMON_WORDS =
  /^(yes|no|y|n|on|off|quit|stop|win|won|lose|lost|over|playing|higher|lower|correct|incorrect|wrong|invalid|error|hello|goodbye|congratulations)$/;
/** A player may type these where a number is asked for. */
const QUIT_WORDS = /^(quit|exit|stop)$/;
const SHORTEST_SLIP = 3;

const keyOf = (part: Expression | undefined) =>
  part?.kind === 'variable' ? part.name.key : undefined;

function group<T>(map: Map<string, T[]>, key: string | undefined, item: T): void {
  if (key !== undefined && !map.get(key)?.push(item)) map.set(key, [item]);
}

function findUses(tree: SyntaxTree) {
  const uses = new Map<string, Expression[]>();
  /** For each variable, what it is given or found equal to. */
  const valuesOf = new Map<string, Expression[]>();
  const holders = new Map<Expression, string | undefined>();
  /** The expression or statement that each part stands in. */
  const wholes = new Map<Expression, Expression | Statement>();
  const [printed, stored] = [new Set<Expression>(), new Set<Expression>()];
  const pair = (holder: Expression | undefined, value: Expression) => {
    holders.set(value, keyOf(holder));
    group(valuesOf, keyOf(holder), value);
  };
  const bodies = [tree.body, ...tree.routines.map(({ body }) => body)];
  for (const statement of bodies.flatMap(allStatements)) {
    if (statement.kind === 'output') statement.parts.forEach((part) => printed.add(part));
    if (statement.kind === 'assign') {
      pair(statement.targets[0], statement.value);
      stored.add(statement.value);
    }
    for (const part of expressionsOf(statement)) wholes.set(part, statement);
    for (const whole of expressionsWithin(statement))
      for (const part of subExpressions(whole)) wholes.set(part, whole);
    const targets: Expression[] = targetsOf(statement);
    for (const part of expressionsOf(statement).flatMap(allExpressions)) {
      if (!targets.includes(part)) group(uses, keyOf(part), part);
      if (part.kind !== 'binary' || !['=', '<>'].includes(part.operator)) continue;
      pair(part.left, part.right);
      pair(part.right, part.left);
    }
  }
  return { uses, valuesOf, holders, wholes, printed, stored };
}

/**
 * The first use of each, by its key. Nothing sets such a word, it is not a slip for a name, and it
 * is only printed, or put in or compared with a variable that holds nothing but words.
 */
export function findBareWords(tree: SyntaxTree, names: Names): Map<string, Name> {
  const scopes = [names.globals, ...names.routines.values()];
  const variables = scopes.flatMap((scope) => [...scope.variables]);
  const known = new Map(variables.filter(([, { isSet, type }]) => isSet || type));
  const unset = new Set(variables.map(([key]) => key).filter((key) => !known.has(key)));
  const found = new Map<string, Name>();
  if (unset.size === 0 || tree.notation.language) return found;

  const { uses, valuesOf, holders, printed, stored } = findUses(tree);
  const isUnset = (part: Expression) => unset.has(keyOf(part) ?? '');
  const isText = (part: Expression) => part.kind === 'literal' && typeof part.value !== 'number';
  const isCapital = (text: string) => /^\p{Lu}/u.test(text);
  const hasSmallNames = known.size > 0 && ![...known.values()].some(({ name }) => isCapital(name));

  function holdsWords(holder: string | undefined, word: string): boolean {
    if (holder === undefined || !known.has(holder)) return false;
    if (QUIT_WORDS.test(word)) return true;
    const values = valuesOf.get(holder) ?? [];
    if (!uses.get(holder)?.every((use) => holders.has(use) || printed.has(use))) return false;
    if (COMMON_WORDS.test(word)) return true;
    if (!values.every((value) => isUnset(value) || isText(value))) return false;
    // One lone comparison, such as `guess = secret`, more likely names a variable that was never set.
    return values.some((value) => stored.has(value) || keyOf(value) !== word);
  }

  for (const key of unset) {
    const all = uses.get(key) ?? [];
    const [first] = all;
    if (first?.kind !== 'variable') continue;
    const isMessage = COMMON_WORDS.test(key) || (hasSmallNames && isCapital(first.name.text));
    const isValue = all.some((use) => holders.has(use));
    const fits = (use: Expression) =>
      printed.has(use) ? isMessage || isValue : holdsWords(holders.get(use), key);
    if (!all.every(fits)) continue;
    const mayBeSlip = !COMMON_WORDS.test(key) && key.length >= SHORTEST_SLIP;
    if (mayBeSlip && [...known.keys()].some((name) => isOneSlipFrom(key, name))) continue;
    found.set(key, first.name);
  }
  return found;
}

/** Whether text would make sense everywhere that a name is used. It would not in a sum, or as an index. */
export function mayBeText({ key }: Name, tree: SyntaxTree, names: Names): boolean {
  const { valuesOf, holders, wholes } = findUses(tree);
  const isNumber = (part: Expression) => part.kind === 'literal' && typeof part.value === 'number';
  const takesText = (type?: TypeName) =>
    !type || (type.kind === 'scalar' && /STRING|CHAR/i.test(type.name));
  return [...wholes].every(([use, whole]) => {
    if (keyOf(use) !== key) return true;
    const holder = holders.get(use) ?? '';
    if (valuesOf.get(holder)?.some(isNumber)) return false;
    if (!takesText(names.globals.variables.get(holder)?.type)) return false;
    if (whole.kind === 'binary')
      return /^(=|<>|&)$/.test(whole.operator) && !subExpressions(whole).some(isNumber);
    if (!('args' in whole))
      return /^(output|assign|declare|constant|return|input|list)$/.test(whole.kind);
    const at = whole.args.indexOf(use);
    const own = names.routines.get(whole.name.key)?.routine.parameters[at];
    if (own) return !own.byReference && takesText(own.type);
    return /^(text|part|old|new|subject|name)/.test(
      builtInNamed(whole.name.key)?.parameters[at] ?? '',
    );
  });
}

export const ifText = (text: string): string =>
  ` If you mean the ${text.length === 1 ? 'letter' : 'word'} itself, put it in quote marks: "${text}".`;

export const quoteAdvice = ({ text }: Name): string =>
  `Nothing ever gives ${text} a value.${ifText(text)}`;
