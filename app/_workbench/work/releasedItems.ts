/** Turns what earlier releases stored into records. An item goes only once its records are stored. */
import { AS_TEXT, asJson, storedIds, storedItem } from '@/app/_shared/storage/storedItem';
import { storedDraft } from '@/content/drafts';
import type { OpenLesson } from '@/content/lessons/openLesson';
import type { WorkRecord } from '@/content/work/record';
import {
  bestMarkFormat,
  fromBestMark,
  fromLessonWork,
  fromLoneAnswers,
  fromProgram,
  lessonWorkFormat,
  loneAnswersFormat,
} from '@/content/work/released';
import { keepRecord, type StudentWork } from './StudentWork';
import {
  gameOwner,
  keyForName,
  moveGames,
  storedStudent,
  studentNamed,
  studentWith,
  type Student,
} from './students';

/** Work that nobody put a name to. */
export const unnamed = (number = 0): Student => studentWith(`guest-${number}`, '');

function keepStudent(student: Student, at: number): boolean {
  const item = storedStudent(student.key);
  return (student.at >= at && !!item.read()) || item.write({ ...student, at });
}

function give(student: Student, record: WorkRecord): boolean {
  const isListed = keepStudent(student, record.versions[0]?.at ?? 0);
  return keepRecord(student.key, record).isKept && isListed;
}

function convertLoneAnswers(): void {
  for (const id of storedIds('answers')) {
    const item = storedItem('answers', asJson(loneAnswersFormat), { id });
    const stored = item.read();
    if (!stored) continue;
    const kept = [stored, ...stored.earlier].map((given, at) =>
      give(
        given.name ? studentNamed(given.name) : unnamed(at),
        fromLoneAnswers(id.split(':')[0] ?? '', given, stored.use !== 'practice'),
      ),
    );
    if (kept.every(Boolean)) item.write(undefined);
  }
}

const storedLessonWork = (id: string) => storedItem('lesson', asJson(lessonWorkFormat), { id });

/** The ids are `LESSON:STUDENT`. */
export const lessonWorkIds = (studentKey: string): string[] =>
  storedIds('lesson').filter((id) => id.split(':')[1] === studentKey);

/** All that can be converted with no lesson in hand. */
export function convertReleasedItems(): void {
  for (const id of storedIds('lesson')) {
    const key = id.split(':')[1] ?? '';
    const work = storedStudent(key).read() ? undefined : storedLessonWork(id).read();
    if (!work) continue;
    const isFromCourseSite = key !== keyForName(work.name) || undefined;
    const at = Math.max(0, ...work.activities.map((each) => each?.savedAt ?? 0));
    keepStudent(studentWith(key, work.name, { isFromCourseSite }), at);
  }
  for (const id of storedIds('lesson-program')) {
    const [assignment = '', key = ''] = id.split(':');
    const item = storedItem('lesson-program', asJson(storedDraft), { id });
    const draft = item.read();
    if (draft && keepRecord(key, fromProgram(assignment, draft)).isKept) item.write(undefined);
  }
  for (const id of storedIds('finished')) {
    const [scenario = '', kind = ''] = id.split(':');
    const item = storedItem('finished', asJson(bestMarkFormat), { id });
    const mark = item.read();
    if (mark && give(unnamed(), fromBestMark(scenario, kind, mark))) item.write(undefined);
  }
  convertLoneAnswers();
}

/** A teacher's lesson noted its latest version, under `SERIES:STUDENT`. Any other is its own series. */
const seriesOf = (lessonId: string): string =>
  storedIds('lesson-version')
    .find((id) => storedItem('lesson-version', AS_TEXT, { id }).read() === lessonId)
    ?.replace(/:[^:]*$/, '') ?? lessonId;

/** A lesson's work names its activities only by checksums, so it takes a lesson to read them. */
export function convertLessonWork(work: StudentWork, lesson: OpenLesson): void {
  const { key } = work.student;
  for (const id of lessonWorkIds(key)) {
    const stored = storedLessonWork(id).read();
    const [lessonId = ''] = id.split(':');
    const found = stored ? fromLessonWork(stored, lesson, seriesOf(lessonId)) : [];
    if (!stored || found.length === 0) continue;
    const converted = found.filter(({ record }) => keepRecord(key, record).isKept);
    for (const { at, record } of converted)
      moveGames(`lesson:${lessonId}:${key}:${at + 1}`, gameOwner(key, record.id));
    const activities = stored.activities.map((each, place) =>
      converted.some(({ at }) => at === place) ? null : each,
    );
    storedLessonWork(id).write(activities.some(Boolean) ? { ...stored, activities } : undefined);
    work.add(...found.map(({ record }) => record));
  }
}
