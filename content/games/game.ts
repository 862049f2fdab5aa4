import * as z from 'zod/mini';

/** game.json. A folder with only program.pseudo is a game too, named after its folder. */
export const gameDetails = z.strictObject({
  title: z.string(),
  summary: z._default(z.string(), ''),
  /** What the program is a good example of. */
  teaches: z._default(z.array(z.string()), []),
  /** Its place on the home page and in the menu. */
  order: z._default(z.number(), 100),
  /** Shown beside the game: things to notice, and where it departs from its handout. */
  notes: z._default(z.array(z.string()), []),
  /** The program has its own Resume, so a new visit starts at its menu, not where the run was. */
  resumesItself: z._default(z.boolean(), false),
});

export type Game = z.infer<typeof gameDetails> & { id: string; program: string };
