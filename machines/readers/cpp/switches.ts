/** `switch`. Our CASE never falls through, so each label is given all the lines that it would run. */
import type { CaseBranch, Fallback, Statement } from '../../language/tree/syntax';
import { allStatements, blocksOf } from '../../language/tree/walk';
import { convert } from './conversions';
import { readExpression } from './expressions';
import type { Reading } from './Reading';
import { readStatement } from './statements';
import { aType, isIntegral, promoted, type Typed } from './types';

const MOST_COPIED = 20_000;

/** Statements are told apart by identity, so one that runs under two labels must be two. */
function copyOf(statement: Statement): Statement {
  const inner = <Part extends { body: Statement[] }>(part: Part) => ({
    ...part,
    body: part.body.map(copyOf),
  });
  if (!('branches' in statement)) return 'body' in statement ? inner(statement) : { ...statement };
  const otherwise = statement.otherwise && inner(statement.otherwise);
  return {
    ...statement,
    branches: statement.branches.map((branch) => inner(branch)),
    otherwise,
  } as Statement;
}

const breaksOut = (statement: Statement): boolean =>
  statement.kind === 'break' ||
  (statement.kind === 'if' && blocksOf(statement).flat().some(breaksOut));

/** The statements as far as a `break`. After an `if` that may break, the rest move into its branches. */
function upToBreak(r: Reading, statements: Statement[]): Statement[] {
  const at = statements.findIndex(breaksOut);
  const [stop, rest] = [statements[at], statements.slice(at + 1)];
  const before = (stop ? statements.slice(0, at) : statements).map(copyOf);
  if ((r.copied += allStatements(before).length + 1) > MOST_COPIED)
    r.source.refuse(r.last, 'a switch with as many ways through it as this');
  if (stop?.kind !== 'if') return before;
  const branches = stop.branches.map((branch) => ({
    ...branch,
    body: upToBreak(r, [...branch.body, ...rest]),
  }));
  const body = upToBreak(r, [...(stop.otherwise?.body ?? []), ...rest]);
  return [
    ...before,
    {
      ...stop,
      branches,
      otherwise: body.length > 0 ? { span: stop.span, ...stop.otherwise, body } : undefined,
    },
  ];
}

function readLabel(r: Reading, subject: Typed, used: Set<bigint>): Typed {
  const label = readExpression(r);
  if (label.constant === undefined)
    r.source.mistake(label, `A case needs a fixed whole number or char, such as 1 or 'a'.`);
  if (used.has(label.constant))
    r.source.mistake(label, `This switch has a case ${r.source.quote(label)} already.`);
  used.add(label.constant);
  return label.type.name === subject.type.name
    ? label
    : convert(r, label, isIntegral(subject.type) ? promoted(subject.type) : subject.type);
}

export function readSwitch(r: Reading): Statement {
  const first = r.next();
  r.expect('(');
  const given = readExpression(r);
  r.expect(')');
  if (!isIntegral(given.type) && given.type.kind !== 'enum')
    r.source.mistake(
      given,
      `switch needs a whole number or a char, but this is ${aType(given.type)}. Use if and else if.`,
    );
  const span = r.source.spanOf(r.since(first));
  const all: Statement[] = [];
  const labels: { span: CaseBranch['span']; start: number; value?: Typed }[] = [];
  const used = new Set<bigint>();
  let skipped: Statement | undefined;
  r.expect('{');
  r.around.push('switch');
  r.inBlock(() => {
    while (!r.take('}')) {
      const word = r.take('case', 'default');
      if (!word) {
        const isBlock = r.sees('{', 'for');
        const statements = readStatement(r);
        if (!isBlock)
          skipped ??= statements.find(
            (it) => (it.kind === 'declare' || it.kind === 'constant') && it.value,
          );
        all.push(...statements);
        continue;
      }
      if (skipped)
        r.source.mistake(
          word,
          `This label jumps past the variable on line ${skipped.span.line}. Put { } round the lines of that case.`,
        );
      const value = word.text === 'case' ? readLabel(r, given, used) : undefined;
      if (!value && labels.some((it) => !it.value))
        r.source.mistake(word, 'A switch can have only one default.');
      r.expect(':');
      if (r.sees('}'))
        r.source.mistake(word, 'A label needs a statement after it, such as break;.');
      labels.push({ span: r.source.spanOf(r.since(word)), start: all.length, value });
    }
  });
  r.around.pop();
  const isMixed = labels.some(({ value }) => value && value.type.name !== given.type.name);
  const asCompared = (value: Typed) =>
    (isMixed ? convert(r, value, promoted(given.type)) : value).node;
  const branches: CaseBranch[] = [];
  let otherwise: Fallback | undefined;
  labels.forEach(({ span, start, value }, at) => {
    const earlier = labels[at - 1];
    const twin = value && earlier?.value && earlier.start === start && branches.at(-1);
    if (twin) return void twin.matches.push({ value: asCompared(value) });
    const body = upToBreak(r, all.slice(start));
    if (value) branches.push({ span, body, matches: [{ value: asCompared(value) }] });
    else otherwise = { span, body };
  });
  return { kind: 'case', span, subject: asCompared(given), branches, otherwise };
}
