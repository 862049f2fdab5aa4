/** Reads a Python program. */
import type { Parsed, Statement } from '../../language/tree/syntax';
import { Source } from '../shared/Source';
import { Names, Reading } from './Reading';
import { readStatement } from './statements';
import { tokenise } from './tokens';

export function readPython(text: string): Parsed {
  const source = new Source(text, 'Python');
  return source.read((tree) => {
    const [tokens, names] = [tokenise(source), new Names()];
    for (const isLearning of [true, false]) {
      const r = new Reading(source, tokens, names, isLearning);
      r.refuseLongChains(({ kind }) => kind === 'newline');
      const body: Statement[] = [];
      while (r.peek().kind !== 'end') body.push(...readStatement(r));
      Object.assign(tree, { body, routines: r.routines });
    }
  });
}
