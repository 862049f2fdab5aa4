/** Reads `course/TOPIC.NUMBER.json` and `released/TOPIC.json`. docs/course.md explains their fields. */
import { readdirSync } from 'node:fs';
import * as v from 'valibot';
import { assignmentSchema } from '../../machines/checks/assignments/assignment';
import { exerciseFor } from '../../machines/exercises/exercise';
import { ALL_KINDS } from '../../machines/exercises/kinds';
import { puzzleSettings } from '../../machines/exercises/puzzle/settings';
import { rowSettings } from '../../machines/exercises/rows/settings';
import { traceOf } from '../../machines/exercises/scenario';
import { suggestColumns } from '../../machines/exercises/table/columns';
import { tableSettings } from '../../machines/exercises/table/settings';
import { explainerSchema } from '../../machines/learning/explainer';
import { ideaSchema } from '../../machines/learning/ideas';
import { checksum } from '../../machines/trace/checksum';
import { readAssignments } from '../assignments/builtIn';
import { assignmentFrom, withLines } from '../assignments/own';
import { inFile, readJson } from '../contentFile';
import { contentPath } from '../contentPath';
import { readGames } from '../games/games';
import { resolveScenario, scenarioFileSchema } from '../scenarios/scenarioFile';
import { readScenarios } from '../scenarios/scenarios';
import type { Course } from './course';
import type { Activity, Lesson } from './lesson';
import type { Material } from './openLesson';

const lines = v.pipe(
  v.array(v.string()),
  v.transform((each) => each.map((line) => `${line}\n`).join('')),
);

const { title, draws, bug, concepts } = scenarioFileSchema.entries;
const example = { title, program: lines, inputs: v.optional(v.array(v.string()), []), draws };

/** Written out as a teacher would fill in the form. */
const smallAssignment = v.strictObject({
  title,
  brief: v.string(),
  hints: v.array(v.string()),
  ...v.pick(assignmentSchema, ['board', 'opensAs']).entries,
  starter: lines,
  model: lines,
  runs: v.optional(v.array(v.array(v.string())), [[]]),
  variables: v.optional(v.array(v.string()), []),
  output: v.optional(v.picklist(['answers', 'text']), 'answers'),
});

const smallExercise = v.strictObject({
  kind: v.picklist(ALL_KINDS),
  ...example,
  bug,
  ...puzzleSettings,
  ...rowSettings,
  fromChart: tableSettings.fromChart,
});

/** With `game`, the cards go with that game's board, and its program stays out of sight. */
const explainer = v.strictObject({
  ...v.pick(explainerSchema, ['board', 'isChart', 'cards']).entries,
  ...example,
  program: v.optional(lines, []),
  game: v.optional(v.string()),
});

const instruction = v.optional(v.string(), '');

const entrySchema = v.union([
  v.strictObject({ instruction, explain: explainer }),
  v.strictObject({ instruction, play: v.string() }),
  v.strictObject({ instruction, exercise: v.union([v.string(), smallExercise]) }),
  v.strictObject({ instruction, assignment: v.string(), stages: v.array(v.string()) }),
  /** A released lesson names one of the course's by its title. */
  v.strictObject({ instruction, make: v.union([v.string(), smallAssignment]) }),
]);

const lessonEntries = {
  title,
  summary: v.string(),
  notes: v.string(),
  activities: v.array(entrySchema),
};

const fileSchema = v.strictObject({
  ...lessonEntries,
  picture: v.string(),
  ideas: v.optional(v.array(ideaSchema), []),
});

const topicsSchema = v.array(v.strictObject({ title, concepts }));

type Entry = v.InferOutput<typeof entrySchema>;
type Concepts = v.InferOutput<typeof concepts>;

function assignmentOf({ board, opensAs, ...task }: v.InferOutput<typeof smallAssignment>) {
  const { title, brief, model, variables, output } = task;
  const runs = task.runs.map((inputs) => ({ inputs }));
  // Students' stored work is found by this id, so its recipe must not change.
  const checks = [{ kind: 'agreement', play: 'runs', variables, output }];
  const id = `own-${checksum(JSON.stringify([title, brief, model, runs, checks]))}`;
  return {
    ...withLines(assignmentFrom({ ...task, id, runs })),
    ...(board && { board }),
    ...(opensAs && { opensAs }),
  };
}

function exerciseOf(written: v.InferOutput<typeof smallExercise>, aim: string, concepts: Concepts) {
  const { kind, program, title, inputs, draws, bug, ...settings } = written;
  const about = { title, aim, concepts, level: 'Starter' as const, notes: '', columns: [], bug };
  const scenario = resolveScenario(
    { ...about, inputs, draws, edits: [], seed: 1, loads: [] },
    program,
    [],
  );
  const columns = suggestColumns(traceOf(scenario), scenario.stretch);
  return { ...exerciseFor({ ...scenario, columns }, kind), ...settings };
}

function explainerOf({ game, ...written }: v.InferOutput<typeof explainer>) {
  if (!game) return written;
  const { program = '' } = readGames().find(({ id }) => id === game) ?? {};
  return { ...written, program, board: game, hidesProgram: true as const };
}

function activityFrom(entry: Entry, concepts: Concepts, course: Lesson[]): Activity {
  const { instruction } = entry;
  if ('explain' in entry)
    return { type: 'explain', instruction, explainer: explainerOf(entry.explain) };
  if ('play' in entry) return { type: 'play', instruction, game: entry.play };
  if ('assignment' in entry) return { type: 'stages', ...entry };
  if ('exercise' in entry) {
    const { exercise: given } = entry;
    const exercise = typeof given === 'string' ? given : exerciseOf(given, instruction, concepts);
    return { type: 'exercise', instruction, variants: [exercise] };
  }
  const { make } = entry;
  if (typeof make !== 'string')
    return { type: 'stages', instruction, assignment: assignmentOf(make), stages: ['task'] };
  const named = course
    .flatMap(({ activities }) => activities)
    .find((each) => each.type === 'stages' && Object(each.assignment).title === make);
  if (!named) throw new Error(`The course has no task called “${make}”.`);
  return { ...named, instruction };
}

const path = (...parts: string[]) => contentPath('lessons', ...parts);

export function readCourse(): Course {
  const topics = readJson(path('topics.json'), topicsSchema);
  const names = readdirSync(path('course')).sort(
    new Intl.Collator('en', { numeric: true }).compare,
  );
  const lessons = names.map((name) => {
    const { picture, ideas, ...file } = readJson(path('course', name), fileSchema);
    const { title: topic = '', concepts = [] } = topics[Number.parseInt(name) - 1] ?? {};
    const activities = inFile(name, () =>
      file.activities.map((each) => activityFrom(each, concepts, [])),
    );
    return {
      number: name.replace('.json', ''),
      topic,
      picture,
      ideas,
      lesson: { ...file, activities },
    };
  });
  const course = lessons.map(({ lesson }) => lesson);
  const released = readdirSync(path('released')).map((_, at) => {
    const file = readJson(path('released', `${at + 1}.json`), v.strictObject(lessonEntries));
    return { ...file, activities: file.activities.map((each) => activityFrom(each, [], course)) };
  });
  return { lessons, released };
}

export const readMaterial = (): Material => ({
  games: readGames(),
  scenarios: readScenarios(),
  assignments: readAssignments(),
});
