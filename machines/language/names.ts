import type { Cursor } from './cursor';
import type { Name } from './syntax';

/** The names that a program gives a value to, anywhere. They tell a long name from English. */
export class KnownNames {
  private readonly keys = new Set<string>();
  private readonly squashed = new Map<string, Name>();
  readonly types = new Set<string>();
  /** False on the first reading of a program, which finds the names. */
  complete = false;

  add(name: Name): void {
    this.keys.add(name.key);
    const squashed = name.key.replaceAll('_', '');
    if (!this.squashed.has(squashed)) this.squashed.set(squashed, name);
  }

  isType(key = ''): boolean {
    return this.types.has(key);
  }

  has(key: string): boolean {
    return !this.complete || this.keys.has(key);
  }

  /** `lower bound` is the same name as `lowerBound` and `lower_bound`. */
  spelling(key: string): Name | undefined {
    return this.squashed.get(key.replaceAll('_', ''));
  }
}

const RESERVED = 'and|or|not|mod|div|then|true|false|else|if|while|until';
/** Words that end a name of several words. Most can still begin one. */
const JOINING =
  `${RESERVED}|is|isn't|are|was|does|doesn't|has|equals|equal|to|downto|from|through|thru|do|` +
  'step|by|as|in|into|of|with|for|between|within|outside|less|greater|plus|minus|times|' +
  'multiplied|divided|modulo|inclusive|returns|be|using|again|matches|contains|at|endif|' +
  'output|print|display|set|break|return|the|a|an|that|which|it|called|named';
const LONGEST_NAME = 4;

export const atWord = (cursor: Cursor): boolean =>
  cursor.peek()?.kind === 'word' && !cursor.at(RESERVED);

/** A name of exactly one word. */
export function readWord(cursor: Cursor): Name {
  if (!atWord(cursor)) cursor.fail();
  const { text, key } = cursor.next();
  return { text: text.normalize(), key, span: cursor.spanFrom(cursor.position - 1) };
}

const continuesName = (cursor: Cursor) => atWord(cursor) && !cursor.at(JOINING);

/** A name of one word or several, with or without "the". */
export function readName(cursor: Cursor): Name {
  cursor.attempt(() => cursor.take('the|a|an') && continuesName(cursor));
  const start = cursor.position;
  const words = [readWord(cursor)];
  while (words.length < LONGEST_NAME && continuesName(cursor)) words.push(readWord(cursor));
  const key = words.map((word) => word.key).join('_');
  const known = words.length > 1 ? cursor.names.spelling(key) : undefined;
  return {
    text: known?.text ?? words.map((word) => word.text).join(' '),
    key: known?.key ?? key,
    span: cursor.spanFrom(start),
  };
}
