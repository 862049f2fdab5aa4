import { existsSync, readdirSync } from 'node:fs';
import * as v from 'valibot';
import { readJson, readText } from '../contentFile';
import { contentPath } from '../contentPath';
import { gameDetails, type Game } from './game';

function readFolder(id: string): Game {
  const file = contentPath('games', id, 'game.json');
  const details = existsSync(file)
    ? readJson(file, gameDetails)
    : v.parse(gameDetails, { title: id });
  return { ...details, id, program: readText(contentPath('games', id, 'program.pseudo')) };
}

/** Every folder under content/games that holds a program.pseudo. */
export function readGames(): Game[] {
  return readdirSync(contentPath('games'), { withFileTypes: true })
    .filter(
      (entry) =>
        entry.isDirectory() && existsSync(contentPath('games', entry.name, 'program.pseudo')),
    )
    .map(({ name }) => readFolder(name))
    .sort((a, b) => a.order - b.order || a.id.localeCompare(b.id));
}

export const readGame = (id: string): Game | undefined =>
  readGames().find((game) => game.id === id);
