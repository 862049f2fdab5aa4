/** A book as a table for a gradebook: one row of headings, and only numbers under each score. */
import type { Cell } from '@/content/formats/csv';
import { commentsIn } from '../feedback/comment';
import { scoreIn, type LessonColumns, type Row } from './rows';
import { totalOf } from './rubric';

export function gradebookRows(students: Row[], lessons: LessonColumns[]): Cell[][] {
  const scored = lessons
    .filter(({ total }) => total > 0)
    .map((lesson) => ({
      lesson,
      parts: lesson.columns.length > 1 ? lesson.columns.filter(totalOf) : [],
    }));
  const headings = scored.flatMap(({ lesson, parts }) => [
    `${lesson.title} (out of ${lesson.total})`,
    ...parts.map((each) => `${lesson.title}: ${each.title} (out of ${totalOf(each)})`),
  ]);
  const notesOn = ({ marks }: Row) =>
    lessons
      .flatMap(({ columns, title: lesson }) =>
        columns.map(({ key, title }) => ({
          key,
          title: lessons.length > 1 && columns.length > 1 ? `${lesson}: ${title}` : title,
        })),
      )
      .flatMap(({ key, title }) => {
        const { stored, words, note } = marks[key] ?? {};
        const said = [stored?.answers && words, note].filter(Boolean).join('. ');
        return said ? `${title}: ${said}` : [];
      })
      .join('; ');
  return [
    ['Name', 'ID', ...headings, 'Notes', ...lessons.map(({ title }) => `Comment: ${title}`)],
    ...students.map((student) => [
      student.name,
      student.id,
      ...scored.flatMap(({ lesson, parts }) => [
        lesson.columns.every(({ key }) => student.marks[key]?.isUnmarked ?? true)
          ? ''
          : (scoreIn(lesson, student) ?? ''),
        ...parts.map(({ key }) =>
          student.marks[key]?.isUnmarked ? '' : (student.marks[key]?.score ?? ''),
        ),
      ]),
      notesOn(student),
      ...lessons.map((lesson) => commentsIn(lesson, student)),
    ]),
  ];
}

/** Text goes in as text, so a name is never a formula and an id keeps its leading zeros. */
export async function workbookOf([headings = [], ...rows]: Cell[][]): Promise<Blob> {
  const { default: writeExcelFile } = await import('write-excel-file/universal');
  const top = headings.map((value) => ({
    value: String(value),
    fontWeight: 'bold' as const,
    wrap: true,
  }));
  const cells = rows.map((row) => row.map((cell) => (cell === '' ? null : cell)));
  return writeExcelFile([top, ...cells], {
    sheet: 'Marks',
    columns: headings.map((_, at) => ({ width: at === 0 ? 26 : 18 })),
    stickyRowsCount: 1,
    stickyColumnsCount: 1,
  }).toBlob();
}
