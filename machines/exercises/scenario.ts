import * as z from 'zod/mini';
import { compile } from '../compile/compile';
import { LIMITS } from '../language/limits';
import { runSchema } from '../trace/run';
import { Trace } from '../trace/trace';

export const LEVELS = ['Starter', 'Core', 'Challenge'] as const;
export type Level = (typeof LEVELS)[number];

const position = z.int().check(z.minimum(0), z.maximum(LIMITS.steps));

const bugSchema = z.object({
  /** What a player sees going wrong. It is shown before the student answers. */
  symptom: z.string(),
  /** Pointing at any of these is right. The first is the one to correct. */
  lines: z.array(z.int().check(z.minimum(1))).check(z.minLength(1)),
  hint: z.string(),
  reason: z.string(),
  /** The corrected line or lines. */
  fix: z.string(),
});

/** It carries its own program and draws, so it outlives edits to the games and word lists. */
export const scenarioSchema = z.object({
  title: z.string(),
  aim: z.string(),
  level: z.enum(LEVELS),
  concepts: z.array(z.string()),
  /** For the teacher. */
  notes: z.string(),
  /** Picks the board. */
  game: z.optional(z.string()),
  run: z.omit(runSchema, { savesMade: true, replaced: true }),
  /** The positions in the trace between which the student works. */
  stretch: z.object({ from: position, to: position }).check(z.refine(({ from, to }) => from <= to)),
  /** The trace table's columns, unless the teacher picks others. */
  columns: z.array(z.string()),
  bug: z.optional(bugSchema),
});

export type Scenario = z.infer<typeof scenarioSchema>;
export type Bug = z.infer<typeof bugSchema>;

/** Records to the end of the stretch. With no sources, it cannot touch anyone's saves or lists. */
export const traceOf = ({ run, stretch }: Pick<Scenario, 'run' | 'stretch'>): Trace =>
  new Trace(compile(run.program), run).record(stretch.to);
