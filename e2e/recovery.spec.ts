import { expect, expectAccessible, openRun, test, visit, workbench } from './support';

test('a wrong address gives a way home @axe', async ({ page }) => {
  const response = await page.goto('/no/such/page');
  expect(response.status()).toBe(404);
  await expect(page.getByRole('heading', { name: 'There is no page here' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Go to the games' }).click();
  await expect(page).toHaveURL('/');
});

test('an unexpected error shows a way to recover @axe', async ({ page, watchdog }) => {
  watchdog.allow(/Out of order/);
  await visit(page, '/backup/');
  await page.evaluate(() => {
    localStorage.setItem('playtrace:note', 'kept');
    Date.prototype.toLocaleDateString = () => {
      throw new Error('Out of order');
    };
  });
  await page.locator('input[type=file]').setInputFiles('app/backup/fixtures/backup-v1.json');

  await expect(page.getByRole('heading', { name: 'This page has stopped working' })).toBeVisible();
  await page.getByText('Details for a technician').click();
  await expect(page.getByText('Error: Out of order')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Reload this page' }).click();
  await expect(page.getByRole('button', { name: 'Back up everything' })).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem('playtrace:note'))).toBe('kept');
});

const dropScripts = (page) => page.route('**/_next/**/*.js', (route) => route.abort());

test('a part that cannot be downloaded says so, and the game is not lost @slow', async ({
  page,
  watchdog,
}) => {
  watchdog.allow(/chunk/i);
  const bench = await openRun(page, 'hangman', { draws: ['cat'], inputs: ['a'] });
  await dropScripts(page);
  await workbench(page).openView('Flowchart');
  await expect(page.getByText('could not be downloaded')).toBeVisible();
  await page.unrouteAll();
  await bench.button('Reload this page').click();
  await expect(page.getByRole('img', { name: 'The word: blank a blank' })).toBeVisible();
});

test('if Monaco cannot be downloaded, there is still somewhere to type', async ({ page }) => {
  await page.route('**/_next/**/*.js', async (route) => {
    const response = await route.fetch();
    if ((await response.text()).includes('monaco-mouse-cursor-text')) await route.abort();
    else await route.fulfill({ response });
  });
  await visit(page, '/words/');
  await page.getByRole('textbox', { name: 'Words, one on each line' }).fill('cat\ncat');
  await expect(page.getByText('is a duplicate')).toBeVisible();
});
