import { existsSync, readdirSync } from 'node:fs';
import { inFile, readJson, readText } from '../contentFile';
import { contentPath } from '../contentPath';
import type { Game } from '../games/game';
import { readGames } from '../games/games';
import { readBuiltInWords } from '../words/builtIn';
import { resolveScenario, scenarioFileSchema, type BuiltInScenario } from './scenarioFile';

/** A scenario that has been read but not yet run, which is all that a list of them needs. */
interface ScenarioEntry {
  id: string;
  number: number;
  title: string;
  open(): BuiltInScenario;
}

function readEntry(game: Game, id: string): ScenarioEntry {
  const path = contentPath('games', game.id, 'scenarios', `${id}.json`);
  const file = readJson(path, scenarioFileSchema);
  const ownProgram = path.replace(/json$/, 'pseudo');
  function open(): BuiltInScenario {
    const source = existsSync(ownProgram) ? readText(ownProgram) : game.program;
    return { ...resolveScenario(file, source, readBuiltInWords()), id, game: game.id };
  }
  return { id, number: file.number, title: file.title, open: () => inFile(path, open) };
}

/** In the suggested order. */
export function listScenarios(): ScenarioEntry[] {
  return readGames()
    .flatMap((game) => {
      const folder = contentPath('games', game.id, 'scenarios');
      return (existsSync(folder) ? readdirSync(folder) : [])
        .filter((name) => name.endsWith('.json'))
        .map((name) => readEntry(game, name.replace(/\.json$/, '')));
    })
    .sort((a, b) => a.number - b.number);
}

export const readScenarios = (): BuiltInScenario[] => listScenarios().map(({ open }) => open());

/** By its id or its number. */
export const readScenario = (name: string): BuiltInScenario | undefined =>
  listScenarios()
    .find(({ id, number }) => name === id || name === String(number))
    ?.open();
