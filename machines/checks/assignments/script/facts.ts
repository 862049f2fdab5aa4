/** The names that a check can read, beside the student's own variables. */
import { arrayOf, type Value } from '../../../compile/values/values';
import { isBroken } from '../breakdown';
import { questionSite } from './extraQuestions';
import type { Turn } from './turn';

const MOST_LINES = 400;

const textOf = (printed: Turn['printed']) =>
  printed
    .slice(0, MOST_LINES)
    .map(({ text }) => text.slice(0, 1_000))
    .join('\n');

const earlier = ({ before }: Turn): Turn[] => (before ? [...earlier(before), before] : []);
const later = ({ after }: Turn): Turn[] => [...after.values()].flatMap((it) => [it, ...later(it)]);

/** A move takes several turns if it pauses around routines. */
export const thisMove = (turn: Turn): Turn[] =>
  turn.before?.moves === turn.moves ? [...thisMove(turn.before), turn] : [turn];
const printedInMove = (turn: Turn) => thisMove(turn).flatMap(({ printed }) => printed);

function notPrintedIn(turns: Turn[], turn: Turn): string {
  const others = turns.filter(({ moves }) => moves !== turn.moves);
  const sites = new Set(others.flatMap(({ printed }) => printed.map(({ site }) => site)));
  return textOf(printedInMove(turn).filter(({ site }) => !sites.has(site)));
}

const isRestarted = ({ seen: { need } }: Turn) => need !== undefined && need.kind !== 'input';

export const FACTS = new Map<string, (turn: Turn) => Value>(
  Object.entries({
    moves: ({ moves }) => moves.length,
    typed: ({ moves }) => arrayOf(moves),
    last: ({ moves }) => moves.at(-1) ?? '',
    printed: (turn) => textOf(printedInMove(turn)),
    justprinted: ({ printed }) => textOf(printed),
    prompts: (turn) => textOf(printedInMove(turn).filter(({ isPrompt }) => isPrompt)),
    printednew: (turn) => notPrintedIn(earlier(turn), turn),
    printedonce: (turn) => notPrintedIn([...earlier(turn), ...later(turn)], turn),
    asks: ({ seen }) => seen.need?.kind === 'input',
    asked: ({ seen: { need } }) => (need?.kind === 'input' && need.target) || '',
    question: ({ seen }) => questionSite(seen),
    paused: ({ seen }) => seen.ending === 'stopped',
    finished: (turn) => turn.seen.ending === 'finished' || isRestarted(turn),
    restarted: isRestarted,
    broken: ({ seen }) => isBroken(seen),
    drew: (turn) =>
      isRestarted(turn) ||
      (!!turn.before && turn.seen.run.draws.length > turn.before.seen.run.draws.length),
    hasinput: ({ seen }) => seen.program.states.some(({ work }) => work.kind === 'ask'),
  } satisfies Record<string, (turn: Turn) => Value>),
);
