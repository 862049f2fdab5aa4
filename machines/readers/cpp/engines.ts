/** `<random>`. An engine holds nothing, as Playtrace makes the draws, and a distribution holds its two ends. */
import { fault } from '../../compile/faults';
import type { Token } from '../shared/Cursor';
import { cannotFollow, draw } from '../shared/running';
import type { Range } from '../shared/Source';
import { convert, typed } from './conversions';
import { readExpression } from './expressions';
import { readArguments } from './calls';
import type { Reading } from './Reading';
import { seedVaries, warnOfSeed } from './seeds';
import { asUndefined, numberOf, UNSIGNED, type Type, type Typed } from './types';

export const ENGINE: Type = { kind: 'engine', name: 'random number engine' };

/** The rest of `mt19937 engine(seed)`, which is no step. */
export function readEngine(r: Reading, token: Token): void {
  const isDevice = r.tokens[r.at - 2]?.text === 'random_device';
  const closer = r.take('(', '{') && (r.last.text === '(' ? ')' : '}');
  r.takesTime = true;
  const seed = closer && !r.sees(closer) ? readExpression(r) : undefined;
  r.takesTime = false;
  if (closer) r.expect(closer);
  if (seed) convert(r, seed, UNSIGNED);
  if (!isDevice && !seedVaries(r, r.since(token)))
    warnOfSeed(r, token, `Seed it, as in ${token.text}(time(0)).`);
  r.add(token, { kind: 'value', use: (at) => typed(at, r.build.fixed(at, 0), ENGINE) });
}

export function distribution(
  r: Reading,
  at: Range,
  type: Type & { kind: 'distribution' },
  ends: Typed[],
): Typed {
  if (ends.length !== 2) r.source.refuse(at, 'a distribution without its two ends');
  const items = ends.map((end) => convert(r, end, type.of).node);
  return typed(at, r.build.written(at, { kind: 'list', items }), type);
}

/** `dice(engine)`, or `device()` as a seed. */
export function readDraw(r: Reading, called: Typed): Typed {
  const args = readArguments(r);
  const at = r.since(called);
  const { type, node } = called;
  if (type === ENGINE && r.takesTime && !args[0]) {
    r.timeTokens.add(at.from);
    return typed(at, r.build.fixed(at, 0), UNSIGNED);
  }
  if (type.kind !== 'distribution' || args.length !== 1 || args[0]?.type !== ENGINE)
    r.source.refuse(at, 'this use of <random>');
  const endAt = (value: number) =>
    r.build.madeUp(at, {
      kind: 'index',
      target: { ...node },
      indexes: [r.build.madeUp(at, { kind: 'literal', value })],
    });
  const drawn = r.build.call(
    at,
    node.kind === 'list' ? node.items : [0, 1].map(endAt),
    (ends, workspace) => {
      const [low = 0, high = 0] = ends.map(numberOf);
      if (low > high)
        throw asUndefined(
          fault`A distribution needs its smaller end first, but ${{ value: low }} is more than ${{ value: high }}.`,
        );
      if (!Number.isSafeInteger(high - low)) throw cannotFollow('a range as wide as this');
      return draw(workspace, low, high);
    },
    'random',
  );
  return typed(at, drawn, type.of);
}
