/** The lesson's side of a SCORM package. Its state is what can truly be said of the student's marks. */
import * as v from 'valibot';
import { assign, enqueueActions, fromCallback, setup, type EventObject } from 'xstate';
import type { OpenLesson } from '@/content/lessons/openLesson';
import {
  savedMessage,
  studentMessage,
  type SavedMessage,
  type StudentMessage,
  type ToLauncher,
} from '@/content/lessons/scorm/messages';
import { wasDone, percentOf } from '@/content/work/standing';
import { Launch } from './launch';

interface Input {
  lesson: OpenLesson;
  /** The origin of the launcher that frames this page. */
  launcher: string;
}

interface Context extends Input {
  launch?: Launch;
  /** The marks in the last report, and the records whose answers did not fit in it. */
  told: string;
  cut: Set<string>;
  /** Reports that have had no answer yet. */
  unanswered: number;
  isSure: boolean;
}

type SiteEvent =
  | ({ type: 'student' } & StudentMessage)
  | ({ type: 'saved' } & SavedMessage)
  | { type: 'changed' | 'sendNow' };

const tell = (message: ToLauncher, launcher: string) => parent.postMessage(message, launcher);

/** Hears only the page that frames this one, and only if that page is at `launcher`. */
const messages = fromCallback<EventObject, string>(({ input: launcher, sendBack }) => {
  const stopped = new AbortController();
  const { signal } = stopped;
  function hear({ source, origin, data }: MessageEvent<unknown>): void {
    const heard = v.safeParse(v.union([studentMessage, savedMessage]), data);
    if (source === parent && origin === launcher && heard.success)
      sendBack({ type: heard.output.playtrace, ...heard.output });
  }
  addEventListener('message', hear, { signal });
  addEventListener('online', () => sendBack({ type: 'sendNow' }), { signal });
  // The student may be about to close the page.
  addEventListener('blur', () => sendBack({ type: 'sendNow' }), { signal });
  tell({ playtrace: 'hello' }, launcher);
  return () => stopped.abort();
});

const changes = fromCallback<EventObject, Launch | undefined>(({ input, sendBack }) =>
  input?.work.subscribe(() => sendBack({ type: 'changed' })),
);

const marksIn = (launch: Launch | undefined) =>
  JSON.stringify(launch && [percentOf(launch.tasks), launch.tasks.map(wasDone)]);

export const courseSiteMachine = setup({
  types: { input: {} as Input, context: {} as Context, events: {} as SiteEvent },
  actors: { messages, changes },
  // Typing changes the work at every key, and each report is a request to the course site.
  delays: { breath: 150, pause: 1500, retry: 15_000 },
  guards: {
    isReview: ({ event }) => event.type === 'student' && event.isReview,
    hasNewMarks: ({ context }) => marksIn(context.launch) !== context.told,
    isRefusal: ({ event }) => event.type === 'saved' && !event.isSaved,
    isLastAnswer: ({ context }) => context.unanswered <= 1,
    isResent: ({ context, event }) =>
      event.type === 'saved' && event.isSaved && !!context.launch?.given.resends,
  },
  actions: {
    launch: assign(({ context: { lesson, launcher }, event }) =>
      event.type === 'student' ? { launch: new Launch(lesson, launcher, event) } : {},
    ),
    report: enqueueActions(({ context: { launch, launcher, unanswered }, enqueue }) => {
      if (!launch) return;
      const { message, cut } = launch.report();
      enqueue(() => tell(message, launcher));
      enqueue.assign({ cut, told: marksIn(launch), unanswered: unanswered + 1 });
    }),
    hold({ context: { launch, launcher } }) {
      const suspendData = launch?.report().message.suspendData;
      if (suspendData) tell({ playtrace: 'typing', suspendData }, launcher);
    },
    noteAnswer: enqueueActions(({ context: { launch, unanswered }, event, enqueue }) => {
      if (event.type !== 'saved') return;
      if (event.isSaved) enqueue(() => launch?.attempt.noteSaved());
      enqueue.assign({ unanswered: Math.max(unanswered - 1, 0), isSure: event.isSure });
    }),
  },
}).createMachine({
  id: 'courseSite',
  context: ({ input }) => ({ ...input, told: '', cut: new Set(), unanswered: 0, isSure: false }),
  invoke: { src: 'messages', input: ({ context }) => context.launcher },
  initial: 'waiting',
  states: {
    waiting: {
      on: {
        student: [
          { guard: 'isReview', target: 'reviewing', actions: 'launch' },
          { target: 'reporting', actions: 'launch' },
        ],
      },
    },
    reviewing: {},
    reporting: {
      invoke: { src: 'changes', input: ({ context }) => context.launch },
      initial: 'sending',
      on: {
        changed: [{ guard: 'hasNewMarks', target: '.sending' }, { target: '.typing' }],
        saved: [
          { guard: 'isRefusal', target: '.failed', actions: 'noteAnswer' },
          { actions: 'noteAnswer' },
        ],
      },
      states: {
        sending: {
          entry: 'report',
          on: {
            saved: [
              { guard: 'isRefusal', target: 'failed', actions: 'noteAnswer' },
              { guard: 'isLastAnswer', target: 'saved', actions: 'noteAnswer' },
            ],
          },
        },
        typing: {
          after: { breath: { actions: 'hold' }, pause: 'sending' },
          on: { sendNow: 'sending' },
        },
        saved: {},
        // It stays here, and says so, until a launcher that sends everything again has been answered.
        failed: {
          after: { retry: { target: 'failed', reenter: true, actions: 'report' } },
          on: {
            sendNow: { actions: 'report' },
            changed: [{ guard: 'hasNewMarks', actions: 'report' }, {}],
            saved: [
              { guard: 'isResent', target: 'sending', actions: 'noteAnswer' },
              { actions: 'noteAnswer' },
            ],
          },
        },
      },
    },
  },
});
