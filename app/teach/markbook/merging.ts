/** Brings the results of no class into a class. Nothing that the teacher said in either is lost. */
import { isTouched, teachersPart, type Book, type Column, type HandIn, type Mark } from './book';
import { withHandIns } from './changes';
import { withRubric } from './judging';
import { isSameName } from './placing';
import { isChecked, rubricOf } from './rubric';

/** The class's rubric stands, with any criteria that the teacher added in the other. */
function withSharedRubric([into, from]: [Book, Book], other: Column): [Book, Book] {
  const column = into.columns.find(({ key }) => key === other.key);
  if (!column) return [into, from];
  const kept = rubricOf(column);
  const added = rubricOf(other).filter(
    (each) => !isChecked(each) && !kept.some(({ id }) => id === each.id),
  );
  const rubric = [...kept, ...added];
  return [withRubric(into, column.key, rubric), withRubric(from, column.key, rubric)];
}

const wordOn = (mark: Mark) => JSON.stringify(teachersPart(mark));

/** A marked hand-in goes in beside the class's copy. Where both were marked, they clash, so the teacher is asked. */
function apartFrom({ handIns }: Book, handIn: HandIn): HandIn {
  if (!Object.values(handIn.marks).some(isTouched)) return handIn;
  const theirs = handIns.filter(({ name }) => isSameName(name, handIn.name));
  const marks = Object.entries(handIn.marks).map(([key, mark]): [string, Mark] => {
    const isRival = (other?: Mark) =>
      other?.answers === mark.answers && isTouched(other) && wordOn(other) !== wordOn(mark);
    const differs = isTouched(mark) && theirs.some((each) => isRival(each.marks[key]));
    return [key, differs ? { ...mark, answers: `${mark.answers} again` } : mark];
  });
  let { id } = handIn;
  while (handIns.some((each) => each.id === id)) id += '+';
  return { ...handIn, id, marks: Object.fromEntries(marks) };
}

export function withBook(book: Book, other: Book): Book {
  const [into, { students, columns, handIns }] = other.columns.reduce(withSharedRubric, [
    book,
    other,
  ]);
  const names = new Map(students.map(({ key, name }) => [key, name]));
  const marked = handIns
    .toSorted((a, b) => Number(b.isCounted ?? false) - Number(a.isCounted ?? false))
    .map((handIn) => {
      // The teacher may have put a name right.
      const name = (!handIn.sentBy && names.get(handIn.owner ?? '')) || handIn.name;
      return {
        handIn: apartFrom(into, { ...handIn, name }),
        columns: columns.filter(({ lesson }) => lesson.id === handIn.lesson),
      };
    });
  return withHandIns(into, marked);
}
