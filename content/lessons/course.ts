/** The ready lessons: `course/NUMBER.json`. */
import { readdirSync } from 'node:fs';
import * as v from 'valibot';
import { checksum } from '../../machines/trace/checksum';
import { readAssignments } from '../assignments/builtIn';
import { assignmentFrom, withLines } from '../assignments/own';
import { readJson } from '../contentFile';
import { contentPath } from '../contentPath';
import { readGames } from '../games/games';
import { readScenarios } from '../scenarios/scenarios';
import type { Activity, Lesson } from './lesson';
import type { Material } from './openLesson';

const lines = v.pipe(
  v.array(v.string()),
  v.transform((each) => each.map((line) => `${line}\n`).join('')),
);

/** A small assignment, written out in the lesson's file as a teacher would fill in the form. */
const smallAssignment = v.strictObject({
  title: v.string(),
  brief: v.string(),
  hints: v.array(v.string()),
  starter: lines,
  model: lines,
  runs: v.array(v.array(v.string())),
  variables: v.optional(v.array(v.string()), []),
  output: v.optional(v.picklist(['answers', 'text']), 'answers'),
});

const instruction = v.string();

const fileSchema = v.strictObject({
  title: v.string(),
  summary: v.string(),
  notes: v.string(),
  activities: v.array(
    v.union([
      v.strictObject({ instruction, play: v.string() }),
      v.strictObject({ instruction, exercise: v.string() }),
      v.strictObject({ instruction, assignment: v.string(), stages: v.array(v.string()) }),
      v.strictObject({ instruction, make: smallAssignment }),
    ]),
  ),
});

function activityFrom(entry: v.InferOutput<typeof fileSchema>['activities'][number]): Activity {
  const { instruction } = entry;
  if ('play' in entry) return { type: 'play', instruction, game: entry.play };
  if ('exercise' in entry) return { type: 'exercise', instruction, variants: [entry.exercise] };
  if ('assignment' in entry) return { type: 'stages', ...entry };
  const { title, brief, model, variables, output } = entry.make;
  const runs = entry.make.runs.map((inputs) => ({ inputs }));
  // Students' stored work is found by this id, so its recipe must not change.
  const checks = [{ kind: 'agreement', play: 'runs', variables, output }];
  const id = `own-${checksum(JSON.stringify([title, brief, model, runs, checks]))}`;
  const assignment = withLines(assignmentFrom({ ...entry.make, id, runs }));
  return { type: 'stages', instruction, assignment, stages: assignment.stages.map(({ id }) => id) };
}

/** In order. A lesson's place, from 1, is its address. */
export function readCourse(): Lesson[] {
  return readdirSync(contentPath('lessons', 'course')).map((_, at) => {
    const file = readJson(contentPath('lessons', 'course', `${at + 1}.json`), fileSchema);
    return { ...file, activities: file.activities.map(activityFrom) };
  });
}

export const readMaterial = (): Material => ({
  games: readGames(),
  scenarios: readScenarios(),
  assignments: readAssignments(),
});
