/** What a group of marked results says about the class. */
import { writeCsv } from '@/content/formats/csv';
import { labelsOf } from '@/machines/exercises/answers/labels';
import { scores, type Marks } from '@/machines/exercises/answers/marks';
import type { MarkedResult } from './activities';

interface MissedQuestion {
  label: string;
  missed: number;
  /** Left out where variants have different ones. */
  expected?: string;
  /** The wrong answer that most gave, if two or more did. */
  commonest?: { given: string; count: number };
}

const exactPercent = ({ score, marks }: MarkedResult) => (100 * score) / Math.max(marks.total, 1);

export const percent = (result: MarkedResult): number => Math.round(exactPercent(result));

export const averagePercent = (results: MarkedResult[]): number =>
  Math.round(results.reduce((sum, each) => sum + exactPercent(each), 0) / results.length);

/** The lowest variant's, since one cell of an array has another name in each. */
function classLabels(results: MarkedResult[]): string[] {
  const [lowest] = results.toSorted(
    (a, b) => (a.exercise.variant ?? 1) - (b.exercise.variant ?? 1),
  );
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

export function marksCsv(results: MarkedResult[]): string {
  const headings = ['Name', 'Exercise', 'Variant', 'Mark', 'Out of', 'Percent', 'Note', 'From'];
  return writeCsv([
    [...headings, ...classLabels(results), 'Lost for extra values'],
    ...results.map((marked) => {
      const { name, exercise, marks, score, note = '', source } = marked;
      return [
        ...[name, exercise.scenario.title, exercise.variant ?? ''],
        ...[score, marks.total, percent(marked), note, source],
        ...marks.items.map(({ verdict }) => Number(scores(verdict))),
        extrasIn(marks),
      ];
    }),
  ]);
}
