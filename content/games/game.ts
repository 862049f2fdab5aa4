import * as v from 'valibot';

/** game.json. A folder with only program.pseudo is a game too, named after its folder. */
export const gameDetails = v.strictObject({
  title: v.string(),
  summary: v.optional(v.string(), ''),
  /** What the program is a good example of. */
  teaches: v.optional(v.array(v.string()), []),
  /** Its place on the home page and in the menu. */
  order: v.optional(v.number(), 100),
  /** Shown beside the game: things to notice, and where it departs from its handout. */
  notes: v.optional(v.array(v.string()), []),
  /** The program has its own Resume, so a new visit starts at its menu, not where the run was. */
  resumesItself: v.optional(v.boolean(), false),
});

export type Game = v.InferOutput<typeof gameDetails> & { id: string; program: string };
