import { readGames } from '../../../content/games/games';
import { compile } from '../../compile/compile';
import { languageTests } from '../../trace/testing/programs';

/** Every game and every language test, compiled. */
export const everyProgram = () =>
  [
    ...readGames().map(({ id, program }) => ({ name: id, source: program })),
    ...languageTests(),
  ].map(({ name, source }) => ({ name, program: compile(source) }));
