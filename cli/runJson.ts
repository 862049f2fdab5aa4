import { once } from 'node:events';
import { bulkOf } from '../machines/compile/work';
import type { Cell } from '../machines/compile/values/values';
import { globalsAt, reportStep, toJson } from '../machines/trace/report';
import type { Step } from '../machines/trace/replay';
import { StandardOutput } from '../machines/trace/screen';
import type { Trace } from '../machines/trace/trace';
import type { Problem } from './problems';

const CHUNK = 65_536;
const MOST_BYTES = 100_000_000;
/** Steps and output leave room for the variables, and those leave room for the problem. */
const ROOM_FOR_STEPS = MOST_BYTES * 0.8;
const ROOM_FOR_VARIABLES = MOST_BYTES * 0.19;
const TOO_LONG = `Stopped, because --json prints at most ${MOST_BYTES / 1e6} MB. Is there a loop that never ends?`;

const problemJson = ({ line = 1, column = 1, message }: Problem) => ({ line, column, message });

export const problemOf = ({ problem }: Trace): Problem | undefined =>
  problem && { ...problem.span, message: problem.message };

export function printInvalid(problem: Problem): void {
  const result = { status: 'invalid', output: [], variables: {}, steps: [] };
  process.stdout.write(`${JSON.stringify({ ...result, problem: problemJson(problem) })}\n`);
}

/** The inside of a JSON array or object, kept in pieces: a million steps are too many for a string. */
class Entries {
  bytes = 0;
  private readonly chunks: Buffer[] = [];
  private latest = '';

  add(entry: string): void {
    const text = this.bytes > 0 ? `,${entry}` : entry;
    this.bytes += Buffer.byteLength(text);
    if ((this.latest += text).length < CHUNK) return;
    this.chunks.push(Buffer.from(this.latest));
    this.latest = '';
  }

  get pieces(): (Buffer | string)[] {
    return [...this.chunks, this.latest];
  }
}

/** Arrays share their parts, so values that take little memory can be too large even to convert. */
const areTooLarge = (cells: Cell[]) =>
  cells.reduce((sum: number, cell) => sum + bulkOf(cell), 0) > MOST_BYTES;

/** The steps that fit, with what they printed, and the first step that does not. */
function gatherSteps(trace: Trace): { steps: Entries; output: Entries; leftOut?: Step } {
  const [steps, output] = [new Entries(), new Entries()];
  const written = trace.program.tree.notation.language && new StandardOutput();
  let unfinished = '';
  function linesOf({ after: { said = [] } }: Step): string[] {
    if (!written) return said.flatMap(({ kind, text }) => (kind === 'output' ? text : []));
    const lines = said
      .map((line) => written.add(line))
      .join('')
      .split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    return lines;
  }
  for (const step of trace.steps()) {
    if (areTooLarge(step.writes.map(({ after }) => after))) return { steps, output, leftOut: step };
    const entry = JSON.stringify(reportStep(step));
    const lines = linesOf(step).map((text) => JSON.stringify(text));
    const bytes = Buffer.byteLength(entry + lines.join());
    if (steps.bytes + output.bytes + bytes > ROOM_FOR_STEPS)
      return { steps, output, leftOut: step };
    steps.add(entry);
    for (const line of lines) output.add(line);
  }
  const { prompt, earlier = [] } = trace.requestAt(trace.length) ?? {};
  const rest = written
    ? [unfinished, ...earlier.map((it) => written.add(it)), written.ask(prompt)].join('')
    : '';
  for (const line of rest ? rest.replace(/\n$/, '').split('\n') : [])
    output.add(JSON.stringify(line));
  return { steps, output };
}

function gatherVariables(trace: Trace, position: number): { variables: Entries; isWhole: boolean } {
  const variables = new Entries();
  for (const [name, cell] of globalsAt(trace, position)) {
    if (areTooLarge([cell])) return { variables, isWhole: false };
    const entry = `${JSON.stringify(name)}:${JSON.stringify(toJson(cell))}`;
    const bytes = variables.bytes + Buffer.byteLength(entry);
    if (bytes > ROOM_FOR_VARIABLES) return { variables, isWhole: false };
    variables.add(entry);
  }
  return { variables, isWhole: true };
}

/** Prints a run, and gives its problem. One that is too long is shown as stopped where it was cut. */
export async function printTrace(trace: Trace): Promise<Problem | undefined> {
  const { steps, output, leftOut } = gatherSteps(trace);
  const { variables, isWhole } = gatherVariables(
    trace,
    leftOut ? leftOut.number - 1 : trace.length,
  );
  const isCut = leftOut !== undefined || !isWhole;
  const problem = isCut ? { ...leftOut?.state.span, message: TOO_LONG } : problemOf(trace);
  const pieces = [
    `{"status":"${isCut ? 'limit' : trace.status}","output":[`,
    output.pieces,
    '],"variables":{',
    variables.pieces,
    '},"steps":[',
    steps.pieces,
    `]${problem ? `,"problem":${JSON.stringify(problemJson(problem))}` : ''}}\n`,
  ];
  for (const piece of pieces.flat()) {
    if (!process.stdout.write(piece)) await once(process.stdout, 'drain');
  }
  return problem;
}
