import { AS_TEXT, storedIds, storedItem } from '@/app/_shared/storage/storedItem';
import { lessonWorkIds } from './releasedItems';
import { keepRecord, storedRecord } from './StudentWork';
import { moveGames, storedStudent } from './students';

/** Joins all of a student's work to the work under another key. With no key, it is removed. */
export function moveWork(from: string, to?: string): void {
  let isAllMoved = true;
  for (const id of storedIds('work', `${from}:`)) {
    const item = storedRecord(from, id.slice(from.length + 1));
    const record = item.read();
    if (!record || to === undefined || keepRecord(to, record).isKept) item.write(undefined);
    else isAllMoved = false;
  }
  moveGames(`work:${from}`, to && `work:${to}`);
  for (const id of lessonWorkIds(from)) {
    const [lesson] = id.split(':');
    const item = storedItem('lesson', AS_TEXT, { id });
    const moved = storedItem('lesson', AS_TEXT, { id: `${lesson}:${to}:${from}` });
    if (to === undefined || moved.write(item.read())) item.write(undefined);
    else isAllMoved = false;
    moveGames(`lesson:${lesson}:${from}`, to && `lesson:${lesson}:${to}`);
  }
  if (isAllMoved) storedStudent(from).write(undefined);
}
