/** Whose work is open in this tab. Nobody is shown another's work without being asked. */
import * as v from 'valibot';
import { assign, fromCallback, setup } from 'xstate';
import { asJson, storedItem, watchKind } from '@/app/_shared/storage/storedItem';
import { tidyName } from '@/content/names';
import { moveWork } from './moveWork';
import { convertReleasedItems } from './releasedItems';
import { StudentWork } from './StudentWork';
import { allStudents, newGuest, storedStudent, studentNamed, type Student } from './students';

/** After this long with nothing pressed, whoever is at the same tab may be from the next class. */
export const A_LESSON = 40 * 60_000;

const inTab = storedItem(
  'working',
  asJson({
    noun: 'student',
    version: 1,
    read: (data) => v.parse(v.object({ key: v.string(), at: v.number() }), data),
  }),
  { area: 'tab' },
);

const isRecent = () => Date.now() - (inTab.read()?.at ?? 0) < A_LESSON;

/** Those whose work can be opened from here, the latest first. */
export const knownStudents = (): Student[] =>
  allStudents().filter(({ isFromCourseSite }) => !isFromCourseSite);

function firstStudent(): Student | undefined {
  convertReleasedItems();
  const key = isRecent() ? inTab.read()?.key : undefined;
  const own = key === undefined ? undefined : storedStudent(key).read();
  return own ?? (knownStudents().length === 0 ? newGuest() : undefined);
}

/** Says `leave` once the tab has lain idle, or another tab has renamed or removed its student. */
const presence = fromCallback<{ type: string }, string>(({ input: key, sendBack }) => {
  const stopped = new AbortController();
  const hasLeft = () => !isRecent() && !!storedStudent(key).read();
  const check = () => hasLeft() && sendBack({ type: 'leave' });
  const note = () => (hasLeft() ? check() : inTab.write({ key, at: Date.now() }));
  inTab.write({ key, at: Date.now() });
  for (const type of ['pointerdown', 'keydown', 'input'])
    addEventListener(type, note, { signal: stopped.signal, capture: true });
  const timer = setInterval(check, 30_000);
  const unwatch = watchKind('student', (id) => {
    if (id === key && !storedStudent(key).read()) sendBack({ type: 'leave' });
  });
  return () => {
    stopped.abort();
    clearInterval(timer);
    unwatch();
  };
});

type WhoEvent =
  | { type: 'begin'; student: Student }
  /** The open work goes to this name, and joins any that is there. */
  | { type: 'rename'; name: string }
  | { type: 'remove'; keys: string[] }
  | { type: 'leave' };

function opened(student: Student) {
  storedStudent(student.key).write({ ...student, at: Date.now() });
  return { work: new StudentWork(student) };
}

export const whoMachine = setup({
  types: { context: {} as { work?: StudentWork }, events: {} as WhoEvent },
  actors: { presence },
  guards: {
    hasStudent: ({ context }) => !!context.work,
    isRemoved: ({ context, event }) =>
      event.type === 'remove' && event.keys.includes(context.work?.student.key ?? ''),
  },
  actions: {
    begin: assign(({ event }) => (event.type === 'begin' ? opened(event.student) : {})),
    rename: assign(({ context: { work }, event }) => {
      if (event.type !== 'rename' || !work) return {};
      const known = studentNamed(event.name);
      const { key, id } = work.student;
      if (key !== known.key) moveWork(key, known.key);
      const isJoining = key !== known.key && known.at > 0;
      return opened(isJoining ? known : { ...known, name: tidyName(event.name), id });
    }),
    remove({ event }) {
      if (event.type !== 'remove') return;
      for (const key of event.keys) moveWork(key);
      // A full browser may have had no room to convert some of their work until now.
      convertReleasedItems();
      for (const key of event.keys) moveWork(key);
    },
    forget: assign(() => {
      inTab.write(undefined);
      return { work: undefined };
    }),
  },
}).createMachine({
  id: 'who',
  context: () => {
    const student = firstStudent();
    return { work: student && new StudentWork(student) };
  },
  initial: 'asking',
  on: {
    begin: { target: '.working', actions: 'begin' },
    remove: [
      { guard: 'isRemoved', target: '.asking', actions: ['remove', 'forget'] },
      { actions: 'remove' },
    ],
  },
  states: {
    asking: { always: { guard: 'hasStudent', target: 'working' } },
    working: {
      invoke: { src: 'presence', input: ({ context }) => context.work?.student.key ?? '' },
      on: {
        rename: { target: 'working', reenter: true, actions: 'rename' },
        leave: { target: 'asking', actions: 'forget' },
      },
    },
  },
});
