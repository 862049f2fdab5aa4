/** "This move": what a move did, in a few plain lines. It knows no game, and keeps secrets. */
import { spelledIn } from '../../language/notations';
import type { Trace } from '../trace';

import { Candidates } from './candidates';
import { happeningsBetween } from './happenings';
import { tellLaterValue } from './laterValues';
import { asSentence, plainText, type Phrase } from './phrase';
import { WEIGHT, type Candidate } from './weights';

export interface AccountLine {
  words: Phrase;
  /** What became of its value later. It is true only once the move is over. */
  afterword: Phrase;
  text: string;
  /** The line of the program that it is mainly about, and all that it tells of. */
  line: number;
  lines: number[];
  /** The steps that it tells of, in order. */
  steps: number[];
  /** The position by which all of it has happened. */
  at: number;
}

export interface Account {
  /** The positions that the move lies between. */
  start: number;
  end: number;
  lines: AccountLine[];
  /** The line of the account that says most about how the move turned out. */
  key: AccountLine | undefined;
}

const MOST_LINES = 5;
/** Asides make up the number when there are fewer lines than this. */
const USUAL_FEWEST = 3;

function choose(candidates: Candidate[]): Candidate[] {
  const order = ({ steps, kind }: Candidate) =>
    kind === 'end' ? Number.MAX_SAFE_INTEGER : kind === 'input' ? -1 : Math.max(...steps);
  return candidates
    .filter(({ weight }) => weight > WEIGHT.none)
    .sort((a, b) => b.weight - a.weight || order(b) - order(a))
    .filter(({ weight }, at) => at < (weight >= WEIGHT.minor ? MOST_LINES : USUAL_FEWEST))
    .sort((a, b) => order(a) - order(b));
}

/** Of several decisions, the first answers the player's own move. A fault outranks them all. */
function rankAsKey({ kind, weight }: Candidate): number {
  return kind === 'input' ? WEIGHT.minor : Math.floor(weight);
}

/** The account of the move that a position is in, or has just finished. */
export function accountAt(trace: Trace, position: number, revealed: boolean): Account {
  const start = trace.moveStart(position);
  const end = trace.nextInput(position) ?? trace.length;
  if (end === start) return { start, end, lines: [], key: undefined };
  const { all, leadIn } = happeningsBetween(trace, start, end);
  const move = { trace, start, end, leadIn, revealed };
  const chosen = choose(new Candidates(move, all).list);
  const { language } = trace.program.tree.notation;
  const spelled = (text: string) => spelledIn(trace.program.tree.notation, text);
  const remarked = new Set<string>();
  const lines = chosen.map((candidate, index): AccountLine => {
    const { kind, line } = candidate;
    const later = tellLaterValue(move, candidate, chosen.slice(index + 1));
    const sentence = (phrase: Phrase) =>
      asSentence(phrase).map((part) =>
        typeof part === 'string' ? (language ? spelled(part) : part) : { code: spelled(part.code) },
      );
    const [words, afterword] = [sentence(candidate.words), later ? [' ', ...sentence(later)] : []];
    const steps = [...new Set(candidate.steps)].sort((a, b) => a - b);
    const own = language ? steps.filter((it) => trace.stateAt(it - 1)?.span.line === line) : [];
    const remarks = own.slice(0, 8).map((step) => trace.step(step).remark);
    const remark = remarks.find((it) => it && !remarked.has(it));
    if (remark) {
      remarked.add(remark);
      words.push(` ${remark}`);
    }
    const isOwn = kind === 'end' || kind === 'input';
    const ran = isOwn ? [] : steps.flatMap((step) => trace.stateAt(step - 1)?.span.line ?? []);
    const at = steps.at(-1) ?? end;
    return {
      words,
      afterword,
      text: plainText([...words, ...afterword]),
      line,
      lines: [...new Set([line, ...ran])],
      steps,
      at,
    };
  });
  const ranks = chosen.map(rankAsKey);
  const key = lines[ranks.indexOf(Math.max(...ranks))];
  return { start, end, lines, key };
}
