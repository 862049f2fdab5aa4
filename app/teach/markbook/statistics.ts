/** What a book says about the class. A student counts once, however many times they handed in. */
import { counted } from '@/content/words/entries';
import type { Column } from './book';
import { totalOf, type ReadMark } from './rubric';
import { isUnfinished, scoreIn, type LessonColumns, type Row } from './rows';

/** The lessons that a student has marks in. Of two versions of one, it is the one added last. */
function lessonsDone(row: Row, lessons: LessonColumns[]): LessonColumns[] {
  const added = ({ id }: LessonColumns) => row.handIns.findLastIndex(({ lesson }) => lesson === id);
  const done = lessons
    .filter((lesson) => scoreIn(lesson, row) !== undefined)
    .sort((a, b) => added(a) - added(b));
  return [...new Map(done.map((lesson) => [lesson.series, lesson])).values()];
}

/** `average` is the mean of the students' percentages. A lesson that still waits for a person is left out of it. */
export function summaryOf(rows: Row[], lessons: LessonColumns[]) {
  let results = 0;
  let unfinished = 0;
  const percents = rows.flatMap((row) => {
    const done = lessonsDone(row, lessons);
    results += done.length;
    unfinished += done.filter((lesson) => isUnfinished(lesson, row)).length;
    const columns = done.flatMap((lesson) => (isUnfinished(lesson, row) ? [] : lesson.columns));
    const total = columns.reduce((sum, column) => sum + totalOf(column), 0);
    const score = columns.reduce((sum, { key }) => sum + (row.marks[key]?.score ?? 0), 0);
    return total > 0 ? (100 * score) / total : [];
  });
  const sum = percents.reduce((all, each) => all + each, 0);
  const students = percents.length;
  const average = students > 0 ? Math.round(sum / students) : undefined;
  return { results, unfinished, students, average };
}

export function summaryInWords({
  results,
  unfinished,
  students,
  average,
}: ReturnType<typeof summaryOf>): string {
  if (results === 0) return 'No marks yet. Drop or paste results anywhere on this page.';
  const marked = `${counted(results - unfinished, 'result')} marked${unfinished > 0 ? `, and ${unfinished} for you to judge` : ''}.`;
  if (average === undefined) return marked;
  return `${marked} ${counted(students, 'student')} ${students === 1 ? 'averages' : 'average'} ${average}%.`;
}

interface MissedIdea {
  idea: string;
  missed: number;
  asked: number;
  /** The question on this idea that the most students missed. */
  worst: { column: Column; question: Column['questions'][number]; missed: number; asked: number };
}

/** Nothing, for a question that was not reached or a stage that has not been judged. */
function isMissed({ stored, judged }: ReadMark, at: number): boolean | undefined {
  const stage = stored.stages && judged.find(({ criterion }) => criterion.id === String(at));
  if (stage?.by === 'teacher') return stage.share !== 1;
  const isUnjudged = stage && (stage.isOpen || stage.share === undefined);
  return isUnjudged || at >= stored.reached ? undefined : stored.missed.includes(at);
}

/** Every idea that anyone missed. A question that a student did not reach is left out. */
export function missedIdeas(rows: Row[], lessons: LessonColumns[]): MissedIdea[] {
  const ideas = new Map<string, MissedIdea>();
  const done = rows.map((row) => new Set(lessonsDone(row, lessons).map(({ id }) => id)));
  for (const column of lessons.flatMap(({ columns }) => columns)) {
    const marks = rows
      .filter((_, at) => done[at]?.has(column.lesson.id))
      .flatMap((row) => row.marks[column.key] ?? []);
    column.questions.forEach((question, at) => {
      const answers = marks.flatMap((mark) => isMissed(mark, at) ?? []);
      const [asked, missed] = [answers.length, answers.filter(Boolean).length];
      const worst = { column, question, missed, asked };
      const sum = ideas.get(question.idea) ?? { idea: question.idea, missed: 0, asked: 0, worst };
      sum.missed += missed;
      sum.asked += asked;
      if (missed > sum.worst.missed) sum.worst = worst;
      ideas.set(question.idea, sum);
    });
  }
  // The added answers keep one slip in one answer from outranking a real pattern.
  const weight = ({ missed, asked }: MissedIdea) => missed / (asked + 5);
  return [...ideas.values()]
    .filter(({ missed }) => missed > 0)
    .sort((a, b) => weight(b) - weight(a));
}
