import { vi } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { memoryLocalStorage } from '@/app/_shared/storage/testing/memoryDatabase';
import { resultCode } from '@/content/results/result';
import { exerciseId } from '@/machines/exercises/exercise';
import { EMPTY_BOOK } from '../markbook/book';
import { bookOf, changeBook } from '../markbook/books';
import { rowsOf } from '../markbook/rows';
import { writeTasksIn } from '../marking/writeTasks';
import { handInMachine } from '../results/handInMachine';
import { troubleIn } from '../results/received';
import { readLibrary } from './lessons';

export const library = readLibrary();

export function newBrowser() {
  vi.stubGlobal('location', { origin: 'https://school.example' });
  vi.stubGlobal('localStorage', memoryLocalStorage());
  vi.stubGlobal('sessionStorage', memoryLocalStorage());
  vi.stubGlobal(
    'BroadcastChannel',
    class {
      postMessage() {}
    },
  );
  changeBook(undefined, () => EMPTY_BOOK);
}

export const scoresIn = (book) =>
  Object.fromEntries(
    rowsOf(book).map(({ name, marks }) => [name, Object.values(marks).map(({ score }) => score)]),
  );

/** The Results page of a tab, as it is after a load. */
export async function openResultsPage({ lessons = [], exercises = [], classId } = {}) {
  const actor = createActor(handInMachine).start();
  async function send(event) {
    actor.send(event);
    await waitFor(actor, (state) => state.matches('saved'));
    return page;
  }
  const page = {
    send,
    have: (lessons, exercises) =>
      send({
        type: 'copiesChanged',
        copies: {
          lessons: new Map(lessons.map((each) => [each.id, each])),
          exercises: new Map(exercises.map(({ exercise }) => [exerciseId(exercise), exercise])),
          assignments: new Map(library.assignments.map((each) => [each.id, each])),
          ready: new Set(library.assignments.map(({ id }) => id)),
          editions: [],
          writeTasks: writeTasksIn([], library.assignments, lessons, new Map()),
        },
      }),
    paste: (...all) => {
      const text = all
        .map((each) => (typeof each === 'string' ? each : resultCode(each)))
        .join('\n');
      return send({ type: 'add', drop: { text, classId } });
    },
    drop: (named) => {
      const files = Object.entries(named).map(([path, content]) => ({
        path,
        file: new Blob([content]),
      }));
      return send({ type: 'add', drop: { files, classId } });
    },
    context: () => actor.getSnapshot().context,
    troubles: () => page.context().received.flatMap((each) => troubleIn(each) ?? []),
    scores: () => scoresIn(bookOf(classId)),
    copies: () => page.context().copies,
    checkAs: (assignment) =>
      send({
        type: 'checkAgain',
        which: page.context().received.filter(({ content }) => 'program' in content),
        setting: { assignment },
      }),
  };
  return page.have(lessons, exercises);
}
