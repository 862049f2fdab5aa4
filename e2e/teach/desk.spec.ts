import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import readExcelFile from 'read-excel-file/universal';
import { intoCanvas, intoMoodle } from '../../app/teach/testing/importers';
import { CLASS_LIST, MIXED_FILES, pupil } from '../../app/teach/testing/mixedClass';
import { zip } from '../../content/formats/testing/files';
import { downloaded, expect, expectAccessible, hydrated, test, workbench } from '../support';
import { button, checkAs, keepClass, openResults } from './results';

/** Out of 5, with the bounds weighted double. Pupil 31 is given a mark for work on paper. */
const MARKS = [
  ...[5, 5, 5, 5, 4, 5, 5, 5, 5],
  ...[4, 3, 3, 3, 4, 0],
  ...[4, 4, 4, 4, 4, 4, 5, 5],
  ...[5, 5, 4, 3, 0, 5, 3, 2],
];
const NOTE = 'Say what happens to a guess that is out of range.';

test('a mixed zip of 30 is marked by keyboard, given back and exported @axe', async ({
  page,
  context,
}) => {
  test.slow();
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openResults(page);
  await keepClass(page, CLASS_LIST);
  await button(page, 'Add results').click();
  const buffer = Buffer.from(zip(MIXED_FILES));
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: '9B.zip', mimeType: 'application/zip', buffer });
  await checkAs(page, 'Higher/Lower');
  await expect(page.getByText('10 results marked, and 20 for you to judge')).toBeVisible({
    timeout: 30_000,
  });

  // A key, a button that is pressed with Enter, or a field that is filled in, is one action.
  let actions = 0;
  async function press(keys) {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
    actions += keys.split(' ').length;
  }
  const use = (name) => (actions++, button(page, name).press('Enter'));
  const type = (text) => (actions++, page.keyboard.type(text));
  const expectAt = (number) =>
    expect(page.getByRole('heading', { name: pupil(number) })).toBeAttached();

  await use('Mark');
  const tooLow = page.getByRole('region', { name: 'guess was too low' });
  await expect(tooLow).toContainText('was told “Brr”.4: Pupil 16, Pupil 17, Pupil 18, Pupil 19');
  await expectAccessible(page);
  // Brr, Nope, low_message, Up and -1, and then yes to all that is left under each question.
  await press('n n y y n a');
  while (await page.locator('[data-desk] [aria-current]').count()) await press('a');

  await press('Enter');
  await expectAt(24);
  await expect(page.getByRole('link', { name: 'Trace it by hand' })).toBeVisible();
  await expectAccessible(page);
  await use('Edit rubric');
  await page.getByLabel('Marks for criterion 1').fill('2');
  actions++;
  await press('Enter');
  await press('a Enter a Enter y n y y c');
  await expectAt(26);
  await type(` ${NOTE}`);

  await page.reload();
  await hydrated(page);
  await expectAt(26);
  await expect(page.getByLabel('Your comment')).toHaveValue(
    new RegExp(`A guess in range[^]*${NOTE}$`),
  );
  await press('Enter a u 1 t');
  await expect(button(page, 'Copied')).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(/^Feedback for Pupil 27\nHigher\/Lower: 3 out of 5/);
  expect(copied).toContain(NOTE);
  await press('Enter n n n n Enter a Enter y y n n ArrowRight 1 y n n');
  await expect(page.getByText('Nobody left to judge')).toBeVisible();
  await press('Enter');

  await use('Feedback');
  const pages = page.getByRole('dialog').locator('article');
  await expect(pages).toHaveCount(31);
  for (const [at, text] of (await pages.allInnerTexts()).entries()) {
    expect(text.match(/Pupil \d\d/g)).toEqual([pupil(at + 1)]);
    expect(text).toContain(`${MARKS[at]} out of 5`);
    expect(text).toMatch(/Well done|first thing to/);
    expect(text.includes(NOTE)).toBe(at === 25 || at === 26);
  }
  const replay = await context.newPage();
  await replay.goto(await pages.nth(9).getByRole('link').getAttribute('href'));
  await expect(workbench(replay).ran).toContainText('Too high.');
  await replay.goto('about:blank');
  await replay.goto(copied.split(' ').at(-1));
  await expect(replay.getByText('Nothing inside this loop changes lower').first()).toBeVisible();
  await replay.close();
  await press('Escape');

  await use('Export');
  const [, ...rows] = Papa.parse(await downloaded(page, 'Gradebook CSV'), {
    skipEmptyLines: true,
  }).data;
  expect(rows.map((row) => Number(row[2]))).toEqual(MARKS);
  expect(rows[25][4]).toContain(NOTE);
  const download = page.waitForEvent('download');
  await button(page, 'Excel').click();
  const [{ data }] = await readExcelFile(new Blob([readFileSync(await (await download).path())]));
  expect(data.slice(1).map((row) => [row[2], row[4]])).toEqual(
    rows.map((row) => [+row[2], row[4]]),
  );

  const users = MARKS.map((_, at) => ({
    name: pupil(at + 1),
    ID: 4001 + at,
    'ID number': `${4001 + at}`,
  }));
  await page.getByLabel('Canvas').check();
  await expect(page.getByText('exactly this name (1): Pupil 02')).toBeVisible();
  const canvas = intoCanvas(await downloaded(page, 'Download for Canvas'), users);
  expect([canvas.points, Object.values(canvas.marks).flat().map(Number)]).toEqual([['5'], MARKS]);
  await page.getByLabel('Moodle').check();
  await expect(page.getByText('no ID number of their own (1): Pupil 02')).toBeVisible();
  await expectAccessible(page);
  const moodle = intoMoodle(await downloaded(page, 'Download for Moodle'), users);
  expect(Object.values(moodle)).toEqual(rows.toSpliced(1, 1).map((row) => [row[2], row[4]]));

  // docs/marking.md gives this figure.
  expect(actions).toBe(50);
});
