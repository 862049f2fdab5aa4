import { originOfSpot } from '../origin';
import { heldAt } from '../variables';
import { isBulky, viewChanges, viewHeld } from '../view';
import { valueOf } from './changes';
import type { Move } from './effects';
import { code, say, type Phrase } from './phrase';
import type { Candidate } from './weights';

const MOST_LOOKED_AT = 200;

const mentions = (words: Phrase, texts: string[]) =>
  texts.every((text) => words.some((part) => typeof part !== 'string' && part.code === text));

/**
 * What to add to a line which tells of a value that did not last, unless a later line tells how
 * that variable ended. Otherwise the account would seem to disagree with the pictures.
 */
export function tellLaterValue(move: Move, line: Candidate, rest: Candidate[]): Phrase | undefined {
  const { trace, end, revealed } = move;
  for (const number of line.steps.filter((step) => step < end)) {
    const step = trace.step(number);
    for (const [at, { name, spot, after }] of viewChanges(step, revealed).entries()) {
      const place = step.writes[at]?.place;
      if (!place || place.depth > 0 || !mentions(line.words, [name, after.text])) continue;
      const last = viewHeld(place.variable, heldAt(trace.contextAt(end), place), revealed);
      const isTold = [line, ...rest].some(({ words }) => mentions(words, [name, last.text]));
      if (isTold || isBulky(last) || last.kind === 'hidden' || last.kind === 'unset') continue;
      const search = originOfSpot(trace, end, spot, revealed);
      let found = search.next();
      for (let left = MOST_LOOKED_AT; !found.done && left > 0; left--) found = search.next();
      const maker = found.value && trace.stateAt(found.value.step - 1);
      return say`Later, ${maker ? `line ${maker.span.line}` : 'the program'} left ${code(name)} as ${valueOf(last)}`;
    }
  }
  return undefined;
}
