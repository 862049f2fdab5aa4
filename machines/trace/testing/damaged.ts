import fc from 'fast-check';

/** The text cut short, or with a stretch of it removed or replaced. */
export const damaged = (text) =>
  fc
    .tuple(
      fc.nat(text.length - 1),
      fc.constantFrom(0, 1, 5, text.length),
      fc.string({ maxLength: 3 }),
    )
    .map(([at, removed, added]) => text.slice(0, at) + added + text.slice(at + removed));
