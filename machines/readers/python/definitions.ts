/** The statements that only give names a meaning: `def`, `global` and `import`. None of them is a step. */
import type { Expression } from '../../language/tree/syntax';
import { allStatements } from '../../language/tree/walk';
import { lookUp } from '../shared/Builder';
import type { Token } from '../shared/Cursor';
import { skipAnnotation } from './assignments';
import { readExpression } from './expressions';
import { MODULES } from './modules';
import { Namespace, type Reading } from './Reading';
import { readBlock } from './statements';
import { NONE } from './values';

function readParameters(r: Reading): { token: Token; usual?: Expression; isRest: boolean }[] {
  const parameters: ReturnType<typeof readParameters> = [];
  if (!r.take('('))
    r.syntaxError(r.last, `a def needs brackets after its name, as in def ${r.last.text}():.`);
  while (!r.take(')')) {
    const isRest = r.peek(1).kind === 'name' && r.peek(2).text === ')' && !!r.take('*');
    if (r.sees('*', '**', '/')) r.source.refuse(r.peek(), `${r.peek().text} among parameters`);
    const token = r.newName();
    if (r.take(':')) skipAnnotation(r);
    const usual = r.take('=') && readExpression(r);
    if (usual && usual.node.kind !== 'literal')
      r.source.refuse(usual, 'a default that is not a plain number, text or truth');
    if (parameters.some((it) => it.token.text === token.text || (it.usual && !usual && !isRest)))
      r.syntaxError(token, 'each parameter needs its own name, and those with defaults come last.');
    parameters.push({ token, usual: usual?.node, isRest });
    if (!r.sees(')')) r.expect(',');
  }
  if (r.take('->')) skipAnnotation(r);
  return parameters;
}

export function readDef(r: Reading): void {
  const head = r.next();
  const token = r.newName();
  const { text } = token;
  const { top, defs, inDef } = r.names;
  if (r.space !== top || r.blockDepth > 0)
    r.source.refuse(
      r.since(head),
      'a def inside a function, a loop or an if. Move it to the left margin',
    );
  if (r.isLearning && (defs.has(text) || top.variables.has(text) || top.imports.has(text)))
    r.source.refuse(token, `two things called ${text}. Give one another name`);
  const given = readParameters(r);
  const span = r.source.spanOf(r.since(head));
  const def = defs.get(text) ?? {
    key: r.build.freshKey(text),
    line: span.line,
    parameters: given.map(({ token, ...rest }) => ({ name: token.text, ...rest })),
  };
  const space = inDef.get(text) ?? new Namespace();
  defs.set(text, def);
  inDef.set(text, (r.space = space));
  space.mentioned = new Set(given.map((it) => it.token.text));
  const parameters = given.map((it) => ({ name: r.bind(it.token), byReference: false }));
  const body = readBlock(r, head, true);
  r.space = top;
  const kind = allStatements(body).some((it) => it.kind === 'return' && it.value)
    ? 'function'
    : 'procedure';
  const noResult = r.build.madeUp(token, r.build.fixed(token, NONE));
  r.routines.push({
    kind,
    span,
    name: r.build.name(token, text, def.key),
    parameters,
    returns: [],
    body,
    locals: [...space.variables.values()],
    noResult,
  });
}

export function readGlobal(r: Reading): void {
  r.next();
  do {
    const token = r.newName();
    if (r.space.mentioned.has(token.text) && r.isLearning)
      r.syntaxError(
        token,
        `global ${token.text} must come before ${token.text} is used, and it cannot be a parameter.`,
      );
    r.space.globals.add(token.text);
  } while (r.take(','));
}

export function readImport(r: Reading): void {
  const line = r.source.lineAt(r.peek().from);
  function readModule(): Token {
    const token = r.newName();
    if (!lookUp(MODULES, token.text) || r.sees('.'))
      r.source.refuse(token, `the module ${token.text}${r.sees('.') ? `.${r.peek(1).text}` : ''}`);
    return token;
  }
  function add(token: Token, module: string, member?: string): void {
    const { text } = r.take('as') ? r.newName() : token;
    const { imports, variables } = r.space;
    if (variables.has(text) || (r.isLearning && r.names.defs.has(text)))
      r.source.refuse(token, `two things called ${text}. Give one another name`);
    if (r.isLearning) imports.set(text, [...(imports.get(text) ?? []), { module, member, line }]);
  }
  if (r.next().text === 'import') {
    do add(readModule(), r.last.text);
    while (r.take(','));
    return;
  }
  const { text: module } = readModule();
  const members = [...Object.keys(MODULES[module] ?? {}), ...(module === 'sys' ? ['exit'] : [])];
  r.expect('import');
  if (r.take('*')) {
    if (r.space !== r.names.top) r.syntaxError(r.last, 'import * cannot be inside a function.');
    if (module !== 'random' && module !== 'time')
      r.source.refuse(r.last, `import * from ${module}`);
    r.names.starred.add(module);
    for (const text of members) add({ ...r.last, text }, module, text);
    return;
  }
  const hasBrackets = r.take('(');
  do {
    const token = r.newName();
    if (!members.includes(token.text)) r.source.refuse(token, `${module}.${token.text}`);
    add(token, module, token.text);
  } while (r.take(','));
  if (hasBrackets) r.expect(')');
}
