import { existsSync, statSync } from 'node:fs';
import { InvalidArgumentError, Option } from 'commander';
import { readOneFile, type NamedFile } from '../content/formats/givenFiles';
import { programIn } from '../content/formats/programIn';
import { MOST_UNZIPPED_BYTES } from '../content/formats/ZipAllowance';
import { readGames } from '../content/games/games';
import { listScenarios, readScenario } from '../content/scenarios/scenarios';
import type { Program } from '../machines/compile/compile';
import { didYouMean } from '../machines/compile/didYouMean';
import { likelyNotation } from '../machines/language/editing/likelyNotation';
import {
  notationOf,
  withDefaultNotation,
  withLikelyNotation,
} from '../machines/language/editing/notationChoice';
import {
  findNotationName,
  NOTATION_NAMES,
  type NotationName,
} from '../machines/language/notations';
import { realLanguageOf } from '../machines/language/realLanguages';
import type { RunStart } from '../machines/trace/run';
import { CommandError, readFileBytes, report } from './problems';

export interface NamedProgram {
  source: string;
  /** What a scenario supplies. */
  start?: RunStart;
}

export const notationOption = (): Option =>
  new Option('--notation <name>', 'the notation of any file that names none')
    .choices(NOTATION_NAMES)
    .argParser((written) => {
      const name = findNotationName(written);
      if (name) return name;
      throw new InvalidArgumentError(`The notations are ${NOTATION_NAMES.join(', ')}.`);
    });

/** Throws a CommandError if the file cannot be opened. */
export function givenFile(path: string): NamedFile {
  return { path, file: new Blob([new Uint8Array(readFileBytes(path, MOST_UNZIPPED_BYTES))]) };
}

/** A file's text in the notation that it names, or else that was asked for, or else that it looks like. */
export function inNotation(file: string, text: string, asked?: NotationName): string {
  if (asked || realLanguageOf(text)) return withDefaultNotation(text, asked);
  const { source, notation } = withLikelyNotation(text);
  const message = `note: Read as ${notation} pseudocode. If it is not, add --notation Standard or the line // notation: Standard.`;
  const likely = !notation && !notationOf(text) && likelyNotation(text);
  if (notation) report({ file, message });
  if (likely)
    report({
      file,
      message: `note: Read as Standard pseudocode. If it is ${likely}, add --notation ${likely}.`,
    });
  return source;
}

async function readProgramFile(file: string, notation?: NotationName): Promise<string> {
  const read = programIn(await readOneFile(givenFile(file)));
  if ('problem' in read) throw new CommandError({ file, message: read.problem });
  if (read.assumption) report({ file, message: read.assumption });
  return inNotation(file, read.text, notation);
}

/** A built-in game by its id, a scenario by its id or number, or else a file. */
export async function findProgram(name: string, notation?: NotationName): Promise<NamedProgram> {
  function builtIn(found: NamedProgram): NamedProgram {
    const message = 'note: Built-in programs keep their own notation, so --notation is not used.';
    if (notation && notation !== 'Standard') report({ file: name, message });
    return found;
  }
  const games = readGames();
  const game = games.find(({ id }) => id === name);
  if (game) return builtIn({ source: game.program });
  const run = /[./\\]/.test(name) ? undefined : readScenario(name)?.run;
  if (run) return builtIn({ source: run.program, start: run });
  if (/[./\\]/.test(name) || (existsSync(name) && statSync(name).isFile())) {
    return { source: await readProgramFile(name, notation) };
  }
  const ids = [...games, ...listScenarios()].map(({ id }) => id);
  const hint = didYouMean(name, ids) || ' `playtrace list` shows what there is.';
  throw new CommandError({
    file: name,
    message: `There is no such game, scenario or file.${hint}`,
  });
}

export function reportDiagnostics(file: string, { diagnostics }: Program): void {
  for (const { span, message, severity } of diagnostics) {
    report({ file, ...span, message: severity === 'warning' ? `warning: ${message}` : message });
  }
}
