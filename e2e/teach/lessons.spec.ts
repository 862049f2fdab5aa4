import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import { lessonResultFor, readLibrary } from '../../app/teach/testing/lessons';
import { preparedFrom } from '../../app/teach/testing/results';
import { lessonResultCode } from '../../content/lessons/lessonResult';
import { openLesson } from '../../content/lessons/openLesson';
import { modelAnswers } from '../../machines/exercises/prepare';
import { findTestChromium } from '../../scripts/browsers';
import {
  chooseFile,
  downloaded,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  test,
  typeInEditor,
  visit,
} from '../support';
import { button, sharedLink } from './page';

const link = (page, name) => page.getByRole('link', { name, exact: true });
const grid = (page) => page.getByRole('table', { name: 'Markbook' }).locator('tbody tr');
const cellsIn = async (page) =>
  Promise.all((await grid(page).all()).map((row) => row.locator('th, td').allTextContents()));
const expectDone = (page) =>
  expect(page.getByRole('status', { name: 'This activity' })).toHaveText('Done');

async function giveName(page, name) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Start').click();
}

async function buildLesson(page) {
  await visit(page, '/teach/#lessons');
  await button(page, 'New lesson').click();
  await page.getByLabel('Title').fill('Homework');
  for (const [search, tick] of [
    ['Higher', 'Play: Higher/Lower'],
    ['swap', 'Watch: Swapping two values'],
    ['101', 'Trace table: A variable changes'],
    ['53', 'Find the bug: The message that never stops'],
    ['Hangman', 'Step 2: Pick a word: Hangman'],
  ]) {
    await page.getByLabel('Search the activities').fill(search);
    await page.getByLabel(tick, { exact: true }).check();
  }
  await page.getByLabel('Instruction for Play').fill('Play <b>one</b> game.');
  await expectAccessible(page);
  await button(page, 'Share').click();
  return sharedLink(page);
}

/** Does the lesson's first `count` activities, and gives the code to hand in. */
async function doLesson(page, name, count, { slips = false } = {}) {
  const activities = [
    async () => {
      await expect(page.getByText('Play <b>one</b> game.')).toBeVisible();
      for (const answer of Array(10).fill('1')) {
        if (await page.getByRole('status', { name: 'This activity' }).textContent()) break;
        await page.locator('[data-answer]').fill(answer);
        await page.keyboard.press('Enter');
      }
    },
    () => page.getByRole('slider').first().press('End'),
    async () => {
      const answers = modelAnswers(preparedFrom('a-variable'));
      if (slips) answers.at(-1)[1] = 'Your score is 99';
      for (const [row, cells] of answers.entries()) {
        for (const [column, text] of cells.entries()) {
          if (text) await page.locator(`[data-row="${row}"][data-column="${column}"]`).fill(text);
        }
      }
      await page.reload();
      await button(page, 'Check my table').click();
    },
    async () => {
      const [[line]] = modelAnswers(preparedFrom('53', 'bug'));
      await page.getByPlaceholder('Line number').fill(line);
      await button(page, 'Check').click();
    },
    () => typeInEditor(page, '\nSET SecretWord = RANDOM_WORD()\n'),
  ];
  await giveName(page, name);
  await link(page, 'Begin').click();
  for (const [at, activity] of activities.slice(0, count).entries()) {
    if (at > 0) await link(page, 'Next activity').click();
    await expect(page.getByRole('navigation', { name: 'Lesson' })).toContainText(`${at + 1} of 5`);
    await activity();
    await expectDone(page);
  }
  await page.getByRole('link', { name: 'all the activities' }).click();
  await expect(page.getByText(`${count} of 5 done`)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Hand in').click();
  const code = await page.getByLabel('Your code').inputValue();
  await button(page, 'Close').click();
  await button(page, 'I am someone else').click();
  return code;
}

async function keepClass(page, list) {
  await visit(page, '/teach/#mark');
  await button(page, 'Keep a class').click();
  await page.getByLabel('Class name').fill('9B');
  await page.getByLabel('Class list').fill(list);
  await button(page, 'Keep this class').click();
}

async function addCodes(page, codes) {
  await page.getByLabel('Or paste their codes').fill(codes.join('\n'));
  await button(page, 'Add codes').click();
}

test('three students do a lesson, and their marks outlast a restart and a move @axe', async ({
  page,
  browser,
  playwright,
  baseURL,
  viewport,
}) => {
  const profile = mkdtempSync(join(tmpdir(), 'playtrace-'));
  const start = () =>
    playwright.chromium.launchPersistentContext(profile, {
      ...findTestChromium(),
      baseURL,
      viewport,
      serviceWorkers: 'block',
      reducedMotion: 'reduce',
    });
  let computer = await start();
  let teacher = await computer.newPage();
  const address = await buildLesson(teacher);

  // All three share one computer.
  await page.goto(address);
  const codes = [
    await doLesson(page, 'Pupil One', 5),
    await doLesson(page, 'Pupil Tow', 4, { slips: true }),
    await doLesson(page, 'pupil three', 3),
  ];
  await giveName(page, 'Pupil One');
  await expect(page.getByText('5 of 5 done')).toBeVisible();

  await button(teacher, 'Close').click();
  await keepClass(teacher, 'Pupil One, 001\nPupil Two, 002\nPupil Three, 003\nPupil Four, 004');
  await addCodes(teacher, codes);
  const doubt = teacher.getByRole('group', { name: 'Pupil Tow' });
  await expect(doubt).toContainText('is nearly a name in the class');
  await expect(grid(teacher).nth(1)).toContainText('No marks yet');
  await expectAccessible(teacher);
  await doubt.getByRole('button', { name: 'Confirm' }).click();
  const MARKS = [
    ['Pupil One', '6', 'Done', 'Done', '4', '1', '1'],
    ['Pupil Two', '4', 'Done', 'Done', '3', '1', ''],
    ['Pupil Three', '4', 'Done', 'Done', '4', '', ''],
    ['Pupil Four', 'Not handed in'],
  ];
  await expect.poll(() => cellsIn(teacher)).toEqual(MARKS);
  await expect(teacher.getByRole('region', { name: 'Not handed in' })).toContainText(
    'Homework (1): Pupil Four',
  );
  await expect(teacher.getByRole('region', { name: 'Ideas most often wrong' })).toContainText(
    'What is printed: 1 of 3 answers wrong',
  );
  const { data } = Papa.parse(await downloaded(teacher, 'Gradebook CSV'), { header: true });
  expect(data[1]).toMatchObject({ Name: 'Pupil Two', ID: '002', 'Homework (out of 6)': '4' });
  expect(await downloaded(teacher, 'Excel')).toMatch(/^PK/);

  await computer.close();
  computer = await start();
  teacher = await computer.newPage();
  await visit(teacher, '/teach/#mark');
  await expect.poll(() => cellsIn(teacher)).toEqual(MARKS);
  await link(teacher, 'Back up').click();
  const backup = await downloaded(teacher, 'Back up everything');
  await computer.close();
  rmSync(profile, { recursive: true, force: true });

  const elsewhere = await browser.newPage();
  await visit(elsewhere, '/backup/');
  await chooseFile(elsewhere, 'backup.json', backup);
  await expect(elsewhere.getByText('Classes, with names and marks').first()).toBeVisible();
  await visit(elsewhere, '/teach/#mark');
  await expect.poll(() => cellsIn(elsewhere)).toEqual(MARKS);
  await expect(elsewhere.getByText('never been backed up')).toBeHidden();
  await elsewhere.setViewportSize({ width: 390, height: 844 });
  await expectNoSidewaysScroll(elsewhere);
  await link(elsewhere, 'Project this step').evaluate((each) => each.removeAttribute('target'));
  await link(elsewhere, 'Project this step').click();
  await expect(elsewhere.getByRole('region', { name: 'Pseudocode' })).toContainText(
    'Your score is',
  );
  await elsewhere.close();
});

test('a result, a student and a class can each be removed, and put back @slow @axe', async ({
  page,
}) => {
  const library = readLibrary();
  const lesson = openLesson(library.course[0], library);
  const code = (name) => lessonResultCode(lessonResultFor(lesson, name));
  await keepClass(page, 'Pupil One\nPupil Two');
  await addCodes(page, [code('Pupil One'), code('Pupil Two')]);
  await expect(page.getByText('2 results marked, averaging 100%.')).toBeVisible();
  const whole = await cellsIn(page);

  for (const [remove, expected] of [
    ['Remove this result', [['Pupil One', 'Not handed in'], whole[1]]],
    ['Remove this student and their marks', [whole[1]]],
  ]) {
    await grid(page).getByRole('button', { name: 'Pupil One' }).click();
    await expectAccessible(page);
    await button(page, remove).click();
    await expect.poll(() => cellsIn(page)).toEqual(expected);
    await button(page, 'Undo').click();
    await expect.poll(() => cellsIn(page)).toEqual(whole);
  }
  await button(page, 'Delete class').click();
  await expect(page.getByText('Pupil One')).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect.poll(() => cellsIn(page)).toEqual(whole);
});

test('a lesson prints as one booklet and its key @slow', async ({ page }) => {
  await visit(page, '/teach/#lesson=1');
  await button(page, 'Print').click();
  const headings = page.getByRole('group', { name: 'Pages' }).locator('h3');
  await expect(headings).toHaveText(['Variables', /^1\./, /^3\./, /^5\./, /^6\./]);
  await page.getByLabel('Answer key').check();
  await expect(headings.first()).toHaveText('Answer key: Variables');
  await expect(page.getByRole('group', { name: 'Pages' }).locator('article').last()).toContainText(
    'SET Area = Width * Height',
  );
});

test('the course leads on from the home page, and a program carries into the next lesson @axe', async ({
  page,
}) => {
  await visit(page, '/');
  await link(page, 'Follow the course').click();
  await expectAccessible(page);
  await link(page, 'Start lesson 1').click();
  await giveName(page, 'Pupil One');
  await link(page, 'Begin').click();
  await expect(page.getByRole('navigation', { name: 'Lesson' })).toContainText('1 of 6');
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Lesson 1: Variables' })).toBeVisible();

  await page.goto('/lessons/#5&at=5');
  await typeInEditor(page, '\nSET SecretWord = RANDOM_WORD()\n');
  await page.goto('/lessons/#6&at=4');
  await expect(page.locator('[data-stage="step-2"]')).toHaveAttribute('data-status', 'pass');
  await expectAccessible(page);
});
