import { beforeEach, expect, test, vi } from 'vitest';
import { Collection } from '@/app/_shared/storage/Collection';
import { memoryDatabase, memoryLocalStorage } from '@/app/_shared/storage/testing/memoryDatabase';
import { markedHandIn } from '../testing/lessons';
import { EMPTY_BOOK } from './book';
import { bookFormat } from './bookFormat';
import { withHandIns, withoutHandIns } from './changes';

beforeEach(() => {
  vi.stubGlobal('localStorage', memoryLocalStorage());
  // Tabs that never hear from each other are the hardest case.
  vi.stubGlobal(
    'BroadcastChannel',
    class {
      postMessage() {}
    },
  );
});

test('two tabs that change one class at once neither fork it nor undo each other', async () => {
  const stored = new Map();
  async function openTab() {
    const tab = new Collection('classes', bookFormat, memoryDatabase(stored));
    await tab.ready();
    return tab;
  }
  const [removed, ...added] = ['A', 'B', 'C', 'D'].map((name) => markedHandIn(name, [1]));
  const one = await openTab();
  const id = one.create('9B', withHandIns(EMPTY_BOOK, [removed]));
  await one.ready();
  const two = await openTab();

  one.update(id, (book) => withoutHandIns(book, [removed.handIn.id]));
  two.rename(id, '9C');
  added.forEach((each, at) => [two, one][at % 2].update(id, (book) => withHandIns(book, [each])));
  await Promise.all([one.ready(), two.ready()]);

  const { documents } = (await openTab()).state;
  expect(
    documents.map(({ name, data }) => [name, data.handIns.map((each) => each.name).sort()]),
  ).toEqual([['9C', ['B', 'C', 'D']]]);
});
