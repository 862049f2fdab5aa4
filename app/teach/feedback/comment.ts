/** A mark's comment: the draft, with whatever the teacher has made of it. */
import { inSpokenOrder } from '@/content/names';
import type { Book, Column } from '../markbook/book';
import type { MarkEdit } from '../markbook/judging';
import { isUnfinished, scoreIn, type LessonColumns, type Row } from '../markbook/rows';
import type { ReadMark } from '../markbook/rubric';
import { draftFor } from './draft';

const joined = (paragraphs: string[]) => paragraphs.filter(Boolean).join('\n');

/** What is still the draft's follows the marks. `isStale`: what the teacher wrote may no longer fit them. */
export function commentOn(mark: ReadMark | undefined) {
  const drafted: string[] = mark ? draftFor(mark).paragraphs : [];
  const own = mark?.stored.comment;
  if (!own) return { text: joined(drafted), drafted, isOwn: false, isStale: false };
  const [before, now] = [joined(own.drafted), joined(drafted)];
  let { text } = own;
  // It may speak of a score that has since changed.
  let isStale = own.score !== undefined && own.score !== mark?.score;
  if (before !== now && text.includes(before))
    text = before ? text.replace(before, () => now) : joined([now, text]);
  else
    drafted.forEach((paragraph, at) => {
      const old = own.drafted[at] ?? '';
      if (old && text.includes(old)) text = text.replace(old, () => paragraph);
      else isStale ||= paragraph !== old;
    });
  return { text, drafted, isOwn: true, isStale };
}

export const hasStaleComment = (mark: ReadMark | undefined): boolean =>
  mark?.stored.comment !== undefined && commentOn(mark).isStale;

export const withStaleComments = (rows: Row[], lessons: LessonColumns[]): Row[] =>
  rows.filter(({ marks }) =>
    lessons.some(({ columns }) => columns.some(({ key }) => hasStaleComment(marks[key]))),
  );

export const STALE = 'Marks changed after you wrote the comment, so read it again';

export const commenting =
  (text: string, drafted: string[], score?: number, now = Date.now()): MarkEdit =>
  (mark) => {
    const comment = {
      text,
      drafted,
      begunAt: mark.comment?.begunAt ?? now,
      score,
    };
    return { ...mark, comment: text === joined(drafted) ? undefined : comment };
  };

/** All of a student's comments for a lesson, each under its activity's title if there are several. */
export const commentsIn = ({ columns }: LessonColumns, { marks }: Row): string =>
  columns
    .flatMap(({ key, title }) => {
      const text = commentOn(marks[key]).text.trim();
      return text ? (columns.length > 1 ? `${title}\n${text}` : text) : [];
    })
    .join('\n\n');

/** No draft can say why the teacher typed a total below the rubric's. */
export const isDocked = (mark?: ReadMark) =>
  mark && mark.score < mark.byRubric && !mark.stored.comment;

export const UNEXPLAINED = 'No comment explains the mark';

/** Those who are marked, and would not be told why. */
export const withNoComment = (rows: Row[], lessons: LessonColumns[]): Row[] =>
  rows.filter((row) =>
    lessons.some(
      (lesson) =>
        lesson.total > 0 &&
        scoreIn(lesson, row) !== undefined &&
        !isUnfinished(lesson, row) &&
        (lesson.columns.some(({ key }) => isDocked(row.marks[key])) || !commentsIn(lesson, row)),
    ),
  );

const firstName = (name: string) => inSpokenOrder(name).split(' ')[0] ?? '';
const sentencesIn = (text: string) => text.split(/(?<=[.!?])\s+/);

/** These names also begin sentences, as in "Will you…". */
const ALSO_A_WORD = /^(Will|May|Mark|Hope|Grant|Chase|Skip|Max|Drew|Bill|Pat|Sue)$/;

function renamed(line: string, from: string, to: string): string {
  const whole = inSpokenOrder(from).replace(/[^\p{L}\p{N}]/gu, '.');
  const [first, own] = [firstName(from), firstName(to)];
  if (!first) return line;
  const pattern = `(?<!\\p{L})(${whole}|${whole.slice(0, first.length)})(?!\\p{L})`;
  return line.replace(new RegExp(pattern, 'gu'), (found: string, _, at: number) => {
    const opens = /(^|[.!?] )$/.test(line.slice(0, at)) && line[at + found.length] === ' ';
    if (found !== first) return inSpokenOrder(to);
    return opens && ALSO_A_WORD.test(found) ? found : own;
  });
}

/** What the teacher has written for this activity in any of these books, oldest first so that each keeps its number, made out to `name`. */
export function reusableComments(books: Book[], { activity, key }: Column, name: string): string[] {
  const written = books.flatMap(({ students, columns, handIns }) => {
    const keys = columns.flatMap((each) =>
      (each.activity ?? each.key) === (activity ?? key) ? each.key : [],
    );
    return handIns.flatMap(({ owner, marks }) => {
      const whose = students.find((each) => each.key === owner)?.name ?? '';
      return keys.flatMap((each) => {
        const { text = '', drafted = [], begunAt = 0 } = marks[each]?.comment ?? {};
        const draft = drafted.flatMap(sentencesIn).filter(Boolean);
        const own = draft.reduce((rest, sentence) => rest.replace(sentence, '\n'), text);
        return own
          .split('\n')
          .map((line) => ({ line: renamed(line.trim(), whose, name), begunAt }));
      });
    });
  });
  const lines = written.sort((a, b) => a.begunAt - b.begunAt).map(({ line }) => line);
  return [...new Set(lines)].filter(Boolean);
}
