import * as v from 'valibot';
import { compile } from '../compile/compile';
import { LIMITS } from '../language/limits';
import { runSchema } from '../trace/run';
import { Trace } from '../trace/trace';
import { fromOne, fromZero } from '../trace/wholeNumbers';

export const LEVELS = ['Starter', 'Core', 'Challenge'] as const;

const position = v.pipe(fromZero, v.maxValue(LIMITS.steps));

const bugSchema = v.object({
  /** What a player sees going wrong. It is shown before the student answers. */
  symptom: v.string(),
  /** Pointing at any of these is right. The first is the one to correct. */
  lines: v.pipe(v.array(fromOne), v.minLength(1)),
  hint: v.string(),
  reason: v.string(),
  /** The corrected line or lines. */
  fix: v.string(),
  /** The whole program without the bug, where a teacher gave it. It is kept for editing. */
  rightVersion: v.optional(v.string()),
});

/** It carries its own program and draws, so it outlives edits to the games and word lists. */
export const scenarioSchema = v.object({
  title: v.string(),
  aim: v.string(),
  level: v.picklist(LEVELS),
  concepts: v.array(v.string()),
  /** For the teacher. */
  notes: v.string(),
  /** Picks the board. */
  game: v.optional(v.string()),
  run: v.omit(runSchema, ['savesMade', 'replaced']),
  /** The positions in the trace between which the student works. */
  stretch: v.pipe(
    v.object({ from: position, to: position }),
    v.check(({ from, to }) => from <= to),
  ),
  /** The trace table's columns, unless the teacher picks others. */
  columns: v.array(v.string()),
  bug: v.optional(bugSchema),
});

export type Scenario = v.InferOutput<typeof scenarioSchema>;
export type Bug = v.InferOutput<typeof bugSchema>;

/** Records to the end of the stretch. With no sources, it cannot touch anyone's saves or lists. */
export const traceOf = ({ run, stretch }: Pick<Scenario, 'run' | 'stretch'>): Trace =>
  new Trace(compile(run.program), run).record(stretch.to);
