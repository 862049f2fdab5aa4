import type { Names } from '../../analysis/scopes';

/** In a grid, an enumeration's values go by as few letters as tell them apart. By full name. */
export function shortNames({ types }: Names): Map<string, string> {
  return new Map(
    [...types.values()].flatMap((type) => {
      const names =
        type.kind === 'enumeration' ? [...new Set(type.members.map(({ text }) => text))] : [];
      const isClear = (count: number) =>
        new Set(names.map((name) => name.slice(0, count).toLowerCase())).size === names.length;
      let letters = 1;
      while (!isClear(letters) && names.some((name) => name.length > letters)) letters++;
      return names.map((name) => [name, name.slice(0, letters)] as const);
    }),
  );
}
