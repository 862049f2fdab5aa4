/** What the model does in each kept run, with its answers marked. */
import type { Program } from '../../../compile/assemble';
import { compile } from '../../../compile/compile';
import { printValue } from '../../../compile/values/print';
import { splitLines } from '../../../language/lines/splitLines';
import { variableAt } from '../script/turn';
import { marksIn, type Mark } from './marks';
import { isAskedAgain, isSilentAfter, playRun, type Played } from './playRun';
import { isSymbol, joinedUp, labelOf, tokensOf, type Line } from './printedLines';
import type { Agreement, Answer, Expected, KeptRun } from './schema';
import { screenOf, type Screen } from './screen';

export interface MarkedLine extends Line {
  /** For each piece. A `key` is what the teacher's choice is kept under. */
  marks: { mark: Mark; key: string }[];
}

export interface Recording {
  /** With only the inputs that the model takes. */
  run: Omit<KeptRun, 'expected'> & { expected: Expected };
  played: Played;
  lines: MarkedLine[];
}

export const printedIn = ({ lines }: Played): string =>
  lines.flatMap(({ state, text }) => (state.work.kind === 'do' && text ? text : [])).join(' / ');

/** The lines that every input of one variable gets when it is turned away, and no other does. */
function refusalsIn(plays: Played[], askedAgain: number[][]): Set<string> {
  const refused = plays.flatMap(({ lines, takers }, run) =>
    (askedAgain[run] ?? []).map((at) => ({
      taker: takers[at],
      sites: lines.filter(({ after }) => after === at + 1).map(({ site }) => site),
    })),
  );
  const usual = new Set(
    plays.flatMap(({ lines }, run) =>
      lines.flatMap(({ after, isPrompt, site }) =>
        after === 0 || (isPrompt && !askedAgain[run]?.includes(after - 1)) ? site : [],
      ),
    ),
  );
  return new Set(
    refused.flatMap(({ taker, sites }) =>
      sites.filter(
        (site) =>
          !usual.has(site) && refused.every((it) => it.taker !== taker || it.sites.includes(site)),
      ),
    ),
  );
}

function answersOn(line: MarkedLine, sourceOf: (key: string) => number, { rowOf }: Screen) {
  const { after, marks, pieces, site } = line;
  const tokens = tokensOf(line);
  const said = pieces.filter((_, at) => marks[at]?.mark === 'message');
  const message = joinedUp(said).replace(/ +/g, ' ').trim();
  const values = marks.flatMap(({ mark: kind }, piece): Answer[] => {
    const own = tokens.filter((token) => token.piece === piece);
    // Signs and punctuation count only in an answer that is made of nothing else.
    const words = own.filter(({ text }) => !isSymbol(text));
    const text = words.length > 0 ? joinedUp(words) : own.map((it) => it.text).join(' ');
    if (!kind || kind === 'message' || !text) return [];
    const source = sourceOf(`${site} ${piece}`);
    const whole = pieces[piece]?.text.trim();
    const [label, row] = [labelOf(line, piece), rowOf(line, own[0]?.at ?? 0)];
    const isCut = whole?.includes(text) && whole !== text;
    return [{ kind, text, after, source, label, row, ...(isCut && { whole }) }];
  });
  const row = rowOf(line, said[0]?.at ?? 0);
  if (message) values.push({ kind: 'message', text: message, after, source: sourceOf(site), row });
  return values;
}

export function record(program: Program, check: Agreement, brief: string): Recording[] {
  const plays = check.runs.map((run) => playRun(program, run));
  const runs = check.runs.map(({ inputs, draws }, at) => ({
    inputs: inputs.slice(0, plays[at]?.takers.length),
    draws,
  }));
  const askedAgain = plays.map((played, at) =>
    [...played.takers.keys()].filter((input) => isAskedAgain(played, runs[at] as KeptRun, input)),
  );
  const refusals = refusalsIn(plays, askedAgain);
  const { usual, ifPressed } = marksIn({
    program,
    runs: plays.map(({ lines }) => lines),
    refusals,
    brief,
  });
  const code = splitLines(program.source);
  const sources = new Map<string, number>();
  const sourceOf = (key: string) => sources.get(key) ?? sources.set(key, sources.size).size - 1;

  return plays.map((played, at) => {
    const lines = played.lines.map((line): MarkedLine => {
      const marks = line.pieces.map((piece, place) => {
        const key = `${place}: ${code[line.state.span.line - 1]?.trim()}`;
        const isOn = check.marks?.[key];
        const mark =
          isOn === undefined ? usual(line, piece) : isOn ? ifPressed(line, piece) : undefined;
        return { key, mark: check.output === 'answers' ? mark : undefined };
      });
      return { ...line, marks };
    });
    const again = askedAgain[at] ?? [];
    const values = check.variables.flatMap((name) => {
      const value = variableAt(played, name);
      return value === undefined ? [] : [[name, printValue(value)] as const];
    });
    const screen = screenOf(lines);
    const expected: Expected = {
      answers: lines.flatMap((line) => answersOn(line, sourceOf, screen)),
      screen: screen.rows,
      askedAgain: again,
      explained: again.filter(
        (input) =>
          !isSilentAfter(played, input, again) &&
          lines.some(
            (line) =>
              line.after === input + 1 && refusals.has(line.site) && line.state.work.kind === 'do',
          ),
      ),
      isFinished: played.seen.ending === 'finished',
      ranges: played.ranges,
      values: Object.fromEntries(values),
      ...(check.output === 'text' && { printed: printedIn(played) }),
    };
    return { run: { ...(runs[at] as KeptRun), expected }, played, lines };
  });
}

/** Each run with what is expected of it: as stored in a copy for students, or else from the model. */
export function runsOf(check: Agreement, model: string, brief: string): Recording['run'][] {
  const stored = check.runs.flatMap(({ expected, ...run }) => {
    const answers = expected?.answers.map((answer) => ({ row: 0, ...answer })) ?? [];
    return expected ? { ...run, expected: { screen: [], ...expected, answers } } : [];
  });
  return model.trim() ? record(compile(model), check, brief).map(({ run }) => run) : stored;
}
