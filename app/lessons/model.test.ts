/** One student, two computers, any number of tabs, a course site, backups, and a teacher who edits. */
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { memoryDatabase, memoryLocalStorage } from '@/app/_shared/storage/testing/memoryDatabase';
import { RecordEditor } from '@/app/_workbench/work/RecordEditor';
import { StudentWork } from '@/app/_workbench/work/StudentWork';
import { collect } from '@/app/backup/collect';
import { restore } from '@/app/backup/restore';
import { cutDown, merge } from '@/content/work/merge';
import { answerTo, markIn, marksFrom } from '@/content/work/standing';
import { lessonVersions, noise } from '@/content/work/testing/lessons';
import { needsChoice, shownVersion } from '@/content/work/versions';
import { modelAnswers } from '@/machines/exercises/prepare';
import { FRESH } from '@/machines/exercises/session';
import { tryToPrepare } from '@/machines/exercises/tryToPrepare';
import { quickOrSlow } from '@/scripts/testing/quickOrSlow';
import { Launch } from './launch';

const LESSONS = lessonVersions();
const some = fc.nat(11);
const pick = (items, number) => items[number % items.length];

const step = fc.oneof(
  { weight: 2, arbitrary: fc.record({ does: fc.constant('open'), computer: some, lesson: some }) },
  {
    weight: 6,
    arbitrary: fc.record({
      does: fc.constantFrom('answer', 'answer', 'answerAtLength', 'check'),
      tab: some,
      activity: some,
      version: some,
    }),
  },
  { weight: 3, arbitrary: fc.record({ does: fc.constantFrom('report', 'reload'), tab: some }) },
  fc.record({ does: fc.constantFrom('backUp', 'restore'), computer: some, backup: some }),
);

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

const using = (storage) => vi.stubGlobal('localStorage', storage);
const backUp = async () => (await collect(memoryDatabase())).backup;

/** No tab hears of another's changes, which is the worst that can happen. */
class World {
  computers = [memoryLocalStorage(), memoryLocalStorage()];
  tabs = [];
  backups = [];
  suspendData = '';
  /** Each answer is a word that is written once, and only ever added to what the screen shows. */
  answers = [];
  firstGoes = new Map();
  student;

  launch(computer, lesson) {
    using(computer);
    const { suspendData } = this;
    const launch = new Launch(lesson, 'https://school', { id: '7', name: 'Pupil', suspendData });
    const tab = { computer, lesson, launch, editors: new Map() };
    this.student = launch.work.student;
    this.send(tab);
    return tab;
  }

  send({ launch }) {
    const { message } = launch.report();
    expect(message.suspendData.length).toBeLessThan(4096);
    expect(message.percent).toBeLessThanOrEqual(100);
    this.suspendData = message.suspendData;
    launch.attempt.noteSaved();
  }

  tabAt(number) {
    const tab = pick(this.tabs, number);
    using(tab.computer);
    return tab;
  }

  open({ computer, lesson }) {
    this.tabs.push(this.launch(pick(this.computers, computer), pick(LESSONS, lesson)));
  }

  reload({ tab }) {
    const { computer, lesson } = this.tabAt(tab);
    this.tabs[tab % this.tabs.length] = this.launch(computer, lesson);
  }

  report({ tab }) {
    this.send(this.tabAt(tab));
  }

  answer({ tab: number, activity, version }, { isLong, isChecked } = {}) {
    const { launch, editors, computer } = this.tabAt(number);
    const { record, exercise, series } = pick(launch.tasks, activity);
    const editor = editors.get(record.id) ?? new RecordEditor(launch.work, record);
    editors.set(record.id, editor);
    const blank = exercise ? { progress: FRESH } : { program: { text: '' } };
    if (needsChoice(record)) {
      const chosen = pick(record.versions, version);
      editor.choose(chosen.content && chosen, chosen.content ?? blank);
    }
    const { progress, program } = editor.read() ?? blank;
    const word = `answer${this.answers.length}x`;
    this.answers.push({ word, id: record.id, computer });
    if (program)
      return editor.write({ program: { text: program.text + word + (isLong ? noise(word) : '') } });
    const { prepared } = tryToPrepare(exercise);
    const answers = [...progress.answers, [word]];
    const firstCheck = isChecked ? modelAnswers(prepared) : undefined;
    const next = { ...progress, answers, firstCheck };
    editor.write(
      { progress: next },
      marksFrom({ record: editor.record, series }, prepared, [progress, next], Date.now()),
    );
    if (isChecked && !this.firstGoes.has(record.id)) this.firstGoes.set(record.id, Date.now());
  }

  answerAtLength = (given) => this.answer(given, { isLong: true });
  check = (given) => this.answer(given, { isChecked: true });

  async backUp({ computer }) {
    using(pick(this.computers, computer));
    this.backups.push(await backUp());
  }

  async restore({ computer, backup }) {
    using(pick(this.computers, computer));
    if (this.backups.length === 0) return;
    expect((await restore(pick(this.backups, backup), memoryDatabase())).clashes).toEqual([]);
  }

  recordsOn(computer) {
    using(computer);
    return new StudentWork(this.student).records;
  }
}

const holds = (record, word) => JSON.stringify(record?.versions ?? '').includes(word);

async function expectNothingLost(steps) {
  vi.useFakeTimers({ now: 1e12, toFake: ['Date'] });
  const world = new World();
  for (const each of [{ does: 'open', computer: 0, lesson: 0 }, ...steps]) {
    vi.advanceTimersByTime(1000);
    await world[each.does](each);
  }

  const copies = world.computers.map((computer) => world.recordsOn(computer));
  for (const { word, id, computer } of world.answers) {
    const own = copies[world.computers.indexOf(computer)];
    expect([...own.values()].filter((it) => holds(it, word)).map((it) => it.id)).toEqual([id]);
  }

  const backups = [...world.backups];
  for (const computer of world.computers) backups.push(await (using(computer), backUp()));
  const gathered = [];
  for (const order of [backups, backups.toReversed()]) {
    const computer = memoryLocalStorage();
    using(computer);
    for (const backup of order) await restore(backup, memoryDatabase());
    gathered.push({ computer, records: world.recordsOn(computer) });
  }
  const [{ computer, records }, reversed] = gathered;
  expect(reversed.records).toEqual(records);
  for (const { word, id } of world.answers) expect(holds(records.get(id), word)).toBe(true);
  for (const [id, at] of world.firstGoes) expect(records.get(id).goes[0].at).toBe(at);

  // Whichever version of the lesson is opened, each go was faultless on the questions that it shows.
  for (const lesson of LESSONS) {
    for (const task of world.launch(computer, lesson).launch.tasks) {
      if (task.record.goes.length === 0) continue;
      const { prepared } = tryToPrepare(task.exercise);
      expect(answerTo(task).answers).toEqual(modelAnswers(prepared));
      expect(markIn(task).score).toBe(markIn(task).total);
    }
  }

  for (const [id, a] of copies[0]) {
    const [b, c] = [copies[1].get(id) ?? a, cutDown(records.get(id))];
    expect(merge(merge(a, b), c)).toEqual(merge(a, merge(c, b)));
    expect(merge(a, a)).toEqual(a);
    expect(shownVersion(merge(a, c))).toEqual(shownVersion(a));
  }
}

test('no answer is lost or moved, and the order of merging does not matter', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 40 }), expectNothingLost),
    { seed: 25, numRuns: quickOrSlow(25, 400) },
  );
});
