import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { contentPath } from '../contentPath';
import { decodeText } from '../formats/decodeText';
import { gameDetails, type Game } from './game';

const readText = (path: string) => decodeText(readFileSync(path)).text;

function readFolder(id: string): Game {
  const file = contentPath('games', id, 'game.json');
  const details = gameDetails.safeParse(
    existsSync(file) ? JSON.parse(readText(file)) : { title: id },
  );
  if (!details.success) {
    const fields = details.error.issues.flatMap((issue) =>
      'keys' in issue ? issue.keys : issue.path,
    );
    throw new Error(`${file}: check ${fields.join(', ')}.`);
  }
  return { ...details.data, id, program: readText(contentPath('games', id, 'program.pseudo')) };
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
