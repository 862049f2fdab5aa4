/** Which pieces of the model's output are answers, unless the teacher says otherwise. */
import { expressionsIn } from '../../../analysis/states';
import type { Program } from '../../../compile/assemble';
import { blocksOf } from '../../../language/tree/walk';
import { isLoop, structureOf, variablesIn } from '../../../trace/structure';
import { isSymbol, type Line, type Piece } from './printedLines';
import type { Answer } from './schema';

export type Mark = Answer['kind'] | undefined;

const wordingOf = ({ pieces }: Line): string =>
  pieces.flatMap(({ origin, text }) => (origin === 'written' ? text.trim() : [])).join(' ');

const hasOrigin = ({ pieces }: Line, origin: Piece['origin']) =>
  pieces.some((it) => it.origin === origin);

interface Setting {
  program: Program;
  /** The lines of each run. */
  runs: Line[][];
  /** The sites of the lines that only say that an input is asked for again. */
  refusals: Set<string>;
  brief: string;
}

/** `usual` is a piece's mark by default, and `ifPressed` is its mark once it is made an answer. */
export function marksIn({ program, runs, refusals, brief }: Setting) {
  const { around } = structureOf(program);
  const sample = new Map(runs.flat().map((line) => [line.site, line]));
  const sites = runs.map((lines) => new Set(lines.map(({ site }) => site)));
  const isSaid = (line: Line) => !line.isPrompt && !refusals.has(line.site);
  const isChosen = (line: Line) => line.isInBranch || !sites.every((each) => each.has(line.site));
  const branchOf = ({ state }: Line) => around.get(state)?.find(({ kind }) => /if|case/.test(kind));
  function isInOneBlock(...lines: Line[]): boolean {
    const paths = lines.map(({ state }) => around.get(state) ?? []);
    const outer = paths[0]?.at(-2);
    return (outer ? blocksOf(outer) : []).some((block) =>
      paths.every((path) => block.some((statement) => statement === path.at(-1))),
    );
  }
  const rivalsOf = (line: Line) =>
    [...sample.values()].filter(
      (other) =>
        other.site !== line.site &&
        !isInOneBlock(line, other) &&
        line.isInBranch &&
        branchOf(other) === branchOf(line) &&
        isSaid(other),
    );
  const typedName = (line: Line) =>
    hasOrigin(line, 'typed')
      ? variablesIn(line.state, expressionsIn(line.state.work))[0]
      : undefined;
  /** Such as the larger of two inputs, where each branch prints a different one. */
  const picksAnInput = (line: Line) =>
    typedName(line) !== undefined &&
    rivalsOf(line).some((other) => (typedName(other) ?? typedName(line)) !== typedName(line));
  const hasValue = (line: Line) =>
    hasOrigin(line, 'worked') || hasOrigin(line, 'counted') || picksAnInput(line);
  const isQuoted = (text: string) =>
    /\p{L}{2}/u.test(text) &&
    (brief.includes(text) ||
      [...brief.matchAll(/["“`]([^"”`]+)/g)].some(
        ([, it]) => it?.toLowerCase() === text.toLowerCase(),
      ));

  const varying = new Set(
    runs.flat().flatMap(({ site, text }) => (sample.get(site)?.text === text ? [] : site)),
  );
  /** Such as a row of dashes under a heading. */
  const isDecoration = ({ site, text }: Line) => isSymbol(text) && !varying.has(site);

  function isCountAnAnswer(line: Line): boolean {
    const blocks = around.get(line.state) ?? [];
    const loop = blocks.findLastIndex(isLoop);
    const isPicked = blocks.slice(loop).some(({ kind }) => /if|case/.test(kind));
    return loop < 0 || line.pieces.length === 1 || (isPicked && !hasOrigin(line, 'worked'));
  }

  function isAnswer(line: Line, piece: Piece): boolean {
    const { origin, text } = piece;
    if (line.isPrompt && origin !== 'written' && !line.isInBranch) return false;
    if (refusals.has(line.site) || line.state.work.kind !== 'do') return false;
    if (origin === 'worked' || origin === 'chosen') return !isDecoration(line);
    if (origin === 'counted') return isCountAnAnswer(line);
    if (origin === 'typed')
      return piece === line.pieces.find((it) => it.origin === 'typed') && picksAnInput(line);
    if (!isChosen(line)) return !line.isPrompt && line.pieces.length === 1 && isQuoted(text.trim());
    if (
      !/[\p{L}\p{N}]/u.test(text) ||
      (line.isPrompt && !line.isInBranch) ||
      hasOrigin(line, 'chosen')
    )
      return false;
    // Beside a value, wording is only a label, unless another branch gives its value another.
    return (
      !hasValue(line) ||
      rivalsOf(line).some((other) => hasValue(other) && wordingOf(other) !== wordingOf(line))
    );
  }

  function ifPressed(line: Line, { origin, text }: Piece): Answer['kind'] {
    if (origin !== 'written') return origin === 'chosen' ? 'message' : 'value';
    if (/^-?[\d.]+$/.test(text)) return 'value';
    return isChosen(line) ? 'message' : 'words';
  }

  // A model that works nothing out is judged by what it repeats or counts, or else by its words.
  const RULES: ((line: Line, piece: Piece) => boolean)[] = [
    (line, piece) => isAnswer(line, piece) && ifPressed(line, piece) !== 'words',
    (line, { origin }) => isSaid(line) && origin !== 'written',
    isSaid,
  ];
  const lastResort = RULES.find((rule) =>
    runs.flat().some((line) => line.pieces.some((it) => rule(line, it))),
  );
  const usual = (line: Line, piece: Piece): Mark =>
    isAnswer(line, piece) || lastResort?.(line, piece) ? ifPressed(line, piece) : undefined;
  return { usual, ifPressed };
}
