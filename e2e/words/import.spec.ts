import { workbook } from '../../content/formats/testing/workbook';
import { chooseFile, expect, expectAccessible, focusEditor, paste, test } from '../support';
import { button, expectOpen, listText, openWords, typeList } from './page';

const found = (page) => page.getByRole('group', { name: 'Words found' }).locator('b, span');

test('a guess is shown and corrected before anything is replaced @axe', async ({ page }) => {
  await typeList(page, 'old');
  await chooseFile(page, 'German.csv', 'eng;ger\ncat;Katze\ndog;Hund');
  await expect(found(page)).toHaveText(['eng', 'cat', 'dog']);
  await expect(page.getByRole('list', { name: 'What was assumed' })).toContainText('column 2');
  await expectAccessible(page);
  await page.getByLabel('Words are in').selectOption('Column 2: ger');
  await page.getByLabel('The first row is a header').check();
  await expect(found(page)).toHaveText(['Katze', 'Hund']);

  await button(page, 'Replace “My words”').click();
  expect(await listText(page)).toBe('Katze\nHund\n');
  await button(page, 'Undo').click();
  expect(await listText(page)).toBe('old');
});

test('a dropped workbook becomes a list with its name', async ({ page }) => {
  await openWords(page);
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'Week 3.xlsx'));
      return transfer;
    },
    [...workbook({ Pets: [['cat'], ['dog']], Trees: [['oak']] })],
  );
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  await button(page, 'Make a new list').click();
  await expectOpen(page, 'Week 3');
  expect(await listText(page)).toBe('# Pets\ncat\ndog\n\n# Trees\noak\n');
});

test('pasted cells are checked first, and plain lines go straight in @slow', async ({ page }) => {
  await typeList(page, '# Fish\n');
  await paste(page, 'cod\neel');
  await paste(page, 'Word\tTopic\r\ncat\tPets\r\n');
  await button(page, 'Add to “My words”').click();
  expect(await listText(page)).toBe('# Fish\ncod\neel\n\n# Pets\ncat\n');
});

test('lines pasted over the built-in list become a list of their own @slow', async ({ page }) => {
  await openWords(page);
  await focusEditor(page);
  await paste(page, 'cod\neel');
  await button(page, 'Make a new list').click();
  expect(await listText(page)).toBe('cod\neel\n');
});

test('a pasted title names the new list @slow', async ({ page }) => {
  await openWords(page);
  await focusEditor(page);
  await paste(page, 'Year 8 spelling\n\ncod\neel');
  await button(page, 'Make a new list').click();
  await expectOpen(page, 'Year 8 spelling');
  await expect(page.getByText('Press Play to switch the games to this list.')).toBeVisible();
});

test('what cannot be read is refused, and the old list is intact @slow', async ({ page }) => {
  await typeList(page, 'old');
  const refusal = page.getByText('Your list has not changed.');
  for (const [name, content, message] of [
    ['a.pdf', '%PDF-1.7', 'This is a PDF'],
    ['a.png', Buffer.from('89504e47', 'hex'), 'Type or paste the text instead'],
    ['a.txt', Buffer.alloc(10_000_001, 'a'), 'up to 10 MB'],
  ]) {
    await chooseFile(page, name, content);
    await expect(refusal).toContainText(message);
  }
  await openWords(page);
  expect(await listText(page)).toBe('old');
});

test('a paste past the limits is refused, and the old list is intact @slow', async ({ page }) => {
  await typeList(page, 'old');
  const refusal = page.getByText('Your list has not changed.');
  await paste(page, 'word\n', 100_002);
  await expect(refusal).toContainText('100,000 entries');
  await paste(page, 'x', 30_000_000);
  await expect(refusal).toContainText('10 MB');
  await openWords(page);
  expect(await listText(page)).toBe('old');
});

test('the largest list is kept, and one more word is refused @slow', async ({ page }) => {
  const largest = Array.from({ length: 100_000 }, (_, index) => `w${index}\n`).join('');
  await openWords(page);
  await chooseFile(page, 'all.txt', largest);
  await button(page, 'Make a new list').click();
  await focusEditor(page);
  await page.keyboard.type('x');
  await expect(page.getByText('up to 100,000 entries')).toBeVisible();
  await openWords(page);
  expect((await listText(page)) === largest).toBe(true);
});
