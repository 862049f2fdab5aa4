/** Puts what has been checked into its book. */
import type { Book, Column } from '../markbook/book';
import { bookOf, changeBook, keptClasses } from '../markbook/books';
import { withHandIns, withMarks, withoutHandIns } from '../markbook/changes';
import { isChanged } from '../markbook/handInWords';
import { withKeptRubric } from '../markbook/keptRubrics';
import { grouped } from '../markbook/rows';
import { remarking } from '../marking/remarking';
import { markedIn, type Received } from './received';

/** The hand-in that it goes into. Only one that is checked as another assignment gets a new one. */
function idOf(book: Book, received: Received): string | undefined {
  const { savedAs, isRemarked } = received;
  const { id, marks = {} } = markedIn(received)?.handIn ?? {};
  const old = isRemarked && book.handIns.find((each) => each.id === savedAs);
  const hasMoved = old && !Object.keys(marks).some((key) => key in old.marks);
  return hasMoved ? id : (savedAs ?? id);
}

function withChecked(book: Book, all: Received[], columnFor: (column: Column) => Column): Book {
  const marked = all.flatMap((received) => {
    const { source, sentBy, savedAs, isRemarked } = received;
    const { handIn, columns = [] } = markedIn(received) ?? {};
    const id = idOf(book, received);
    if (!handIn || id === undefined) return [];
    return {
      handIn: { ...handIn, source, sentBy },
      // A column that has marks already keeps the rubric that they were given under.
      columns: columns.map((each) =>
        book.columns.some(({ key }) => key === each.key) ? each : columnFor(each),
      ),
      changes: remarking(id, handIn.marks, isRemarked),
      isNew: id !== savedAs,
      savedAs,
    };
  });
  // A program that is now checked as another assignment leaves the first, unless the teacher marked it.
  const moved = new Set(marked.flatMap(({ isNew, savedAs }) => (isNew ? savedAs : [])));
  const left = book.handIns.filter((each) => moved.has(each.id) && !isChanged(each));
  const remarked = withMarks(
    book,
    marked.flatMap(({ changes }) => changes),
  );
  return withHandIns(
    withoutHandIns(
      remarked,
      left.map(({ id }) => id),
    ),
    marked.filter(({ isNew }) => isNew),
  );
}

/** Gives the sources of those that their book had already. */
export async function saveChecked(all: Received[]): Promise<string[]> {
  await keptClasses.ready();
  const repeats: string[] = [];
  for (const [classId, checked] of grouped(all, (each) => each.classId)) {
    const known = new Set(bookOf(classId).handIns.map(({ id }) => id));
    for (const each of checked) {
      const id = idOf(bookOf(classId), each);
      if (id === undefined || id === each.savedAs) continue;
      if (known.has(id)) repeats.push(each.source);
      known.add(id);
    }
    const columns = new Set(checked.flatMap((each) => markedIn(each)?.columns ?? []));
    const kept = new Map([...columns].map((each) => [each, withKeptRubric(each)]));
    changeBook(classId, (book) => withChecked(book, checked, (each) => kept.get(each) ?? each));
  }
  await keptClasses.ready();
  return repeats;
}

/** Marks each as saved. Of two copies of one hand-in, the tab needs only the later. */
export function asSaved(all: Received[], checked: Received[]): Received[] {
  const fresh = new Set(checked);
  const saved = all.map((each) =>
    fresh.has(each) && markedIn(each)
      ? { ...each, savedAs: idOf(bookOf(each.classId), each), isRemarked: false }
      : each,
  );
  const placeOf = ({ classId, savedAs }: Received) => `${classId} ${savedAs}`;
  const latest = new Map(saved.map((each) => [placeOf(each), each]));
  return saved.filter((each) => each.savedAs === undefined || latest.get(placeOf(each)) === each);
}
