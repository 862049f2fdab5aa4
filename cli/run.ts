import { createInterface } from 'node:readline';
import { Command } from 'commander';
import { readBuiltInWords } from '../content/words/builtIn';
import { compile } from '../machines/compile/compile';
import type { ConsoleLine } from '../machines/compile/context';
import type { NotationName } from '../machines/language/notations';
import { StandardOutput } from '../machines/trace/screen';
import { Trace } from '../machines/trace/trace';
import { CommandError, EXIT, wholeNumber } from './problems';
import { findProgram, notationOption, reportDiagnostics } from './programs';
import { printInvalid, printTrace, problemOf } from './runJson';
import { storeFile } from './storeFile';

interface Options {
  input?: string[];
  draw?: string[];
  seed?: number;
  store?: string;
  notation?: NotationName;
  json?: boolean;
}

const STEPS_BETWEEN_PRINTS = 5_000;

/** A program's text must not be able to drive the terminal. */
const printable = (text: string) => text.replace(/[^\P{Cc}\n\t]/gu, '\ufffd');

/** Lines of output are written together, as a write for each would take longer than the run. */
function print(entries: ConsoleLine[], written: StandardOutput | undefined): void {
  let output = '';
  for (const entry of entries) {
    const { kind, text } = entry;
    if (kind !== 'notice') {
      output += printable(written ? written.add(entry) : kind === 'output' ? `${text}\n` : '');
      continue;
    }
    process.stdout.write(output);
    process.stderr.write(`${printable(text)}\n`);
    output = '';
  }
  if (output) process.stdout.write(output);
}

/** Plays to the end. Pseudocode's prompts are for the player, but real code's are part of its output. */
async function play(trace: Trace, readsTerminal: boolean, isQuiet: boolean): Promise<void> {
  const reader = readsTerminal ? createInterface({ input: process.stdin }) : undefined;
  const lines = reader?.[Symbol.asyncIterator]();
  const written = trace.program.tree.notation.language && new StandardOutput();
  let printed = 0;

  try {
    for (;;) {
      trace.record(STEPS_BETWEEN_PRINTS);
      const { prompt, earlier = [] } = trace.requestAt(trace.length) ?? {};
      const { length } = trace.console;
      const fresh = [
        ...trace.console.slice(printed),
        ...earlier.slice(Math.max(printed - length, 0)),
      ];
      if (!isQuiet) print(fresh, written);
      printed += fresh.length;
      if (trace.status === 'running') continue;
      if (trace.status !== 'waiting') return;
      if (written && !isQuiet) process.stdout.write(printable(written.ask(prompt)));
      if (!lines) return;
      if (process.stdin.isTTY && (isQuiet || !written))
        process.stderr.write(`${printable(prompt ?? '>').trimEnd()} `);
      const line = await lines.next();
      if (line.done) return;
      trace.answer(trace.inputCount === 0 ? line.value.replace(/^\ufeff/, '') : line.value);
    }
  } finally {
    reader?.close();
  }
}

/** The run as far as it goes, or nothing if the program has errors. */
async function record(file: string, options: Options): Promise<Trace | undefined> {
  const { input, draw, seed, store, json } = options;
  const { source, start } = await findProgram(file, options.notation);
  const program = compile(source);
  reportDiagnostics(file, program);
  const [error] = program.errors;
  if (error) {
    if (json) printInvalid({ ...error.span, message: error.message });
    process.exitCode = EXIT.problem;
    return undefined;
  }

  const inputs = input ?? start?.inputs;
  const trace = new Trace(
    program,
    { ...start, inputs, draws: draw ?? start?.draws, seed: seed ?? start?.seed },
    // A scenario never touches anyone's saves.
    { words: readBuiltInWords(), saves: store && !start ? storeFile(store) : undefined },
  );
  await play(trace, inputs === undefined, json === true);
  return trace;
}

async function run(file: string, options: Options): Promise<void> {
  const trace = await record(file, options).catch((error: unknown) => {
    // Even when a file or the store cannot be used, --json prints its one object.
    if (options.json && error instanceof CommandError) printInvalid(error.problem);
    throw error;
  });
  if (!trace) return;
  const problem = options.json ? await printTrace(trace) : problemOf(trace);
  if (problem) throw new CommandError({ file, ...problem });
  if (trace.status !== 'waiting') return;
  const message = 'The inputs ran out while this line was waiting for one.';
  throw new CommandError(
    { file, ...trace.stateAt(trace.length)?.span, message },
    EXIT.inputsRanOut,
  );
}

const collect = (value: string, earlier: string[] = []) => [...earlier, value];

export const runCommand = new Command('run')
  .description('Run a program. Without --input, it reads standard input.')
  .argument('<program>', 'a game, a scenario or a file')
  .option('--input <text>', 'the answer to the next INPUT (repeat for more)', collect)
  .option('--draw <value>', 'the next random number or word (repeat for more)', collect)
  .option('--seed <n>', 'decides all other draws', wholeNumber(-(2 ** 31), 2 ** 32 - 1))
  .option('--store <file>', 'the file that holds saves and scores')
  .addOption(notationOption())
  .option('--json', 'print every step as one JSON object, with secrets shown')
  .action(run);
