/** "Look for yourself" across a class: each question once, with equal outputs together. */
import { isAboutWhatIsShown, splitQuestion } from '@/machines/checks/assignments/questions';
import type { Question } from '@/machines/checks/report';
import type { Column } from '../markbook/book';
import { grouped, type Row } from '../markbook/rows';
import { programWorkIn, stageFor, type ProgramWork } from '../marking/keptWork';

export interface SharedQuestion {
  question: Question;
  /** What it asks, without what was seen. */
  heading: string;
  rows: Row[];
  /** The first student's, for a replay. */
  work: ProgramWork;
  /** The teacher's answer, if it is the same for them all. */
  answer?: boolean;
  isOpen: boolean;
}

/** The checks word their questions for the student. */
export const forTeacher = (message: string): string =>
  message
    .replace('Does your teacher allow', 'Do you allow')
    .replace(/\b([Yy])our program/g, (_, y) => `${y === 'Y' ? 'T' : 't'}heir program`);

/** Those under one heading are next to each other, the commonest output first. */
export function classQuestions(rows: Row[], { key }: Column): SharedQuestion[] {
  const asked = rows.flatMap((row) => {
    const mark = row.marks[key];
    const work = programWorkIn(mark?.stored);
    if (!mark || !work) return [];
    return mark.judged.flatMap(({ criterion, isOpen }) =>
      (stageFor(work, criterion)?.questions ?? []).filter(isAboutWhatIsShown).map((question) => {
        const answer = mark.stored.rulings?.[question.id];
        return { row, work, question, answer, isOpen: isOpen && answer === undefined };
      }),
    );
  });
  const shared = [...grouped(asked, ({ question }) => question.id).values()].flatMap(
    ([first, ...others]): SharedQuestion | [] => {
      if (!first) return [];
      const all = [first, ...others];
      return {
        ...first,
        heading: forTeacher(splitQuestion(first.question).question),
        rows: [...new Set(all.map(({ row }) => row))],
        answer: others.every(({ answer }) => answer === first.answer) ? first.answer : undefined,
        isOpen: all.some(({ isOpen }) => isOpen),
      };
    },
  );
  return [...grouped(shared, ({ heading }) => heading).values()].flatMap((alike) =>
    alike.sort((a, b) => b.rows.length - a.rows.length),
  );
}
