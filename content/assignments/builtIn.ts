import { existsSync } from 'node:fs';
import * as v from 'valibot';
import type { Assignment } from '../../machines/checks/assignments/assignment';
import { REAL_FORMS, REAL_LANGUAGES } from '../../machines/language/realLanguages';
import { readJson, readText } from '../contentFile';
import { contentPath } from '../contentPath';
import { readGames } from '../games/games';
import { storedAssignment } from './format';

/** Each game with an `assignment` folder has one. The game's own program is its model. */
export function readAssignments(): Assignment[] {
  return readGames().flatMap(({ id, program }) => {
    const path = (file: string) => contentPath('games', id, 'assignment', file);
    if (!existsSync(path('assignment.json'))) return [];
    const textIn = (file: string) => (existsSync(path(file)) ? readText(path(file)) : undefined);
    const languages = REAL_LANGUAGES.flatMap((language) => {
      const { id: folder, ending } = REAL_FORMS[language];
      const starter = textIn(`${folder}/starter.${ending}`);
      const model = textIn(`${folder}/model.${ending}`);
      return starter
        ? [
            [
              language,
              { starter, model, stages: readJson(path(`${folder}/stages.json`), v.unknown()) },
            ],
          ]
        : [];
    });
    const files = {
      ...(languages[0] && { languages: Object.fromEntries(languages) }),
      id,
      board: id,
      starter: readText(path('starter.pseudo')),
      model: program,
      ...(existsSync(path('checks.pseudo')) && { script: textIn('checks.pseudo') }),
      ...(existsSync(path('helpers.pseudo')) && { helpers: textIn('helpers.pseudo') }),
    };
    const whole = v.transform((details: unknown): unknown => ({ ...Object(details), ...files }));
    return readJson(path('assignment.json'), v.pipe(v.unknown(), whole, storedAssignment));
  });
}

export const readAssignment = (id: string): Assignment | undefined =>
  readAssignments().find((assignment) => assignment.id === id);
