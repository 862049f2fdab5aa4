import { expect, test, vi } from 'vitest';
import { createActor, fromCallback, fromPromise, waitFor } from 'xstate';
import { check } from '@/machines/checks/check';
import { compile } from '@/machines/compile/compile';
import { memoryStore } from '@/machines/trace/saveStore';
import { Trace } from '@/machines/trace/trace';
import { resumedRun } from './runs';
import { writeMachine } from './writeMachine';

const words = { subjects: [], keys: [] };
const READY = { editing: 'ready' };
const UNSET = 'OUTPUT n + 1\nSET n = 1';
const [{ message, example }] = check(compile(UNSET)).problems;
const replay = { message, example };
const runOf = (text, inputs = []) => new Trace(compile(text), { inputs }).record(100).run;

function start(findKeptRun = async () => undefined) {
  const forgetLink = vi.fn();
  const machine = writeMachine.provide({
    actions: { forgetLink },
    actors: {
      watchLinks: fromCallback(() => {}),
      loadWords: fromPromise(() => Promise.reject(new Error('offline'))),
      findKeptRun: fromPromise(findKeptRun),
    },
  });
  const actor = createActor(machine, {
    input: { words },
  }).start();
  const now = () => ({ state: actor.getSnapshot().value, ...actor.getSnapshot().context });
  const send = (event) => (actor.send(event), now());
  async function arrive(link) {
    send({ type: 'arrived', link });
    await waitFor(actor, (it) => !it.matches({ editing: 'lookingForKeptRun' }));
    return now();
  }
  return { send, arrive, now, forgetLink };
}

test('nothing runs until the drafts have loaded', async () => {
  const page = start();
  expect(page.send({ type: 'run', program: compile('OUTPUT 1') }).state).toBe('arriving');
  expect((await page.arrive()).state).toEqual(READY);
});

test('a program with an error stays in the editor, and its notice goes once it runs', async () => {
  const page = start();
  await page.arrive();
  const refused = page.send({ type: 'run', program: compile('OUTPUT 1\nOUTPUT "a') });
  expect(refused.state).toEqual(READY);
  expect(refused.notice.text).toMatch(/^It cannot run until line 2 is fixed\. \w/);
  const running = page.send({ type: 'run', program: compile('OUTPUT 1') });
  expect(running).toMatchObject({ state: 'running', notice: undefined });
});

test('Edit remembers the run, whose answers a changed program can repeat', async () => {
  const page = start();
  await page.arrive();
  page.send({ type: 'run', program: compile('INPUT a') });
  const lastRun = { documentId: 'a', run: runOf('INPUT a', ['6']), speed: 'instant' };
  const editing = page.send({ type: 'edit', lastRun });
  expect(editing).toMatchObject({ state: READY, shownRun: undefined, lastRun });
  const program = compile('INPUT a\nOUTPUT a');
  const { trace, position } = page.send({ type: 'run', program, repeat: lastRun.run }).shownRun;
  expect([trace.status, trace.run.inputs, position]).toEqual(['finished', ['6'], trace.length]);
});

test('"Show me" opens at the step of its example', async () => {
  const page = start();
  await page.arrive();
  const shown = page.send({ type: 'showMe', text: UNSET, replay });
  expect(shown).toMatchObject({ state: 'running', shownRun: { position: example.step, replay } });
});

test('a link can open a replay, and a later link leaves it', async () => {
  const page = start();
  const shared = { name: 'Pupil 1', draft: { text: UNSET }, replay };
  expect(await page.arrive({ shared })).toMatchObject({ state: 'running', shared });
  expect(page.send({ type: 'arrived' }).state).toBe('running');
  expect(page.send({ type: 'arrived', link: { refusal: 'Cut off.' } })).toMatchObject({
    state: READY,
    shared: undefined,
    shownRun: undefined,
    notice: { tone: 'problem', text: 'Cut off.' },
  });
  expect(page.send({ type: 'arrived', link: { shared } }).state).toBe('running');
});

test("a shared draft's link is forgotten only when a draft of one's own is opened", async () => {
  const page = start();
  page.send({ type: 'ownDraftOpened' });
  await page.arrive({ shared: { name: 'Pupil 1', draft: { text: '' } } });
  expect(page.forgetLink).not.toHaveBeenCalled();
  page.send({ type: 'ownDraftOpened' });
  expect(page.forgetLink).toHaveBeenCalledOnce();
});

test.each([
  ['INPUT a\nINPUT b', 'running'],
  ['INPUT a\nWHILE TRUE\n  a = a + 1\nENDWHILE', READY],
])('after a reload during %j the page is %j', async (text, state) => {
  const kept = { run: runOf(text, ['6']), position: 1 };
  const page = start(async () => resumedRun(kept, { words, saves: memoryStore() }));
  expect((await page.arrive()).state).toEqual(state);
});

test('a kept run that is found late does not replace a new one', async () => {
  let find;
  const page = start(() => new Promise((resolve) => (find = resolve)));
  page.send({ type: 'arrived' });
  const { shownRun } = page.send({ type: 'run', program: compile('OUTPUT 1') });
  find({ position: 9 });
  await new Promise((resolve) => setTimeout(resolve));
  expect(page.now().shownRun).toBe(shownRun);
});

test('a draft that opens during a run of another takes its place', async () => {
  const page = start();
  await page.arrive();
  page.send({ type: 'run', program: compile('OUTPUT 1') });
  expect(page.send({ type: 'ownDraftOpened' })).toMatchObject({
    state: READY,
    shownRun: undefined,
  });
});
