/** Marks what a class hands in. A result gives only a name and answers: the rest is the teacher's. */
import type { GivenFile } from '@/content/formats/givenFiles';
import type { LessonResult } from '@/content/lessons/lessonResult';
import { variantOf, type OpenLesson } from '@/content/lessons/openLesson';
import { nameKey, tidyName } from '@/content/names';
import { sharingNotes, type Result } from '@/content/scenarios/result';
import type { Assignment } from '@/machines/checks/assignments/assignment';
import { exerciseFor, exerciseId, type Exercise } from '@/machines/exercises/exercise';
import { hasMarks, KINDS, kindsOf } from '@/machines/exercises/kinds';
import { TABLE_LAYOUTS } from '@/machines/exercises/table/settings';
import type { Answers, Marks } from '@/machines/exercises/answers/marks';
import { mark, type PreparedExercise } from '@/machines/exercises/prepare';
import type { Scenario } from '@/machines/exercises/scenario';
import { checksum } from '@/machines/trace/checksum';
import { familyOf } from '../handedOut';
import { tryToPrepare } from '@/machines/exercises/tryToPrepare';
import type { Column, MarkedHandIn } from '../markbook/book';
import { exerciseName } from '../wording';
import type { Report } from '@/machines/checks/report';
import { activityColumn, exerciseColumn, exerciseMark, stagesMark } from './bookEntries';

export type Arrival = {
  /** A file's name, or that it was pasted. */
  source: string;
  /** Whose it is by a course site's file name. */
  sentBy?: GivenFile['student'];
  /** The class that it was added to. */
  classId?: string;
} & ({ result: Result | LessonResult } | { problem: string });

export interface MarkedResult {
  /** The id of the hand-in that it is part of. */
  handIn: string;
  source: string;
  name: string;
  attempt: number;
  /** What the student's computer noticed about being shared. */
  sharing?: string[];
  exercise: Exercise;
  marks: Marks;
  /** Another result has this name, with different answers. */
  sharesName: boolean;
}

export interface Flag {
  arrival: Arrival;
  kind: 'Unreadable' | 'Empty' | 'Duplicate' | 'Another exercise';
  message: string;
}

/** The results of one exercise and its variants. */
export interface ResultGroup {
  family: string;
  name: string;
  results: MarkedResult[];
}

/** The teacher's copies by id: all that was handed out, and any scenario in its usual settings. */
export function copiesOf(scenarios: Scenario[], handedOut: Exercise[]): Map<string, Exercise> {
  const usual = scenarios.flatMap((scenario) =>
    kindsOf(scenario).flatMap((kind) =>
      [...TABLE_LAYOUTS.map((layout) => ({ layout })), { asksLines: true as const }].map(
        (choice) => ({ ...exerciseFor(scenario, kind), ...choice }),
      ),
    ),
  );
  return new Map([...usual, ...handedOut].map((exercise) => [exerciseId(exercise), exercise]));
}

/** A program that has to be checked before its hand-in has marks. */
export interface ProgramJob {
  key: string;
  program: string;
  assignment: Assignment;
}

export interface Copies {
  exercises: Map<string, Exercise>;
  lessons?: Map<string, OpenLesson>;
  /** On the programs that have been checked, by the key of their job. */
  reports?: Map<string, Report>;
}

/** Marking can take a moment, and a class's results often arrive one at a time. */
function remembered<Key extends object, T>(known: WeakMap<Key, T>, key: Key, find: () => T): T {
  const value = known.get(key) ?? find();
  known.set(key, value);
  return value;
}

const marksByAnswers = new WeakMap<Answers, Marks>();
const columnOfExercise = new WeakMap<PreparedExercise, Column>();
const columnsOfLesson = new WeakMap<OpenLesson, Column[]>();

const nameIn = ({ name }: Result | LessonResult) => tidyName(name) || 'No name';
const byName = new Intl.Collator('en', { numeric: true }).compare;

/** The same for two hand-ins with one name and the same answers. */
export function handInId(result: Result | LessonResult): string {
  const content =
    'lesson' in result
      ? [result.lesson, result.work, result.activities]
      : [result.exercise, result.answers];
  // Two checksums, as a class gathers thousands of these.
  return checksum(nameKey(result.name)) + checksum(JSON.stringify(content));
}

function strayMessage(result: Result | LessonResult): string {
  const { title, variant } = result;
  const [what, file] =
    'lesson' in result
      ? [`the lesson “${title}”`, 'lesson']
      : [
          `“${title}” (${KINDS[result.kind].name}${variant ? `, variant ${variant}` : ''})`,
          'exercise',
        ];
  return `${nameIn(result)} answered ${what} in a form that this browser has not handed out. If you set it elsewhere, add the ${file}’s file here.`;
}

type Entries = MarkedHandIn['entries'];
type Trouble = Omit<Flag, 'arrival'>;

/**
 * Each hand-in's marks; the same grouped by exercise, largest first; whatever could not be marked;
 * and the programs that were handed in. A hand-in is left out until its programs have reports.
 */
export function sortResults(arrivals: Arrival[], { exercises, lessons, reports }: Copies) {
  const groups = new Map<string, ResultGroup>();
  const flags: Flag[] = [];
  const handIns: MarkedHandIn[] = [];
  const jobs: ProgramJob[] = [];
  const firstSources = new Map<string, string>();
  type From = Pick<MarkedResult, 'handIn' | 'name' | 'source' | 'sharing'>;

  function markExercise(
    from: From,
    column: Column,
    prepared: PreparedExercise,
    given: Pick<Result, 'answers' | 'attempt'>,
  ) {
    const { exercise } = prepared;
    const marks = remembered(marksByAnswers, given.answers, () => mark(prepared, given.answers));
    const marked = { ...from, attempt: given.attempt, exercise, marks, sharesName: false };
    const group = groups.get(column.key) ?? {
      family: column.key,
      name: exerciseName(exercise),
      results: [],
    };
    groups.set(column.key, group);
    group.results.push(marked);
    return {
      ...exerciseMark(marked),
      from: from.handIn,
      answers: checksum(JSON.stringify([exerciseId(exercise), given.answers])),
    };
  }

  function alone(from: From, result: Result): Entries | Trouble {
    const exercise = exercises.get(result.exercise);
    if (!exercise) return { kind: 'Another exercise', message: strayMessage(result) };
    const preparation = tryToPrepare(exercise);
    if ('problem' in preparation) return { kind: 'Unreadable', message: preparation.problem };
    const title = exerciseName(exercise);
    if (!hasMarks(exercise.kind))
      return { kind: 'Another exercise', message: `${title} has no marks.` };
    const { prepared } = preparation;
    const column = remembered(columnOfExercise, prepared, () => {
      const key = familyOf(prepared);
      return exerciseColumn({ key, title, lesson: { id: key, series: key, title } }, prepared);
    });
    return [
      {
        column,
        mark: markExercise({ ...from, sharing: sharingNotes(result) }, column, prepared, result),
      },
    ];
  }

  function inLesson(from: From, result: LessonResult): Entries | Trouble | undefined {
    const lesson = lessons?.get(result.lesson);
    if (!lesson) return { kind: 'Another exercise', message: strayMessage(result) };
    if (result.activities.every((given) => !given)) {
      return {
        kind: 'Empty',
        message: `${from.name} handed in “${lesson.title}” with nothing begun.`,
      };
    }
    const columns = remembered(columnsOfLesson, lesson, () =>
      lesson.activities.map((activity, at) => activityColumn(lesson, activity, at)),
    );
    let isWaiting = false;
    const entries = columns.map((column, at): Entries[number] => {
      const [activity, given] = [lesson.activities[at], result.activities[at]];
      if (!activity || !given) return { column };
      const prepared =
        activity.type === 'exercise' && tryToPrepare(variantOf(activity, result.variant)).prepared;
      if (prepared && 'answers' in given && column.total > 0) {
        return { column, mark: markExercise(from, column, prepared, given) };
      }
      const kept = { from: from.handIn, answers: checksum(JSON.stringify([activity.key, given])) };
      if (activity.type === 'stages' && 'program' in given) {
        jobs.push({ key: kept.answers, program: given.program, assignment: activity.assignment });
        const report = reports?.get(kept.answers);
        isWaiting ||= !report;
        return { column, mark: report && { ...stagesMark(report, activity.stages), ...kept } };
      }
      if (!('isDone' in given) || column.total > 0) return { column };
      return {
        column,
        mark: {
          ...kept,
          score: 0,
          missed: [],
          reached: 0,
          note: given.isDone ? undefined : 'Begun',
        },
      };
    });
    if (isWaiting) return undefined;
    return entries.map(({ column, mark }) => ({
      column,
      mark: mark && { ...mark, work: result.work },
    }));
  }

  function take({ source, sentBy }: Arrival, result: Result | LessonResult): Trouble | undefined {
    const [id, name] = [handInId(result), nameIn(result)];
    const twin = firstSources.get(id);
    if (twin !== undefined) {
      const message = `${name}’s answers are already here, from “${twin}”. They count once.`;
      return { kind: 'Duplicate', message };
    }
    firstSources.set(id, source);
    const from = { handIn: id, name, source };
    const entries = 'lesson' in result ? inLesson(from, result) : alone(from, result);
    if (!Array.isArray(entries)) return entries;
    handIns.push({ id, name, source, sentBy, entries });
    return undefined;
  }

  for (const arrival of arrivals) {
    const trouble: Trouble | undefined =
      'problem' in arrival
        ? { kind: 'Unreadable', message: arrival.problem }
        : take(arrival, arrival.result);
    if (trouble) flags.push({ arrival, ...trouble });
  }
  for (const { results } of groups.values()) {
    results.sort((a, b) => byName(a.name, b.name) || a.attempt - b.attempt);
    const counts = new Map<string, number>();
    for (const { name } of results) counts.set(nameKey(name), (counts.get(nameKey(name)) ?? 0) + 1);
    for (const each of results) each.sharesName = counts.get(nameKey(each.name)) !== 1;
  }
  const largestFirst = [...groups.values()].sort((a, b) => b.results.length - a.results.length);
  return { groups: largestFirst, flags, handIns, jobs };
}
