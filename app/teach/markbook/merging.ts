/** Brings the results of no class into a class. Nothing that the teacher said in either is lost. */
import { isTouched, teachersPart, type Book, type Column, type HandIn, type Mark } from './book';
import { withHandIns } from './changes';
import { isSameName } from './placing';
import { asRead, rounded, rubricOf, totalOf } from './rubric';

/** The class's rubric stands. A finished mark that it would change becomes a total with the same percentage. */
function underRubricOf(into: Book, from: Book, own: Column): Book {
  const column = into.columns.find(({ key }) => key === own.key);
  if (!column) return from;
  const scale = totalOf(column) / totalOf(own);
  const handIns = from.handIns.map((handIn) => {
    const mark = handIn.marks[own.key];
    if (!mark || !Number.isFinite(scale)) return handIn;
    const [before, after] = [asRead(mark, own), asRead(mark, column)];
    const changedTo = rounded(before.score * scale);
    if (before.isUnsure || !isTouched(mark) || after.score === changedTo) return handIn;
    return { ...handIn, marks: { ...handIn.marks, [own.key]: { ...mark, changedTo } } };
  });
  return { ...from, handIns };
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

export function withBook(into: Book, other: Book): Book {
  const { students, columns, handIns } = other.columns.reduce(
    (from, each) => underRubricOf(into, from, each),
    other,
  );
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
  // A column with the usual rubric holds none, and must not take the other's.
  const fixed = into.columns.map((each) => ({ ...each, rubric: rubricOf(each) }));
  return withHandIns({ ...into, columns: fixed }, marked);
}
