import { expect, expectAccessible, test, visit } from './support';

test('a wrong address gives a way home', async ({ page }) => {
  const response = await page.goto('/no/such/page');
  expect(response.status()).toBe(404);
  await expect(page.getByRole('heading', { name: 'There is no page here' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Go to the games' }).click();
  await expect(page).toHaveURL('/');
});

test('an unexpected error shows a way to recover', async ({ page, watchdog }) => {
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
