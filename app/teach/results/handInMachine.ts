/**
 * The way of every hand-in: reading, checking, placing, saved. They go round in batches, so a long
 * check shows its marks as they come, and a drop that is made meanwhile waits its turn.
 */
import { assign, emit, fromPromise, setup } from 'xstate';
import type { Job } from '@/app/_shared/checks/analyse';
import { UnreadableError } from '@/content/formats/UnreadableError';
import type { Copies } from '../copies';
import { bookOf, keptClasses } from '../markbook/books';
import type { ProgramFile } from '../marking/marker';
import { checkSome } from './checking';
import { keepReceived, restoreReceived } from './keeping';
import { readDrop, type Drop } from './reading';
import { awaitsMarks, isDue, markedIn, troubleIn, type Received } from './received';
import { asSaved, saveChecked } from './saving';

interface Context {
  copies: Copies;
  originals?: Job['originals'];
  drops: Drop[];
  received: Received[];
  /** The batch that is being placed. */
  batch: Received[];
  /** Of the last drop: why it was refused, the copies that it brought, and what was there already. */
  news: { classId?: string; refusal?: string; copies: string[]; repeats: string[] };
}

export type ProgramSetting = Pick<ProgramFile, 'assignment' | 'notation'>;

type HandInEvent =
  | { type: 'copiesChanged'; copies: Copies; originals: Job['originals'] }
  /** A class has been deleted, or brought back. */
  | { type: 'classesChanged' }
  | { type: 'add'; drop: Drop }
  /** Each is waiting here, or has been taken from a book. */
  | { type: 'checkAgain'; which: Received[]; setting: ProgramSetting }
  | { type: 'forget'; which: Received[] }
  | { type: 'putBack'; which: Received[] }
  /** The marks of no class have been moved into this one. */
  | { type: 'moveTo'; classId: string };

const NO_NEWS = { copies: [], repeats: [] };
const NO_COPIES: Copies = {
  lessons: new Map(),
  exercises: new Map(),
  assignments: new Map(),
  ready: new Set(),
  editions: [],
  writeTasks: [],
};

/** A new object, so that a check of the old one which is under way is thrown away. */
const due = (received: Received): Received => ({ ...received, isChecked: false });

/** What a deleted class had is neither checked nor stored. It waits in memory for Undo. */
const hasBook = ({ classId }: Received) =>
  classId === undefined || keptClasses.find(classId) !== undefined;

/** A lost program that has been added again is no longer asked for. */
function withAdded(all: Received[], added: Received[], classId?: string): Received[] {
  const sources = new Set(added.map(({ source }) => source));
  const isBack = (each: Received) =>
    'isLost' in each.content && each.classId === classId && sources.has(each.source);
  return [...all.filter((each) => !isBack(each)), ...added.map((each) => ({ ...each, classId }))];
}

const mayNeedCopy = (received: Received) =>
  isDue(received) || troubleIn(received)?.kind === 'Set elsewhere' || awaitsMarks(received);

function withSetting(received: Received, setting: ProgramSetting): Received {
  const { content: old } = received;
  const content = 'program' in old ? { program: { ...old.program, ...setting } } : old;
  return { ...due(received), content, isRemarked: received.savedAs !== undefined };
}

/** Events may name an older object for the same file, but its content is the same. */
const isAmong = (which: Received[]) => {
  const contents = new Set(which.map(({ content }) => content));
  return ({ content }: Received) => contents.has(content);
};

export const handInMachine = setup({
  types: {
    context: {} as Context,
    events: {} as HandInEvent,
    emitted: {} as { type: 'taken'; drop?: Drop },
  },
  actors: {
    read: fromPromise(async ({ input: { drops, copies } }: { input: Context }) =>
      drops[0]
        ? readDrop(drops[0], [...copies.assignments.values()], bookOf(drops[0].classId).students)
        : { received: [], copies: [] },
    ),
    check: fromPromise(({ input: { received, copies, originals } }: { input: Context }) =>
      checkSome(received.filter(hasBook).filter(isDue), copies, originals),
    ),
    place: fromPromise(({ input }: { input: Received[] }) => saveChecked(input)),
  },
  actions: {
    keep: ({ context }) => keepReceived(context.received.filter(hasBook)),
  },
  guards: {
    hasDrop: ({ context }) => context.copies !== NO_COPIES && context.drops.length > 0,
    hasDue: ({ context }) =>
      context.copies !== NO_COPIES && context.received.filter(hasBook).some(isDue),
  },
}).createMachine({
  id: 'handIn',
  context: () => ({
    copies: NO_COPIES,
    drops: [],
    received: restoreReceived(),
    batch: [],
    news: NO_NEWS,
  }),
  initial: 'saved',
  on: {
    copiesChanged: {
      actions: assign(({ context, event: { copies, originals } }) => ({
        copies,
        originals,
        received: context.received.map((each) => (mayNeedCopy(each) ? due(each) : each)),
      })),
    },
    classesChanged: { actions: 'keep' },
    add: { actions: assign({ drops: ({ context, event }) => [...context.drops, event.drop] }) },
    checkAgain: {
      actions: [
        assign(({ context, event: { which, setting } }) => {
          const isMeant = isAmong(which);
          const others = context.received.filter((each) => !isMeant(each));
          const again = which.map((each) => withSetting(each, setting));
          return { received: [...others, ...again], news: NO_NEWS };
        }),
        'keep',
      ],
    },
    forget: {
      actions: [
        assign(({ context, event }) => {
          const isMeant = isAmong(event.which);
          return { received: context.received.filter((each) => !isMeant(each)), news: NO_NEWS };
        }),
        'keep',
      ],
    },
    putBack: {
      actions: [
        assign({
          received: ({ context, event }) => [...context.received, ...event.which.map(due)],
        }),
        'keep',
      ],
    },
    moveTo: {
      actions: [
        assign({
          received: ({ context, event: { classId } }) =>
            context.received.map((each) =>
              each.classId === undefined ? { ...each, classId } : each,
            ),
          drops: ({ context, event: { classId } }) =>
            context.drops.map((each) => ({ ...each, classId: each.classId ?? classId })),
        }),
        'keep',
      ],
    },
  },
  states: {
    reading: {
      invoke: {
        src: 'read',
        input: ({ context }) => context,
        onDone: {
          target: 'checking',
          actions: [
            emit(({ context }) => ({ type: 'taken' as const, drop: context.drops[0] })),
            assign(({ context: { drops, received }, event: { output } }) => ({
              drops: drops.slice(1),
              received: withAdded(received, output.received, drops[0]?.classId),
              news: { classId: drops[0]?.classId, copies: output.copies, repeats: [] },
            })),
            'keep',
          ],
        },
        onError: {
          target: 'saved',
          actions: assign(({ context: { drops }, event: { error } }) => {
            const refusal =
              error instanceof UnreadableError
                ? error.message
                : 'That could not be read. Try choosing it with a button.';
            return {
              drops: drops.slice(1),
              news: { ...NO_NEWS, classId: drops[0]?.classId, refusal },
            };
          }),
        },
      },
    },
    checking: {
      invoke: {
        src: 'check',
        input: ({ context }) => context,
        onDone: {
          target: 'placing',
          actions: assign(({ context, event: { output } }) => {
            const received = context.received.map((each) =>
              output.has(each) ? { ...each, checked: output.get(each), isChecked: true } : each,
            );
            const batch = received.filter((each, at) => each !== context.received[at]);
            return { received: asSaved(received, batch), batch };
          }),
        },
      },
    },
    placing: {
      invoke: {
        src: 'place',
        input: ({ context }) => context.batch,
        onDone: {
          target: 'saved',
          actions: [
            assign(({ context: { news, received }, event }) => ({
              received: received.filter(
                (each) => isDue(each) || !markedIn(each) || awaitsMarks(each),
              ),
              batch: [],
              news: { ...news, repeats: [...news.repeats, ...event.output] },
            })),
            'keep',
          ],
        },
      },
    },
    saved: {
      always: [
        { guard: 'hasDrop', target: 'reading' },
        { guard: 'hasDue', target: 'checking' },
      ],
    },
  },
});
