/** The shapes that work was stored in before it had records. Each is converted where it is read. */
import * as v from 'valibot';
import { answersThatCount } from '@/machines/exercises/session';
import { checksum } from '@/machines/trace/checksum';
import { fromOne, fromZero } from '@/machines/trace/wholeNumbers';
import type { VersionedFormat } from '../formats/versioned';
import type { OpenActivity, OpenLesson } from '../lessons/openLesson';
import { answersSchema, timeSchema } from '../results/result';
import {
  blankRecord,
  programSchema,
  progressSchema,
  type Content,
  type Version,
  type WorkRecord,
} from './record';
import { isChecked } from './standing';
import { exerciseTask, idOfExercise, programId, seriesAlone, taskFor } from './task';

const formatOf = <T>(noun: string, schema: v.GenericSchema<unknown, T>): VersionedFormat<T> => ({
  noun,
  version: 1,
  read: (data) => v.parse(schema, data),
});

/** Named by what is in it, so that converting it twice gives one version. */
function versionOf(content: Content, at: number): Version {
  const by = checksum(JSON.stringify([content, at]));
  return { by, edits: { [by]: 1 }, at, content };
}

const sitting = v.object({
  ...progressSchema.entries,
  name: v.optional(v.string()),
  at: v.optional(timeSchema, 0),
});

/** A lone exercise's answers, with those of the students before. */
export const loneAnswersFormat = formatOf(
  'set of answers',
  v.object({
    ...sitting.entries,
    use: v.optional(v.picklist(['practice', 'set'])),
    earlier: v.optional(v.array(sitting), []),
  }),
);

export function fromLoneAnswers(
  id: string,
  given: v.InferOutput<typeof sitting>,
  isSet: boolean,
): WorkRecord {
  const progress = v.parse(progressSchema, given);
  const series = isSet ? seriesAlone(id) : undefined;
  const go = { series, at: given.at, attempt: given.attempt, answers: answersThatCount(progress) };
  return {
    ...blankRecord(id, { title: '' }),
    versions: [versionOf({ progress }, given.at)],
    goes: isChecked(progress) ? [go] : [],
    handedInAs: given.name,
  };
}

export const bestMarkFormat = formatOf('mark', v.object({ score: fromZero, total: fromZero }));

export const fromBestMark = (
  scenario: string,
  kind: string,
  mark: { score: number; total: number },
): WorkRecord => ({
  ...blankRecord(`finished-${scenario}-${kind}`, { title: '', scenario, kind }),
  goes: [{ at: 0, attempt: 1, ...mark }],
  best: mark.score,
});

export const fromProgram = (assignmentId: string, draft: unknown, at = 0): WorkRecord => ({
  ...blankRecord(programId(assignmentId), { title: '' }),
  versions: [versionOf({ program: v.parse(programSchema, draft) }, at)],
});

const activityWork = v.object({
  isDone: v.boolean(),
  score: v.optional(v.number()),
  best: v.number(),
  savedAt: v.number(),
  progress: v.optional(progressSchema),
  firstGo: v.optional(v.object({ answers: answersSchema, attempt: fromOne })),
  draft: v.optional(programSchema),
});

const lessonWork = v.object({
  id: v.string(),
  name: v.string(),
  keys: v.array(v.string()),
  variant: fromZero,
  activities: v.array(v.nullable(activityWork)),
});

/** A whole lesson's work, in the browser or at a course site. */
export type LessonWork = v.InferOutput<typeof lessonWork>;

export const lessonWorkFormat = formatOf('lesson in progress', lessonWork);

/** The activity as it is, and as it was with fewer variants. */
function formerSelves(activity: OpenActivity): OpenActivity[] {
  if (activity.type !== 'exercise') return [activity];
  return activity.variants.map((_, at) => {
    const variants = activity.variants.slice(0, at + 1);
    return { ...activity, variants, key: checksum(variants.map(idOfExercise).join()) };
  });
}

function fromActivity(
  activity: OpenActivity,
  series: string,
  { id: by, variant }: LessonWork,
  {
    savedAt: at,
    isDone,
    score,
    best,
    progress,
    firstGo,
    draft,
  }: v.InferOutput<typeof activityWork>,
): WorkRecord {
  const { record } =
    activity.type === 'exercise' ? exerciseTask(activity, variant) : taskFor(activity, new Map());
  const content = (progress ?? draft) && { progress, program: draft };
  const versions = activity.type === 'play' ? [] : [{ by, edits: { [by]: at }, at, content }];
  if (activity.type === 'stages') {
    const check = { at, score: score ?? 0, best, assignment: '', earned: '', tried: '' };
    return { ...record, versions, checks: { [activity.key]: check } };
  }
  const go =
    firstGo ?? (progress && { answers: answersThatCount(progress), attempt: progress.attempt });
  const goes = isDone ? [{ series, at, attempt: 1, ...go, score }] : [];
  return { ...record, versions, goes };
}

/** A record for each activity that the work and the lesson share, with its place in the work. */
export const fromLessonWork = (work: LessonWork, lesson: OpenLesson, series = lesson.series) =>
  lesson.activities.flatMap(formerSelves).flatMap((activity) => {
    const at = work.keys.indexOf(activity.key);
    const given = work.activities[at];
    return given ? { at, record: fromActivity(activity, series, work, given) } : [];
  });
