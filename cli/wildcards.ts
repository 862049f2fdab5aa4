import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const WILD = /[*?]/;

function matcherFor(pattern: string): RegExp {
  const source = pattern
    .replace(/[.+^${}()|[\]\\]/g, '\\$&')
    .replace(/\*+/g, '.*')
    .replaceAll('?', '.');
  return new RegExp(`^(?!\\.)${source}$`, 'iu');
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

function matches(pattern: string): string[] {
  if (!WILD.test(pattern)) return existsSync(pattern) ? [pattern] : [];
  const name = basename(pattern);
  const matcher = WILD.test(name) ? matcherFor(name) : undefined;
  return matches(dirname(pattern)).flatMap((folder) =>
    namesIn(folder)
      .filter((found) => matcher?.test(found) ?? found === name)
      .map((found) => join(folder, found)),
  );
}

/** Windows shells leave `*.pseudo` to the command. A pattern that matches nothing stays as it is. */
export function expandWildcards(pattern: string): string[] {
  const found = existsSync(pattern) ? [] : matches(pattern);
  return found.length > 0 ? found : [pattern];
}
