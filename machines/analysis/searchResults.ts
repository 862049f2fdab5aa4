import type { Expression, Statement } from '../language/tree/syntax';
import { allExpressions, expressionsOf } from '../language/tree/walk';
import type { Names, Scope } from './scopes';

const isNotFound = (part: Expression) => part.kind === 'variable' && part.name.key === 'not_found';

/**
 * Finds the variables and expressions whose -1 means NOT_FOUND, so that the screen spells it as the
 * program does. A program that never writes that name has none.
 */
export function markSearchResults(names: Names, bodies: (readonly [Scope, Statement[]])[]): void {
  const partsOf = (statement: Statement) => expressionsOf(statement).flatMap(allExpressions);
  if (!bodies.some(([, body]) => body.some((each) => partsOf(each).some(isNotFound)))) return;
  const returnsOne = new Set<string>();
  let hasGrown = true;

  function mark(scope: Scope, part: Expression): void {
    hasGrown ||= !scope.searchResults.has(part);
    scope.searchResults.add(part);
    const variable = part.kind === 'variable' && scope.find(part.name);
    if (variable) variable.isSearchResult = true;
  }

  function visit(scope: Scope, part: Expression): void {
    if (part.kind === 'variable') {
      if (isNotFound(part) || scope.find(part.name)?.isSearchResult) mark(scope, part);
    } else if (part.kind === 'binary' && /^(=|<>)$/.test(part.operator)) {
      if (isNotFound(part.left)) mark(scope, part.right);
      if (isNotFound(part.right)) mark(scope, part.left);
    } else if (part.kind === 'call') {
      const { key } = part.name;
      if (returnsOne.has(key) || names.builtIn(key)?.returns === 'index') mark(scope, part);
    }
  }

  while (hasGrown) {
    hasGrown = false;
    for (const [scope, body] of bodies) {
      for (const statement of body) {
        for (const part of partsOf(statement)) visit(scope, part);
        if (!('value' in statement && statement.value && scope.searchResults.has(statement.value)))
          continue;
        if (statement.kind === 'assign') statement.targets.forEach((each) => mark(scope, each));
        if (statement.kind === 'return') returnsOne.add(scope.routine?.name.key ?? '');
      }
    }
  }
}
