/** Puts what has been checked into its book. */
import type { Book } from '../markbook/book';
import { bookOf, changeBook, keptClasses } from '../markbook/books';
import { withHandIns, withMarks, withoutHandIns } from '../markbook/changes';
import { isChanged } from '../markbook/handInWords';
import { grouped } from '../markbook/rows';
import { fillingIn, remarking } from '../marking/remarking';
import { markedIn, type Received } from './received';

/** Only the teacher moves what is saved: an edit to its assignment and a reload do not. */
const idOf = (received: Received) =>
  (received.isRemarked ? undefined : received.savedAs) ?? markedIn(received)?.handIn?.id;

function withChecked(book: Book, all: Received[]): Book {
  const marked = all.flatMap((received) => {
    const { source, sentBy, savedAs, isRemarked } = received;
    const { handIn, columns = [], programs = [] } = markedIn(received) ?? {};
    if (!handIn) return [];
    const changes = isRemarked
      ? programs.flatMap((program) => remarking(handIn.id, program))
      : fillingIn(handIn);
    return {
      handIn: { ...handIn, source, sentBy },
      columns,
      changes,
      isNew: savedAs !== idOf(received),
    };
  });
  // A program that is now checked as another assignment leaves the first, unless the teacher marked it.
  const moved = new Set(
    all.map((each) => each.isRemarked && each.savedAs !== idOf(each) && each.savedAs),
  );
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
      const id = idOf(each);
      if (id === undefined || id === each.savedAs) continue;
      if (known.has(id)) repeats.push(each.source);
      known.add(id);
    }
    changeBook(classId, (book) => withChecked(book, checked));
  }
  await keptClasses.ready();
  return repeats;
}

/** Marks each as saved. Of two copies of one hand-in, the tab needs only the later. */
export function asSaved(all: Received[], checked: Received[]): Received[] {
  const fresh = new Set(checked);
  const saved = all.map((each) =>
    fresh.has(each) && markedIn(each) ? { ...each, savedAs: idOf(each), isRemarked: false } : each,
  );
  const placeOf = ({ classId, savedAs }: Received) => `${classId} ${savedAs}`;
  const latest = new Map(saved.map((each) => [placeOf(each), each]));
  return saved.filter((each) => each.savedAs === undefined || latest.get(placeOf(each)) === each);
}
