import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { asWord, paragraph, zip } from '../content/formats/testing/files';
import { mutant, solution } from '../machines/checks/testing/solutions';
import { chooseFile } from './support/files';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  test,
  visit,
  workbench,
} from './support';
import { marks as rows } from './teach/page';
import {
  button,
  checkAs,
  dropFiles,
  expectGrid,
  exported,
  keepClass,
  openResults,
} from './teach/results';

const CLASS = {
  'Pupil 1.pseudo': solution('flag').source,
  'Pupil 2.txt': mutant('flag', 'range'),
  'Pupil 3.pseudo': 'n = 1\nWHILE n > 0\n  n = n + 1\nENDWHILE',
  'Pupil 4.pdf': '%PDF-1.7',
  'Pupil 10.md': 'Keep asking until they get it',
  '.DS_Store': '\0',
};

function classFolder() {
  const folder = test.info().outputPath('9B');
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(CLASS)) writeFileSync(join(folder, name), text);
  return folder;
}

async function choose(page: Page, name: string, files: string | string[]) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name }).press('Enter');
  await (await chooser).setFiles(files);
}

test('a folder gives a row for each file, a replay and a CSV @axe', async ({ page, context }) => {
  await openResults(page);
  await choose(page, 'Choose a folder', classFolder());
  await expect(page.getByText('Which assignment do these 4 programs answer?')).toBeVisible();
  await expectAccessible(page);
  await checkAs(page, 'Higher/Lower');
  await expect(page.getByRole('list', { name: 'Not counted' })).toHaveText(/Pupil 4.*PDF/);
  await expect(page.getByText('2 results marked, and 2 for you to judge')).toBeVisible();
  await expect(rows(page)).toHaveText([
    /^Pupil 111114Well done/,
    /^Pupil 210113.*a guess of 51/s,
    /^Pupil 3\?{4}To read$/,
    /^Pupil 10\?{4}To read$/,
  ]);
  await expectAccessible(page);
  expect(await exported(page, 'Download CSV')).toContain(
    '9B/Pupil 2.txt,problems,out-of-range-accepted,',
  );

  const opened = context.waitForEvent('page');
  await page.getByRole('link', { name: 'Show me: Pupil 2' }).click();
  const replay = await opened;
  await expect(workbench(replay).ran).toContainText('Too high.');
  await expect(replay.getByText('a guess of 51 is outside 10 to 50')).toBeVisible();
  await replay.close();

  await page.getByLabel('Check as').selectOption('Any program');
  await expect(rows(page).filter({ hasText: 'No problems' })).toHaveCount(2);
  await page.setViewportSize({ width: 390, height: 844 });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test('a folder can be dropped, and a second file of one name is kept with the first @slow', async ({
  page,
  context,
}) => {
  await openResults(page);
  const folder = classFolder();
  const { x, y } = await page.getByRole('region', { name: 'Results' }).boundingBox();
  const browser = await context.newCDPSession(page);
  async function drop() {
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await browser.send('Input.dispatchDragEvent', { type, x: x + 5, y: y + 5, data });
    }
    await checkAs(page, 'Higher/Lower');
  }
  await drop();
  await expect(rows(page)).toHaveCount(4);
  writeFileSync(join(folder, 'Pupil 2.txt'), solution('repeat').source);
  await drop();
  await page.getByRole('button', { name: /^Replace / }).click();
  await button(page, 'Pupil 2').click();
  await expect(page.getByRole('button', { name: 'Pupil 2.txt' })).toHaveText([
    'Pupil 2.txt (marked)',
    'Pupil 2.txt',
  ]);
  await button(page, 'Results').click();
  await page.getByRole('button', { name: 'Clear' }).click();
  await expect(rows(page)).toHaveCount(0);
});

test("a teacher's assignment link can fix the code's language or turn it off @axe", async ({
  page,
}) => {
  await visit(page, '/teach/#assignment=higher-lower');
  await button(page, 'Share').click();
  await page.getByLabel('Translate their pseudocode into').selectOption('C++ only');
  await expect(page.getByLabel('Link', { exact: true })).toHaveValue(/&code=cpp&/);
  await page.getByLabel('Translate their pseudocode into').selectOption('Nothing');
  await expect(page.getByText('work only on this computer')).toBeVisible();
  await expect(page.getByLabel('Link', { exact: true })).toHaveValue(
    /\/write\/#assignment=higher-lower&code=off&lines=off&alone$/,
  );
  await expectAccessible(page);
});

const WORD = asWord(mutant('flag', 'range'), paragraph('Higher/Lower game'));

test('a course site’s zip gives a row for each student @axe @main', async ({
  page,
  browserName,
}) => {
  const file = test.info().outputPath('9B.zip');
  writeFileSync(
    file,
    zip({
      'Pupil One_1_assignsubmission_file_/game.docx': WORD,
      'Pupil Three_3_assignsubmission_file_/game.docx': WORD.slice(0, 400),
      'Pupil Two_2_assignsubmission_onlinetext_/onlinetext.html': `<pre>${solution('flag').source.replaceAll('<', '&lt;')}</pre>`,
    }),
  );
  await openResults(page);
  await choose(page, 'Choose files', file);
  await checkAs(page, 'Higher/Lower');
  await expect(rows(page)).toHaveText([
    /^Pupil One10113/,
    /^Pupil Three.*To read.*cannot be read/,
    /^Pupil Two11114/,
  ]);
  await expectAccessible(page);
  // The driver for Firefox reports no downloads.
  if (browserName === 'firefox') return;
  expect(await exported(page, 'Download CSV')).toContain(',pass,Pupil Two,');
});

test('a program goes into the markbook, with the teacher’s answer to Look for yourself @slow', async ({
  page,
}) => {
  const text = `${solution('flag')
    .source.replace(/Too high/g, 'Brr')
    .replace(/Too low/g, 'Grr')}\n// playtrace assignment: higher-lower`;
  await openResults(page);
  await keepClass(page, 'Pupil One');
  await dropFiles(page, [{ name: 'Pupil One.pseudo', text }]);
  await expectGrid(page, [['Pupil One', '3?']]);
  await button(page, 'Pupil One').click();
  await page.getByRole('group', { name: 'Grr' }).getByRole('button', { name: 'No' }).click();
  await page.reload();
  await expect(page.getByLabel('Drafted comment')).toHaveValue(/was told “Grr.”/);
  await button(page, 'Finish').click();
  await expectGrid(page, [['Pupil One', '3']]);
});

test('the editor opens a Word file @slow', async ({ page }) => {
  await visit(page, '/write/');
  await chooseFile(page, 'My game.docx', WORD);
  await expect(page.getByText('Line 1 was taken for a heading')).toBeVisible();
  await expect(page.getByText('// Higher/Lower game')).toBeVisible();
});
