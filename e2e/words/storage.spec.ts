import { editorLines, expect, fillLocalStorage, test, typeInEditor } from '../support';
import { chooser, expectOpen, listText, openWords, stored, typeList } from './page';

test('an edit shows at once in another tab @slow', async ({ page, context }) => {
  await typeList(page, 'cat');
  const other = await context.newPage();
  await openWords(other);
  await typeInEditor(other, 'fish');
  await expect(editorLines(page)).toHaveText('catfish');
});

test('a tab that missed an edit keeps both versions, and says so @slow', async ({
  page,
  context,
}) => {
  // As when the browser has frozen a tab in the background.
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await typeList(page, 'cat');
  const other = await context.newPage();
  await openWords(other);
  await typeInEditor(other, 'fish');
  await stored(other);

  await typeInEditor(page, 'nip');
  await expect(page.getByText('was also changed in another tab')).toBeVisible();
  await expectOpen(page, 'My words (my version)');
  expect(await listText(page)).toBe('catnip');
  await chooser(page).selectOption({ label: 'My words' });
  expect(await listText(page)).toBe('catfish');
});

test('a tab killed in the middle of a write loses nothing @slow', async ({ page, context }) => {
  await typeList(page, 'cat');
  // Keeps every later transaction open, so that none can finish before the tab goes.
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      const hold = () => (this.count().onsuccess = hold);
      hold();
      return put.apply(this, args);
    };
  });
  await typeInEditor(page, 'fish');
  await expect(page.locator('[data-storage=saving]')).toBeVisible();
  await page.close();

  const next = await context.newPage();
  await openWords(next);
  expect(await listText(next)).toBe('catfish');
  await expect(chooser(next).getByRole('option')).toHaveCount(2);
});

test('full storage is explained, and what was saved is intact @slow', async ({ page }) => {
  await typeList(page, 'cat');
  await fillLocalStorage(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    };
  });
  await typeInEditor(page, 'fish');
  await expect(page.getByText('storage is full')).toBeVisible();
  await expect(page.getByText('Not saved')).toBeVisible();
  expect(await listText(page)).toBe('catfish');
  await openWords(page);
  expect(await listText(page)).toBe('cat');
});
