import { readExerciseFile } from '../../content/scenarios/exerciseFormat';
import { downloaded, expect, expectAccessible, test, visit, workbench } from '../support';
import { expectNoSidewaysScroll } from '../support';
import { answerTable, button, keyInPreview, marks, setVariants, sharedLink, stage } from './page';

const printed = (page) => page.getByRole('group', { name: 'Pages' }).locator('article');

async function pageCount(page, format) {
  return (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;
}

test('pick and share by keyboard, as a short address, a file and an iframe @axe', async ({
  page,
}) => {
  await visit(page, '/teach/');
  await expect(page.getByText('a determined student can dig the answers out')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('searchbox').fill('three TIMES');
  await page.getByRole('link', { name: 'A letter that occurs three times' }).press('Enter');
  await expect(button(page, 'Share')).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(button(page, 'Share')).toBeFocused();
  await page.keyboard.press('Enter');

  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText(/For the whiteboard .*\/s\/14\/#table&set/);
  await expect(dialog.getByRole('img', { name: 'QR code for the link' })).toBeVisible();
  const file = await readExerciseFile(Buffer.from(await downloaded(page, 'Download as a file')));
  expect(file).toMatchObject({ kind: 'table', scenario: { notes: '' } });

  await dialog.getByText('Embed it in a course page').press('Enter');
  const embed = await dialog.getByLabel('Embed code').inputValue();
  await page.keyboard.press('Escape');
  await page
    .locator('main')
    .evaluate((main, html) => main.insertAdjacentHTML('afterend', html), embed);
  await expect(button(page.frameLocator('iframe'), 'Check my table')).toBeVisible();
});

test('a ready scenario’s variant, with chosen columns @slow', async ({ page, anotherComputer }) => {
  await visit(page, '/teach/#scenario=letter-three-times');
  await page.getByText('Columns and layout').click();
  for (const name of ['Location', 'GuessWord'])
    await page.getByLabel(name, { exact: true }).uncheck();
  await expect(page.getByText('Nothing changes in these columns')).toBeVisible();
  await expect(button(page, 'Share')).toBeDisabled();
  await page.getByLabel('GuessWord', { exact: true }).check();
  await page.getByLabel('A column for each variable').check();
  await setVariants(page, 2);
  await page.getByLabel('Variant', { exact: true }).selectOption('1');
  // This layout's first row holds the starting values.
  const key = (await keyInPreview(page)).slice(1);
  await button(page, 'Share').click();
  await page.getByLabel('Share which variant').selectOption('Only variant 2');

  const pupil = await anotherComputer();
  await pupil.goto(await sharedLink(page));
  await expect(button(pupil, 'Hand in')).toBeVisible();
  await expect(pupil.getByRole('link', { name: 'Projector' })).toHaveCount(0);
  const code = await answerTable(pupil, 'Pupil 1', key);
  await page.keyboard.press('Escape');
  await stage(page, 'Results').click();
  await page.getByLabel('Or paste their codes').fill(code);
  await button(page, 'Add codes').click();
  await expect(marks(page).locator('th, td')).toHaveText(['Pupil 1', '3', /^Well done/]);

  await page.goBack();
  await expect(page.getByLabel('Variants, so that')).toHaveValue('2');
  await page.setViewportSize({ width: 390, height: 844 });
  await expectNoSidewaysScroll(page);
});

test('it says so when there are too few variants @slow', async ({ page }) => {
  await visit(page, '/teach/#scenario=keeping-score');
  await page.getByLabel('Variants, so that').selectOption('4');
  await expect(page.getByText('No variants were found')).toBeVisible({ timeout: 30_000 });
  await expect(button(page, 'Share')).toBeEnabled();
});

test('each variant prints on a page of its own, apart from its key @axe', async ({ page }) => {
  await visit(page, '/teach/#scenario=letter-three-times');
  await setVariants(page, 3);
  await button(page, 'Print').click();
  await expectAccessible(page);
  expect([await pageCount(page, 'A4'), await pageCount(page, 'Letter')]).toEqual([3, 3]);
  await expect(printed(page)).toContainText([/Variant 1/, /Variant 2/, /Variant 3/]);
  await expect(printed(page).first()).not.toContainText('.a.a');

  await page.getByLabel('Answer keys').check();
  await expect(printed(page).first()).toContainText('.a.a.a');
});

test('a worksheet prints its program in a code language @slow', async ({ page }) => {
  await visit(page, '/teach/#scenario=letter-three-times');
  await button(page, 'Print').click();
  await page.getByLabel('Print the program as').selectOption('C++');
  await expect(printed(page)).toContainText(/45\s+Location = SecretWord\.find\(Letter, 0\);/);
  await expect(printed(page)).not.toContainText('ENDWHILE');
});

test('Project opens the exercise for a clicker', async ({ page }) => {
  await visit(page, '/teach/#scenario=correct-guess');
  await page.getByLabel('Watch').check();
  const opening = page.waitForEvent('popup');
  await page.getByRole('link', { name: 'Project', exact: true }).click();
  const projector = await opening;
  await expect(projector.getByRole('link', { name: 'Leave projector mode' })).toBeVisible();
  await projector.keyboard.press('PageDown');
  await expect(workbench(projector).ran).toContainText('DECLARE');
});

test('an address for a scenario that is not here says so @slow', async ({ page }) => {
  await visit(page, '/teach/#scenario=gone');
  await expect(page.getByText('That scenario is not in this browser.')).toBeVisible();
});
