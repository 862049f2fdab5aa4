/** Reads a C++ program. The lines of `main` become our main program, after the global variables. */
import { fault } from '../../compile/faults';
import type { Parsed, Routine, Statement, SyntaxTree } from '../../language/tree/syntax';
import type { Token } from '../shared/Cursor';
import { Source } from '../shared/Source';
import { declare, type readFunctionHead } from './declarations';
import { HARMLESS_HEADERS } from './headers';
import { refuseUnordered } from './order';
import { Reading, Variables } from './Reading';
import { checkSeedOrder } from './seeds';
import { readDeclaration, readUpToBrace } from './statements';
import { asUndefined, aType, INT, VOID } from './types';

function readDirective(r: Reading): void {
  const token = r.next();
  const header = /^#\s*include\s*[<"](.*)[>"]$/.exec(token.text)?.[1];
  if (header === undefined) r.source.puzzled(token, '#include <name> or #define');
  if (!HARMLESS_HEADERS.has(header) && header !== 'bits/stdc++.h')
    r.source.refuse(token, `the header ${header}`);
  const isSameLine =
    r.peek().kind !== 'end' && r.source.lineAt(r.peek().from) === r.source.lineAt(token.from);
  if (isSameLine && !r.take(';')) r.source.puzzled(r.peek(), 'a new line');
  r.headers.add(header);
}

function readFunction(
  r: Reading,
  { token, entry, parameters }: ReturnType<typeof readFunctionHead>,
  first: Token,
  isMainProgram: boolean,
): Routine {
  const { returns } = entry;
  if (entry.routine)
    r.source.mistake(
      token,
      `${token.text} has been written already, on line ${entry.routine.span.line}.`,
    );
  if (token.text === 'main' && (returns !== INT || parameters[0]))
    r.source.mistake(first, 'Start the program with int main().');
  const span = r.source.spanOf(r.since(first));
  r.returns = returns;
  r.variables = isMainProgram
    ? r.globals
    : new Variables(
        new Set(
          [...(r.scopes[0]?.values() ?? [])].flatMap(
            (it) => (it.kind === 'value' && it.name?.key) || [],
          ),
        ),
      );
  const { names: locals } = r.variables;
  const routine = r.inBlock((): Routine => {
    const given = parameters.map((parameter, at) => ({
      name: declare(r, parameter.token ?? { ...token, text: `parameter${at + 1}` }, parameter),
      byReference: !!parameter.isReference || parameter.type.kind === 'array',
    }));
    r.expect('{');
    const body = readUpToBrace(r);
    const name = r.build.name(token, token.text, entry.key);
    const kind = returns === VOID ? 'procedure' : 'function';
    return {
      kind,
      span,
      name,
      parameters: given,
      returns: [],
      body,
      locals,
      end: r.source.spanOf(r.last),
    };
  });
  if (returns !== VOID)
    routine.noResult = r.build.call(r.last, [], () => {
      if (token.text === 'main') return 0;
      throw asUndefined(
        fault`${token.text} should return ${aType(returns)}, but it ends without a return. If it has no answer to give, make it void.`,
      );
    });
  r.variables = r.globals;
  return (entry.routine = routine);
}

function readProgram(source: Source, tree: SyntaxTree): void {
  const r = new Reading(source);
  const callsMain = r.tokens.some(
    ({ text }, at) =>
      text === 'main' && r.tokens[at - 1]?.text !== 'int' && r.tokens[at - 1]?.text !== 'void',
  );
  let start: Statement[] | undefined;
  function define(head: ReturnType<typeof readFunctionHead>, first: Token): void {
    const isMain = head.token.text === 'main';
    const routine = readFunction(r, head, first, isMain && !callsMain);
    if (isMain && !callsMain) return void (start = routine.body);
    tree.routines.push(routine);
    const call = r.build.madeUp(head.token, { kind: 'call', name: routine.name, args: [] });
    if (isMain) start = [{ kind: 'call', span: routine.span, call }];
  }
  while (r.peek().kind !== 'end') {
    const { kind, text } = r.peek();
    if (kind === 'directive') readDirective(r);
    else if (text === 'main') source.refuse(r.peek(), 'main without int before it');
    else if (/^(cout|cin|if|for|while|return)$/.test(text) || r.find(text)?.kind === 'value')
      source.mistake(
        r.peek(),
        'This line must be inside a function. Is there one } too many above it?',
      );
    else if (!r.take(';')) tree.body.push(...readDeclaration(r, define));
  }
  if (r.tokens.length === 1) return;
  for (const [name, { firstCall, routine }] of r.prototypes)
    if (firstCall && !routine)
      source.mistake(firstCall, `${name} has a prototype, but the function itself is not written.`);
  tree.body.push(
    ...(start ??
      source.mistake(r.last, 'There is no int main() { … }, which is where a C++ program starts.')),
  );
  checkSeedOrder(r, tree);
  refuseUnordered(source, tree);
}

export function readCpp(text: string): Parsed {
  const source = new Source(text, 'C++');
  return source.read((tree) => readProgram(source, tree));
}
