/** Calls: to the program's own functions, to Python's, to a module's, and to methods. */
import type { Meaning } from '../../compile/ownMeaning';
import { cellAt, placeOf } from '../../compile/places';
import type { Plain } from '../../compile/values/values';
import type { Workspace } from '../../compile/workspace';
import type { Expression } from '../../language/tree/syntax';
import { lookUp, operation } from '../shared/Builder';
import type { Token } from '../shared/Cursor';
import { cannotFollow, readLine } from '../shared/running';
import type { Range } from '../shared/Source';
import { raised, typeError } from './errors';
import { gathered, readArguments, type Arguments } from './expressions';
import { FUNCTIONS, OTHER_FUNCTIONS } from './functions';
import { allItems, WALKS } from './loops';
import { methodOf, methodsCalled, OTHER_METHODS, type Known } from './methods';
import { MODULES } from './modules';
import type { Def, Import, Part, Reading } from './Reading';
import { listChanger } from './sharing';
import { aKind, strOf } from './values';

const nodesOf = ({ given, named }: Arguments) =>
  [...given, ...named.values()].map(({ node }) => node);

/** Something is checked before a part, or the statement that it is, is worked out. */
function before<Result>(check: Meaning<unknown>, own?: Meaning<Result>): Meaning<Result> {
  return (expressions, usual) => {
    const [first, then] = [check(expressions, usual), own ? own(expressions, usual) : usual()];
    return (workspace) => (first(workspace), then(workspace));
  };
}

function guarded(part: Part, check: Meaning<unknown>): Part {
  part.node.own = before(check, part.node.own as Meaning | undefined);
  return part;
}

/** A `def` or an `import` gives its name a meaning only once the main program has got to its line. */
const hasRun =
  (r: Reading, token: Token, line: number, what: string): Meaning<unknown> =>
  () =>
  (workspace: Workspace) => {
    let reached = r.source.lineAt(token.from);
    for (let { frame } = workspace; frame; frame = frame.caller) reached = frame.callLine;
    if (reached < line)
      throw raised(
        'NameError',
      )`${token.text} is not known yet, because its ${what} on line ${String(line)} has not run. Move that further up.`;
  };

function callDef(r: Reading, token: Token, { key, line, parameters }: Def, args: Arguments): Part {
  const { named } = args;
  const at = r.since(token);
  const restAt = parameters.findIndex(({ isRest }) => isRest);
  const given = args.given.slice(0, restAt < 0 ? undefined : restAt);
  const rest = r.build.madeUp(at, gathered(r, at, 'tuple', args.given.slice(restAt)).node);
  const nodes = parameters.map(({ name, usual, isRest }, place) =>
    isRest ? rest : ((given[place] ?? named.get(name))?.node ?? (usual && { ...usual })),
  );
  const later = parameters.slice(given.length).flatMap(({ name, isRest }) => (isRest ? [] : name));
  const check = hasRun(r, token, line, 'def');
  if (
    given.length > parameters.length ||
    nodes.includes(undefined) ||
    [...named.keys()].some((name) => !later.includes(name))
  ) {
    const fails = r.build.call(at, nodesOf(args), () => {
      throw typeError`This call does not match def ${token.text}(${parameters.map(({ name }) => name).join(', ')}). Give one value for each name in its brackets.`;
    });
    return guarded({ ...at, node: fails }, check);
  }
  if (
    String(later.filter((name) => named.has(name))) !== String([...named.keys()]) &&
    [...named.values()].some(({ node }) => node.kind !== 'literal' && node.kind !== 'variable')
  )
    r.source.refuse(at, 'named arguments in another order');
  r.pauses++;
  const node = r.build.written(at, {
    kind: 'call',
    name: r.build.name(token, token.text, key),
    args: nodes as Expression[],
  });
  return guarded({ ...at, node }, check);
}

/** A method has one of `all` for each kind of value that `self` may turn out to be. */
function callKnown(
  r: Reading,
  at: Range,
  name: string,
  args: Arguments,
  all: Known[],
  self?: Part,
): Part {
  const { given, named } = args;
  const stray = [...named.keys()].find(
    (it) => !all.some(({ names = [] }) => names.includes(it) || names.includes('*')),
  );
  if (stray && all[0]) r.source.refuse(at, `${name} with ${stray}=`);
  if (all.length === 1 && all[0]?.takesMore && given.length > all[0].takes[1])
    r.source.refuse(at, `${name} with that many arguments`);
  if (given.length === 1 && all.some(({ consumes }) => consumes))
    r.unconsumed.delete(given[0] as Part);
  const nodes = [...(self ? [self.node] : []), ...nodesOf(args)];
  const count = nodes.length - named.size;
  const written = self && r.source.quote(self);
  const { like } = all[0] ?? {};
  const own: Meaning = (expressions, usual) =>
    operation(
      nodes,
      (values, workspace) => {
        const { takes, takesMore, run } = written
          ? methodOf(values[0] as Plain, name, written)
          : (all[0] as Known);
        if (given.length > takes[1] && takesMore)
          throw cannotFollow(`${name} with that many arguments`);
        if (given.length < takes[0] || given.length > takes[1])
          throw typeError`${name} takes ${takes[0] === takes[1] ? '' : given.length < takes[0] ? 'at least ' : 'at most '}${String(given.length < takes[0] ? takes[0] : takes[1])} in its brackets, but this line gives it ${String(given.length)}.`;
        const byName = new Map(
          [...named.keys()].map((key, place) => [key, values[count + place] as Plain]),
        );
        return run(values.slice(0, count) as never[], {
          named: byName,
          workspace,
          change: listChanger(expressions, workspace),
        });
      },
      like,
    )(expressions, usual);
  const changes = all.some((it) => it.changes) && { stores: nodes.slice(0, 1), isShared: true };
  const likeName = r.build.name(at, like ?? '', like ?? 'code');
  const node = r.build.special(at, nodes, own, { ...changes, name: likeName });
  return { ...at, node, calls: self ? `.${name}` : name, parts: self ? [self, ...given] : given };
}

export function callMethod(r: Reading, self: Part): Part {
  const token = r.newName();
  const { text } = token;
  if (r.isLearning)
    return (
      r.sees('(') && readArguments(r),
      { ...r.since(self), node: r.build.call(token, [], () => 0) }
    );
  const all = methodsCalled(text);
  if (OTHER_METHODS.test(text)) r.source.refuse(token, `the method ${text}`);
  if (!r.sees('(') && !(self.token && !r.isVariable(self.token.text)))
    r.source[all[0] ? 'doubt' : 'refuse'](
      token,
      all[0]
        ? `Without its brackets, .${text} is not called. Write .${text}().`
        : `attributes, such as .${text}`,
    );
  const args = r.sees('(') ? readArguments(r) : { given: [], named: new Map() };
  const written = r.source.quote(self);
  return guarded(callKnown(r, r.since(self), text, args, all, self), (expressions) => {
    const evaluate = expressions.value(self.node);
    return (workspace) => methodOf(workspace.open(evaluate(workspace)), text, written);
  });
}

function callInput(r: Reading, at: Range, { given, named }: Arguments): Part {
  const { target } = r;
  const nodes = given.map(({ node }) => node);
  if (named.size > 0) r.source.refuse(at, 'input with a named argument');
  r.pauses++;
  const asks = operation(nodes, ([prompt = ''], workspace) => {
    if (nodes[1])
      throw typeError`input takes one question, but this line gives it ${String(nodes.length)} values. Join them with + or an f-string.`;
    return readLine(workspace, { prompt: strOf(prompt), target });
  });
  // What the player types is no secret, whatever the question held.
  const own: Meaning = (expressions, usual) => {
    const evaluate = asks(expressions, usual);
    return (workspace) => workspace.open(evaluate(workspace));
  };
  return {
    ...at,
    calls: 'input',
    node: nodes[1]
      ? r.build.special(at, nodes, own)
      : r.build.written(at, { kind: 'input', prompt: nodes[0], own }),
  };
}

function callExit(r: Reading, at: Range, args: Arguments): Part {
  const node = r.build.call(at, nodesOf(args), ([reason], workspace) => {
    if (typeof reason === 'string') workspace.say({ kind: 'notice', text: reason });
    throw raised('SystemExit')`This would end the program, but an except with no name catches it.`;
  });
  const part = { ...at, node, calls: 'exit', parts: args.given };
  r.unconsumed.add(part);
  return part;
}

function callBuiltIn(r: Reading, token: Token, args: Arguments): Part {
  const { text } = token;
  const at = r.since(token);
  if (text === 'input') return callInput(r, at, args);
  if (text === 'exit' || text === 'quit') return callExit(r, at, args);
  const known = lookUp(FUNCTIONS, text);
  if (known) return callKnown(r, at, text, args, [known]);
  const parts = [...args.given, ...args.named.values()];
  if (
    !args.given[0] ||
    parts.length > ({ enumerate: 2, reversed: 1 }[text] ?? 9) ||
    [...args.named.keys()].some((it) => it !== 'start' || text !== 'enumerate')
  )
    r.source.refuse(at, `${text} with these arguments`);
  for (const inner of text === 'reversed' ? [] : parts)
    if (inner.calls === 'reversed') r.unconsumed.delete(inner);
  const part = {
    ...at,
    calls: text,
    parts,
    node: r.build.call(at, nodesOf(args), (values) => allItems(text, values)),
  };
  r.unconsumed.add(part);
  return part;
}

const isBuiltIn = (text: string) =>
  /^(input|exit|quit)$/.test(text) || !!(lookUp(FUNCTIONS, text) ?? lookUp(WALKS, text));

/** The checks take a draw for RANDOM(lowest, highest), so `randrange` is given those two ends. */
function withEnds(r: Reading, part: Part): Part {
  const { node, calls, parts = [] } = part;
  const [last, first] = parts.toReversed();
  if (node.kind !== 'call' || calls !== 'randrange' || !last || parts.length > 2) return part;
  const highest = r.build.oneLess(last, last.node, ([stop]) =>
    typeof stop === 'number' ? stop - 1 : 0,
  );
  node.args = [first?.node ?? r.build.madeUp(part, { kind: 'literal', value: 0 }), highest];
  return guarded(part, (expressions) => {
    const ends = node.args.map((it) => expressions.value(it));
    return (workspace) => ends.map((evaluate) => evaluate(workspace));
  });
}

function readImported(r: Reading, token: Token, imports: Import[], isLocal: boolean): Part {
  const line = r.source.lineAt(token.from);
  const isSure = (it: Import) => it.lastLine === undefined && (!isLocal || it.line <= line);
  const found =
    imports.find(isSure) ?? imports.find((it) => it.line <= line && line <= (it.lastLine ?? 0));
  if (!found || imports.some((it) => it.module !== found.module || it.member !== found.member))
    r.source.refuse(
      token,
      `${token.text} where its import may not have run. Put each import at the top`,
    );
  if (!found.member && !r.take('.'))
    r.source.refuse(token, `the module ${found.module} as a value`);
  const name = found.member ?? r.newName().text;
  const whole = `${found.module}.${name}`;
  const known = lookUp(MODULES[found.module] ?? {}, name);
  if (!known && whole !== 'sys.exit') r.source.refuse(r.since(token), whole);
  const check = hasRun(r, token, isLocal ? 0 : found.line, 'import');
  if (known && 'value' in known)
    return guarded({ ...r.since(token), node: r.build.fixed(r.since(token), known.value) }, check);
  if (!r.sees('('))
    r.source.doubt(r.since(token), `Without its brackets, ${name} is not called. Write ${name}().`);
  const args = readArguments(r);
  if (whole === 'random.seed' && args.given[0]?.node.kind === 'literal')
    r.source.warn(
      r.since(token),
      'unseeded',
      'With this seed, Python gives the same numbers on every run, though Playtrace draws new ones. Take the line out.',
    );
  return guarded(
    known
      ? withEnds(r, callKnown(r, r.since(token), name, args, [known]))
      : callExit(r, r.since(token), args),
    check,
  );
}

/** A name, with its arguments if it is called. */
export function readName(r: Reading): Part {
  const token = r.next();
  const { text } = token;
  const { top, defs } = r.names;
  const plain = (): Part => ({ ...r.since(token), node: r.variable(token), token });
  if (text === '__name__') return { ...token, node: r.build.fixed(token, '__main__') };
  if (r.isLearning)
    return r.sees('(')
      ? (readArguments(r), { ...r.since(token), node: r.build.call(token, [], () => 0) })
      : plain();
  const isVariable = r.isVariable(text);
  const imports = r.space.imports.get(text) ?? top.imports.get(text);
  if (imports && !isVariable)
    return readImported(r, token, imports, r.space !== top && r.space.imports.has(text));
  const def = !isVariable && defs.get(text);
  // With its import missing, it is still known for what it was meant to be, and fails when it runs.
  const meant = text === 'random' && r.sees('.') ? r.peek(1).text : text;
  if (
    !isVariable &&
    !def &&
    /^rand(int|range)$/.test(meant) &&
    r.peek(meant === text ? 0 : 2).text === '('
  ) {
    const missing = r.variable(token);
    r.at += meant === text ? 0 : 2;
    const args = readArguments(r);
    const part = withEnds(
      r,
      callKnown(r, r.since(token), meant, args, [MODULES.random?.[meant] as Known]),
    );
    return guarded(part, (expressions) => expressions.value(missing));
  }
  const other =
    !def &&
    (!isVariable || r.sees('(')) &&
    (OTHER_FUNCTIONS.get(text) ??
      (/^[A-Z]\w*(Error|Exception)$/.test(text) && `${text} outside raise and except`));
  if (other) r.source.refuse(token, other);
  if (!r.sees('(')) {
    if (!isVariable && (def || isBuiltIn(text)))
      r.source.doubt(token, `Without its brackets, ${text} is not called. Write ${text}().`);
    return plain();
  }
  const read = !def && (isVariable || !isBuiltIn(text)) ? r.variable(token) : undefined;
  const args = readArguments(r, text === 'any' || (text === 'all' ? false : undefined));
  if (def) return callDef(r, token, def, args);
  if (!read) return callBuiltIn(r, token, args);
  const at = r.since(token);
  const cannotCall = (value: Plain) =>
    typeError`${text} is ${aKind(value)}, so it cannot be called.${isBuiltIn(text) || defs.has(text) ? ' A variable has taken the name of the function.' : ' For one of its items, use [ ].'}`;
  if (read.kind === 'variable' && isBuiltIn(text) && !r.isLocal(text))
    // Python's own function is there until the variable is first given a value.
    return guarded(callBuiltIn(r, token, args), (expressions) => (workspace) => {
      const held = cellAt(workspace, placeOf(workspace, expressions.variable(read.name)));
      if (held !== undefined) throw cannotCall(workspace.open(held));
    });
  const node = r.build.call(at, [read, ...nodesOf(args)], ([value]) => {
    throw cannotCall(value as Plain);
  });
  return { ...at, node };
}
