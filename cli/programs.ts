import { existsSync, statSync } from 'node:fs';
import { decodeText } from '../content/formats/decodeText';
import { readGames } from '../content/games/games';
import { listScenarios, readScenario } from '../content/scenarios/scenarios';
import type { Program } from '../machines/compile/compile';
import { didYouMean } from '../machines/compile/didYouMean';
import { LIMITS } from '../machines/language/limits';
import type { RunStart } from '../machines/trace/run';
import { CommandError, fileError, readFileBytes, report } from './problems';

export interface NamedProgram {
  source: string;
  /** What a scenario supplies. */
  start?: RunStart;
}

export function readProgramFile(file: string): string {
  // The parser applies the exact limit; saved as UTF-16, the same text is twice the size.
  const bytes = readFileBytes(file, LIMITS.programBytes * 2);
  try {
    const { text, assumption } = decodeText(bytes);
    if (assumption) report({ file, message: assumption });
    return text;
  } catch (error) {
    throw fileError(file, error);
  }
}

/** A built-in game by its id, a scenario by its id or number, or else a file. */
export function findProgram(name: string): NamedProgram {
  const games = readGames();
  const game = games.find(({ id }) => id === name);
  if (game) return { source: game.program };
  const run = /[./\\]/.test(name) ? undefined : readScenario(name)?.run;
  if (run) return { source: run.program, start: run };
  if (/[./\\]/.test(name) || (existsSync(name) && statSync(name).isFile())) {
    return { source: readProgramFile(name) };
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
