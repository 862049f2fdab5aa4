/** What a run printed, cut into pieces by where each came from. */
import { expressionsIn, type ProgramState } from '../../../analysis/states';
import type { Program } from '../../../compile/assemble';
import type { PartValues } from '../../../compile/context';
import { asText } from '../../../compile/values/print';
import { isMember, plain } from '../../../compile/values/values';
import type { Expression } from '../../../language/tree/syntax';
import { allExpressions } from '../../../language/tree/walk';
import type { Step } from '../../../trace/replay';
import { structureOf } from '../../../trace/account/structure';
import { pathAt } from '../../sites';
import { originsIn, unwrapped, type Origin } from './origins';

export interface Piece {
  text: string;
  /** `chosen` is one of several things that the program's text has ready, such as a grade. */
  origin: Origin | 'chosen';
  /** Where it begins in its line. */
  at: number;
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
}

const isJoin = (part: Expression) => part.kind === 'binary' && /^[&+]$/.test(part.operator);
const textsIn = (parts: Expression[]) =>
  parts.flatMap((part) =>
    part.kind === 'literal' && typeof part.value === 'string' ? part.value : [],
  );

export const isInBranch = (program: Program, state: ProgramState): boolean =>
  structureOf(program)
    .around.get(state)
    ?.slice(0, -1)
    .some(({ kind }) => /if|case/.test(kind)) ?? false;

function prepare(program: Program) {
  const storing = program.states.filter(
    ({ work }) => work.kind === 'do' && work.statement.kind !== 'output',
  );
  const parts = storing.flatMap(({ work }) => expressionsIn(work)).flatMap(allExpressions);
  const joined = textsIn(
    parts.flatMap((it) => (it.kind === 'binary' && isJoin(it) ? [it.left, it.right] : [])),
  );
  const held = textsIn(parts).filter((text) => /\p{L}/u.test(text));
  return {
    originOf: originsIn(program),
    /** Texts that the program may put in a variable whole. */
    ready: new Set(held.filter((text) => !joined.includes(text))),
    /** Wording that it may join into a message before printing that. */
    wordings: joined
      .filter((text) => /\s/.test(text) && text.trim())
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

function piecesOf(program: Program, { state, readings }: Step, line: string): Piece[] {
  if (!prepared.has(program)) prepared.set(program, prepare(program));
  const { originOf, ready, wordings } = prepared.get(program) as ReturnType<typeof prepare>;
  let from = 0;
  return expressionsIn(state.work)
    .flatMap((part) => joinedParts(part, readings))
    .flatMap((part): Omit<Piece, 'at'>[] => {
      const value = part.kind === 'literal' ? part.value : (plain(readings.get(part)) ?? '');
      const [text, origin] = [asText(value), originOf(part, state.scope)];
      if (origin !== 'worked') return [{ text, origin }];
      const isReady = typeof value === 'boolean' || isMember(value) || ready.has(text);
      return isReady ? [{ text, origin: 'chosen' }] : cutAt(text, wordings);
    })
    .filter(({ text }) => text.trim())
    .map((piece) => {
      const at = line.indexOf(piece.text, from);
      from = at + piece.text.length;
      return { ...piece, at };
    });
}

/** The lines that one step put on the screen: what it printed, or its question. */
export function linesOf(program: Program, step: Step, after: number): Line[] {
  const { state, next, before } = step;
  const asksBare = next?.work.kind === 'ask' && !next.work.prompt;
  const common = { state, after, site: pathAt(before.frame) + state.id };
  return (step.after.said ?? []).flatMap(({ kind, text, prompt = '' }): Line[] => {
    const isBranched = isInBranch(program, state);
    if (kind === 'output')
      return [
        {
          ...common,
          text,
          pieces: piecesOf(program, step, text),
          isPrompt: asksBare,
          isInBranch: isBranched,
        },
      ];
    const pieces: Piece[] = [{ text: prompt, origin: 'written', at: 0 }];
    return kind === 'input' && prompt
      ? [{ ...common, text: prompt, pieces, isPrompt: true, isInBranch: isBranched }]
      : [];
  });
}

export interface Token {
  text: string;
  /** The place of its piece in the line. Where it spans several, one that is not mere wording. */
  piece: number;
}

const TOKEN = /(?:(?<![\p{L}\p{N})])-)?\d+(?:\.\d+)?|[\p{L}\p{M}]+|([^\s\p{L}\p{N}])\1*/gu;

export const isSymbol = (token: string): boolean => !/[\p{L}\p{N}]/u.test(token);

/** Numbers, words, and rows of one symbol. */
export const tokensIn = (text: string): string[] => text.match(TOKEN) ?? [];

export function tokensOf({ text: line, pieces }: Line): Token[] {
  return [...line.matchAll(TOKEN)].map(({ 0: text, index }) => {
    const touched = pieces.filter(
      ({ at, text: own }) => at < index + text.length && at + own.length > index,
    );
    const piece = touched.find(({ origin }) => origin !== 'written') ?? touched[0];
    return { text, piece: piece ? pieces.indexOf(piece) : 0 };
  });
}
