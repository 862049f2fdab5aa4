/**
 * The comment `// given value: SET n = 4`, for what a question tells the student before line 1.
 * It goes after the last line, so no line's number changes, and it travels with the text.
 */
import type { Comment, Expression, Name, Statement, StatementOf, SyntaxTree } from './tree/syntax';
import { rootVariable, targetsOf } from './tree/walk';

export const GIVEN_COMMENT = '// given value: ';

/** A value that is written out: `5`, `-2`, `"a"` or a list of them. */
export function isWrittenOut(part: Expression): boolean {
  if (part.kind === 'list') return part.items.every(isWrittenOut);
  const inner = part.kind === 'unary' && part.operator === '-' ? part.operand : part;
  return inner.kind === 'literal' && !inner.unreadable;
}

/** The one variable that a statement fills, or fills a cell of, with a value that is written out. */
export function nameFilledBy(statement: Statement): Name | undefined {
  if (statement.kind !== 'assign' && statement.kind !== 'declare') return undefined;
  if (!statement.value || !isWrittenOut(statement.value)) return undefined;
  if (statement.kind === 'declare') return statement.names[1] ? undefined : statement.names[0];
  const [target, another] = targetsOf(statement);
  const isFixed =
    target?.kind === 'variable' || (target?.kind === 'index' && target.indexes.every(isWrittenOut));
  return isFixed && !another ? rootVariable(target)?.name : undefined;
}

/** The variable that a given line fills, or makes as an array whose cells are empty. */
export function nameGivenBy(statement: Statement): Name | undefined {
  const isEmptyArray =
    statement.kind === 'declare' && !statement.value && statement.type?.kind === 'array';
  return isEmptyArray ? statement.names[0] : nameFilledBy(statement);
}

/** The code in those comments, in its own columns, with every other line left blank. */
export function givenCodeIn(texts: string[], comments: Comment[]): string[] {
  const commented = new Set(comments.map(({ span }) => span.line));
  return texts.map((text, at) =>
    text.startsWith(GIVEN_COMMENT) && commented.has(at + 1)
      ? ' '.repeat(GIVEN_COMMENT.length) + text.slice(GIVEN_COMMENT.length)
      : '',
  );
}

export const declarationOf = (body: Statement[], key: string | undefined) =>
  body.find(
    (each): each is StatementOf<'declare'> =>
      each.kind === 'declare' && each.names.some((name) => name.key === key),
  );

/** Each goes at the start of the main program or, if that declares its variable, after the DECLARE. */
export function addGivenValues(tree: SyntaxTree, statements: Statement[]): void {
  const given = statements.filter(nameGivenBy);
  if (given.length === 0) return;
  const places = given.map((each) => declarationOf(tree.body, nameGivenBy(each)?.key));
  const after = (place?: Statement) => given.filter((_, at) => places[at] === place);
  const lines = given.map(({ span }) => span.line);
  tree.body = [...after(), ...tree.body.flatMap((statement) => [statement, ...after(statement)])];
  tree.comments = tree.comments.filter(({ span }) => !lines.includes(span.line));
  tree.givenLines = lines;
}
