/** What one activity's answers say about the class, and each activity's CSV. */
import { writeCsv } from '@/content/formats/csv';
import { classRows, unopened } from '@/content/submissions';
import { labelsOf } from '@/machines/exercises/answers/labels';
import { scores, type Marks } from '@/machines/exercises/answers/marks';
import { commentOn } from '../feedback/comment';
import type { Book, Column } from '../markbook/book';
import { holderOf, type Row } from '../markbook/rows';
import { asRead, totalOf, type ReadMark } from '../markbook/rubric';
import type { Received } from '../results/received';
import { programWorkIn, reportOn, workIn, type AnswersWork } from './keptWork';

export interface MarkedResult extends AnswersWork {
  row: Row;
  mark: ReadMark;
}

/** One for each student whose answers are kept. */
export const resultsIn = (rows: Row[], { key }: Column): MarkedResult[] =>
  rows.flatMap((row) => {
    const mark = row.marks[key];
    const work = workIn(mark?.stored);
    return mark && work?.kind === 'answers' ? { ...work, row, mark } : [];
  });

interface MissedQuestion {
  label: string;
  missed: number;
  /** Left out where variants have different ones. */
  expected?: string;
  /** The wrong answer that most gave, if two or more did. */
  commonest?: { given: string; count: number };
}

/** The lowest variant's, since one cell of an array has another name in each. */
function classLabels(results: MarkedResult[]): string[] {
  const [lowest] = results.toSorted((a, b) => (a.variant ?? 1) - (b.variant ?? 1));
  return labelsOf(lowest?.marks.items ?? []);
}

/** Every question that anyone missed, the most missed first. */
export function missedQuestions(results: MarkedResult[]): MissedQuestion[] {
  return classLabels(results)
    .map((label, at) => {
      const items = results.flatMap(({ marks }) => marks.items[at] ?? []);
      const misses = items.filter(({ verdict }) => !scores(verdict));
      const [expected, another] = new Set(items.map((item) => item.expected));
      if (another !== undefined) return { label, missed: misses.length };

      const wrong = misses.flatMap(({ given }) => given.trim() || []);
      const [commonest] = wrong
        .map((given) => ({ given, count: wrong.filter((each) => each === given).length }))
        .filter(({ count }) => count > 1)
        .sort((a, b) => b.count - a.count);
      return { label, missed: misses.length, expected, commonest };
    })
    .filter(({ missed }) => missed > 0)
    .sort((a, b) => b.missed - a.missed);
}

/** Marks that were lost for values written where nothing changes. */
export const extrasIn = (marks: Marks): number =>
  marks.items.filter(({ verdict }) => scores(verdict)).length - (marks.byItem ?? marks).score;

export function marksCsv(results: MarkedResult[], column: Column): string {
  const headings = ['Name', 'Exercise', 'Variant', 'Mark', 'Out of', 'Percent', 'Note', 'From'];
  const total = totalOf(column);
  return writeCsv([
    [...headings, ...classLabels(results), 'Lost for extra values', 'Comment'],
    ...results.map(({ row, title, variant = '', marks, mark }) => {
      const counted = row.handIns.filter(({ isCounted }) => isCounted);
      const percent = Math.round((100 * mark.score) / (total || 1));
      return [
        ...[row.name, title, variant, mark.score, total, percent, mark.note ?? ''],
        holderOf(counted, column.key)?.source ?? '',
        ...marks.items.map(({ verdict }) => Number(scores(verdict))),
        extrasIn(marks),
        commentOn(mark).text,
      ];
    }),
  ]);
}

/** The command's CSV, with a row for each file, and then the mark and comment of each that counts. */
export function programsCsv(book: Book, column: Column, received: Received[]): string {
  const checked = book.handIns.flatMap(({ name, source, sentBy, owner, marks, isCounted }) => {
    const stored = marks[column.key];
    const work = programWorkIn(stored);
    if (!stored || !work) return [];
    const student = book.students.find(({ key }) => key === owner) ?? { name, id: '' };
    const theirs = book.handIns.filter((each) => each.owner === owner && each.isCounted);
    const counts = isCounted && holderOf(theirs, column.key)?.marks[column.key] === stored;
    return {
      file: source,
      student: { name: student.name, id: student.id || sentBy?.id },
      report: reportOn(work, stored),
      mark: counts ? asRead(stored, column) : undefined,
    };
  });
  const unread = received.flatMap(({ source: file, sentBy: student, content }) =>
    'problem' in content ? { file, student, report: unopened(content.problem) } : [],
  );
  const added = checked.map(({ mark }) => [
    mark?.words ?? mark?.score ?? '',
    mark ? (mark.note ?? '') : 'This file does not count',
    commentOn(mark).text,
  ]);
  const [headings = [], ...rows] = classRows([...checked, ...unread]);
  return writeCsv([
    [...headings, `mark (out of ${totalOf(column)})`, 'note', 'comment'],
    ...rows.map((row, at) => [...row, ...(added[at] ?? ['', '', ''])]),
  ]);
}
