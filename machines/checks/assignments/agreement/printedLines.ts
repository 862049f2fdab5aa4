/** What a run printed, cut into pieces by where each came from. */
import { asksBare, expressionsIn, type ProgramState } from '../../../analysis/states';
import type { Program } from '../../../compile/assemble';
import type { PartValues } from '../../../compile/context';
import { asText } from '../../../compile/values/print';
import { isMember, plain } from '../../../compile/values/values';
import type { Expression } from '../../../language/tree/syntax';
import { allExpressions } from '../../../language/tree/walk';
import type { Step } from '../../../trace/replay';
import { pathAt } from '../../sites';
import { isInBranch, originsIn, templateIn, unwrapped, type Origin } from './origins';

export interface Piece {
  text: string;
  /** `chosen` is one of several things that the program's text has ready, such as a grade. */
  origin: Origin | 'chosen';
  /** Where it begins in its line. */
  at: number;
  /** Its variable, if a test decides what goes into that, as with a highest so far or a tally. */
  picked?: string;
}

export interface Line {
  text: string;
  pieces: Piece[];
  state: ProgramState;
  /** Its state, with the calls that led there. */
  site: string;
  /** How many inputs had been taken, apart from answers to extra questions. */
  after: number;
  /** It is the wording of a question. */
  isPrompt: boolean;
  /** It is inside an IF or a CASE. */
  isInBranch: boolean;
  /** Real code has not ended it. */
  isOpen?: boolean;
  /** A loop has printed it bit by bit. */
  isBuilt?: boolean;
}

const isJoin = (part: Expression) => part.kind === 'binary' && /^[&+]$/.test(part.operator);
const textsIn = (parts: Expression[]) =>
  parts.flatMap((part) =>
    part.kind === 'literal' && typeof part.value === 'string' ? part.value : [],
  );
const hasLetter = (text: string) => /\p{L}/u.test(text);

function prepare(program: Program) {
  const storing = program.states.filter(
    ({ work }) => work.kind === 'do' && work.statement.kind !== 'output',
  );
  const parts = storing.flatMap(({ work }) => expressionsIn(work)).flatMap(allExpressions);
  const everyPart = program.states
    .flatMap(({ work }) => expressionsIn(work))
    .flatMap(allExpressions);
  const joined = textsIn(
    parts.flatMap((it) => (it.kind === 'binary' && isJoin(it) ? [it.left, it.right] : [])),
  );
  const held = textsIn(parts).filter(hasLetter);
  return {
    ...originsIn(program),
    /** Texts that the program may put in a variable whole. */
    ready: new Set(held.filter((text) => !joined.includes(text))),
    /** Wording that it may join into a message before printing that. */
    wordings: joined
      .filter((text) => /\s/.test(text))
      .concat(everyPart.flatMap((it) => templateIn(it)?.wordings.filter(hasLetter) ?? []))
      .filter((text) => text.trim())
      .sort((a, b) => b.length - a.length),
  };
}

const prepared = new WeakMap<Program, ReturnType<typeof prepare>>();

function joinedParts(whole: Expression, readings: PartValues): Expression[] {
  const part = unwrapped(whole);
  return part.kind === 'binary' && isJoin(part) && typeof plain(readings.get(part)) === 'string'
    ? [part.left, part.right].flatMap((side) => joinedParts(side, readings))
    : [whole];
}

function cutAt(text: string, wordings: string[]): Omit<Piece, 'at'>[] {
  const wording = wordings.find((each) => text.includes(each));
  if (!wording) return [{ text, origin: 'worked' }];
  return text
    .split(wording)
    .flatMap((rest, at) => [
      ...(at > 0 ? [{ text: wording, origin: 'written' as const }] : []),
      ...cutAt(rest, wordings),
    ]);
}

export const asWorked = (text: string): Piece[] =>
  text.trim() ? [{ text: text.trim(), origin: 'worked', at: text.search(/\S/) }] : [];

function piecesOf(program: Program, step: Step, line: string): Piece[] {
  const { state, readings, printedParts } = step;
  if (!prepared.has(program)) prepared.set(program, prepare(program));
  const { originOf, pickedIn, ready, wordings } = prepared.get(program) as ReturnType<
    typeof prepare
  >;
  const pieces = expressionsIn(state.work)
    .filter((part) => printedParts?.has(part) ?? true)
    .flatMap((part) => joinedParts(part, readings))
    .flatMap((part): Omit<Piece, 'at'>[] => {
      const value = part.kind === 'literal' ? part.value : (plain(readings.get(part)) ?? '');
      const [text, origin] = [
        printedParts?.get(part) ?? asText(value),
        originOf(part, state.scope),
      ];
      const picked = /^-?[\d.]+$/.test(text) && pickedIn(part, state.scope);
      if (picked) return [{ text, origin, picked }];
      if (origin !== 'worked') return [{ text, origin }];
      const isReady = typeof value === 'boolean' || isMember(value) || ready.has(text);
      // C++ writes these as numbers.
      return isReady && hasLetter(text) ? [{ text, origin: 'chosen' }] : cutAt(text, wordings);
    });
  // A row of a pattern is one answer, gaps and edges included.
  if (isSymbol(line) && pieces.some(({ origin }) => origin === 'worked')) return asWorked(line);
  let from = 0;
  return pieces
    .filter(({ text }) => text.trim())
    .map(({ text, ...rest }) => ({ ...rest, text: printedParts ? text.trim() : text }))
    .map((piece) => {
      const at = line.indexOf(piece.text, from);
      from = at + piece.text.length;
      return { ...piece, at };
    });
}

/** The lines that one step put on the screen: what it printed, or its question. */
export function linesOf(program: Program, step: Step, after: number): Line[] {
  const { state, next, before } = step;
  const common = { state, after, site: pathAt(before.frame) + state.id };
  return (step.after.said ?? []).flatMap(({ kind, text, isOpen, prompt = '' }): Line[] => {
    const isBranched = isInBranch(program, state);
    if (kind === 'output')
      return [
        {
          ...common,
          text,
          isOpen,
          pieces: piecesOf(program, step, text),
          isPrompt: asksBare(next),
          isInBranch: isBranched,
        },
      ];
    const pieces: Piece[] = [{ text: prompt, origin: 'written', at: 0 }];
    // Real code may have printed the start of its prompt already.
    return kind === 'input' && prompt && prompt !== before.streams?.unfinished
      ? [{ ...common, text: prompt, pieces, isPrompt: true, isInBranch: isBranched }]
      : [];
  });
}

export const isWords = ({ origin, text }: Piece) => origin === 'written' && hasLetter(text);

/** The wording that goes with one piece. Of several values, each has that on one side of it. */
export function labelOf({ pieces }: Line, at: number): string {
  const values = pieces.filter(({ origin }) => /worked|counted/.test(origin));
  const last = pieces.findLast((it) => isWords(it) || values.includes(it));
  const beside =
    last && isWords(last) ? pieces.slice(at).find(isWords) : pieces.slice(0, at).findLast(isWords);
  const near = values.length > 1 && beside ? [beside] : pieces;
  return near.flatMap(({ origin, text }) => (origin === 'written' ? text.trim() : [])).join(' ');
}

/** With a space between them, unless they touch in their line. */
export const joinedUp = (parts: { text: string; at: number }[]): string =>
  parts
    .map(({ text, at }, place) => {
      const before = parts[place - 1];
      return before && before.at + before.text.length !== at ? ` ${text}` : text;
    })
    .join('');

export interface Token {
  text: string;
  /** Where it begins in its line. */
  at: number;
  /** The place of its piece in the line. Where it spans several, one that is not mere wording. */
  piece: number;
}

const TOKEN =
  /(?:(?<![\p{L}\p{N})])-|(?<=\dx)-)?\d+(?:\.\d+)?|[\p{L}\p{M}]+|([^\s\p{L}\p{N}])\1*/gu;

export const isSymbol = (token: string): boolean => !/[\p{L}\p{N}]/u.test(token);

/** Numbers, words, and rows of one symbol. */
export const tokensIn = (text: string): string[] => text.match(TOKEN) ?? [];

export function tokensOf({ text: line, pieces }: Line): Token[] {
  return [...line.matchAll(TOKEN)].map(({ 0: text, index }) => {
    const touched = pieces.filter(
      ({ at, text: own }) => at < index + text.length && at + own.length > index,
    );
    const piece = touched.find(({ origin }) => origin !== 'written') ?? touched[0];
    return { text, at: index, piece: piece ? pieces.indexOf(piece) : 0 };
  });
}
