import { expect, expectAccessible, hydrated, openRun, test, visit } from '../support';
import { answerTable, button, keyInPreview, marks, setVariants, sharedLink, stage } from './page';
import { typeInto } from './page';

const TITLE = '<img src=x onerror=alert(1)> & "co"';
const NAME = '=<b>Pupil 1</b>';

test('record, share, answer, hand in and mark @main @axe', async ({ page, anotherComputer }) => {
  test.slow();
  const bench = await openRun(page, 'higher-lower', { draws: [6] });
  await bench.answer('1', '10', '3', '6');
  await expect(bench.game).toContainText('6 correct');
  await bench.button('Save as scenario').click();
  await typeInto(page.getByLabel('Title'), TITLE);
  await page.getByLabel('Start', { exact: true }).selectOption({ label: 'Before input 3: “3”' });
  await expect(page.getByRole('dialog')).toContainText('Its trace table has 4 rows.');
  await expectAccessible(page);
  await button(page, 'Save scenario').click();
  await page.getByRole('link', { name: 'Hand it out' }).click();

  await expect(page.getByRole('heading', { level: 2, name: TITLE })).toBeVisible();
  await setVariants(page, 3);
  await page.getByLabel('Variant', { exact: true }).selectOption('1');
  const key = await keyInPreview(page);
  expect(key.flat()).not.toContain('6 correct');
  await expectAccessible(page);
  await button(page, 'Share').click();
  await page.getByLabel('Share which variant').selectOption('Only variant 2');
  const link = await sharedLink(page);
  await expectAccessible(page);

  const pupil = await anotherComputer();
  await pupil.goto(link);
  await expect(pupil.getByRole('heading', { level: 1 })).toHaveText(TITLE);
  await expect(pupil.getByText('variant 2')).toBeVisible();
  const withSlip = key.with(-1, ['', 'You win']);
  const code = await answerTable(pupil, NAME, withSlip);

  // The next day: a new tab, and nothing to remember.
  const nextDay = await page.context().newPage();
  await page.close();
  await visit(nextDay, '/teach/');
  await stage(nextDay, 'Results').click();
  await typeInto(nextDay.getByLabel('Or paste their codes'), `Here is mine:\n${code}\nThanks`);
  await button(nextDay, 'Add codes').click();
  await expect(marks(nextDay).locator('th, td')).toHaveText([
    NAME,
    '3',
    /3 of the 4 answers.*OUTPUT/s,
  ]);
  await expect(nextDay.getByRole('region', { name: 'Most missed' })).toContainText('1 of 1');
  await expect(nextDay.locator('main img')).toHaveCount(0);
  await expectAccessible(nextDay);

  await nextDay.reload();
  await hydrated(nextDay);
  await expect(marks(nextDay)).toHaveCount(1);
  await stage(nextDay, 'Set work').click();
  await nextDay.getByRole('region', { name: 'What you have set' }).getByRole('link').click();
  await expect(nextDay.getByText('3 variants, each with its own key')).toBeVisible();
  await button(nextDay, 'Share').click();
  await nextDay.getByLabel('Share which variant').selectOption('Only variant 2');
  expect(await sharedLink(nextDay)).toBe(link);
});
