import { expect, test } from 'vitest';
import { programIn, withCheck } from './checks';
import { cutDown, merge } from './merge';
import { answerTo, isDone, isElsewhere, percentOf } from './standing';
import { readSuspendData, writeSuspendData } from './suspendData';
import { taskFor } from './task';
import { lessonOf, noise, stages } from './testing/lessons';
import { needsChoice, Pen, shownVersion } from './versions';

const [early, late] = lessonOf(stages(1), stages(3)).activities;
let names = 0;
const pen = new Pen(() => `pen${names++}`);

function typed({ record }, activity, text) {
  const content = { program: { text }, editedIn: activity.key };
  const version = pen.edit(record, shownVersion(record), content, 1);
  return { activity, record: merge(record, { ...record, versions: [version] }) };
}

const checked = (task, score) => ({
  ...task,
  record: withCheck(task, programIn(task).unchecked, score, 1),
});

const passed = checked(typed(taskFor(early, new Map()), early, 'right'), 1);

test('an edit leaves no score until the new text is checked, and the best stays for a course site', () => {
  const edited = typed(passed, early, 'broken');
  expect(programIn(edited)).toMatchObject({ score: undefined, unchecked: 'broken' });
  expect(withCheck(edited, 'right', 1, 2)).toBeUndefined();
  const failed = checked(edited, 0);
  expect([isDone(passed), isDone(edited), isDone(failed)]).toEqual([true, false, false]);
  expect([answerTo(failed).program, percentOf([failed])]).toEqual(['broken', 100]);
});

test('a later lesson has the same program, and breaking it there takes nothing from the earlier one', () => {
  expect(answerTo({ ...passed, activity: late }).program).toBe('right');
  const broken = checked({ ...typed(passed, late, 'broken'), activity: early }, 0);
  expect(programIn(broken)).toMatchObject({ program: 'right', score: 1, unchecked: undefined });
  const mended = checked({ ...typed(broken, late, 'better'), activity: early }, 1);
  expect(answerTo(mended).program).toBe('better');
});

test('an edit to the assignment calls for a new check', () => {
  const activity = { ...early, assignment: { ...early.assignment, starter: '// new' } };
  expect(programIn({ ...passed, activity })).toMatchObject({
    score: undefined,
    unchecked: 'right',
  });
});

test('a program that was left behind keeps its score, and typing elsewhere stands beside it', () => {
  const home = { activity: early, record: cutDown(passed.record) };
  expect([isDone(home), isElsewhere(home), answerTo(home)]).toEqual([
    true,
    true,
    { isElsewhere: true },
  ]);
  const school = merge(passed.record, typed(home, early, 'x').record);
  expect(school.versions.map(({ content }) => content.program.text)).toEqual(['x', 'right']);
  expect(needsChoice(school)).toBe(true);
});

test('starting again at home takes no marks from the program at school', () => {
  const cut = cutDown(passed.record);
  const version = pen.choose(cut, undefined, { program: { text: 'x' }, editedIn: early.key }, 2);
  const home = { activity: early, record: merge(cut, { ...cut, versions: [version] }) };
  const worse = checked(home, 0);
  expect([isDone(worse), isElsewhere(worse), programIn(worse).unchecked]).toEqual([
    true,
    true,
    undefined,
  ]);
  expect(isElsewhere(checked(home, 1))).toBe(false);
});

test('a long version that was set aside does not hold back the short one that was chosen', () => {
  const long = typed(passed, early, noise(1)).record;
  const short = pen.choose(long, undefined, { program: { text: 'short' } }, 2);
  const { text, cut } = writeSuspendData(
    { attempt: 'a' },
    [merge(long, { ...long, versions: [short] })],
    [],
  );
  const [home] = readSuspendData(text).records;
  expect([shownVersion(home).content.program.text, needsChoice(home), cut.size]).toEqual([
    'short',
    false,
    0,
  ]);
});
