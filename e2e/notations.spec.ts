import { draftAddress } from '../content/drafts';
import {
  editorLines,
  expect,
  expectAccessible,
  focusEditor,
  paste,
  test,
  visit,
  workbench,
} from './support';
import { checkAs, openResults } from './teach/results';

test('pasted Cambridge code is read in its notation, and a rewrite can be undone @axe', async ({
  page,
}) => {
  await visit(page, draftAddress({ name: 'Pasted', draft: { text: '' } }));
  await focusEditor(page);
  await paste(page, 'DECLARE Word : STRING\nWord ← "ab" // mine\nOUTPUT "£", Word[1]\nINPUT Word');
  const picker = page.getByRole('combobox', { name: 'Language', exact: true });
  await expect(page.getByText('This is now read as Cambridge pseudocode')).toBeVisible();
  await expect(picker).toHaveValue('Cambridge');
  await expectAccessible(page);

  for (const undo of [
    () => page.getByRole('button', { name: 'Undo' }).click(),
    () => focusEditor(page).then(() => page.keyboard.press('ControlOrMeta+z')),
  ]) {
    await picker.selectOption('OCR');
    await page.getByRole('button', { name: 'Rewrite it in OCR' }).click();
    await expect(editorLines(page)).toContainText('Word = "ab"  // mine');
    await expect(editorLines(page)).toContainText('Word.substring(0, 1)');
    await undo();
    await expect(picker).toHaveValue('Cambridge');
    await expect(editorLines(page)).toContainText('Word[1]');
  }

  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await expect(page.getByText('£a', { exact: true }).first()).toBeVisible();
  const word = page.locator('[data-variable=Word]');
  await expect(word).toContainText('"ab"');
});

test('a class is checked and replayed under one notation @slow', async ({ page, context }) => {
  // Only under AQA's rule is the subroutine's n its own, which leaves the loop endless.
  const text = 'SUBROUTINE f()\nn ← 0\nOUTPUT n\nENDSUBROUTINE\nn ← 1\nWHILE n > 0\nf()\nENDWHILE';
  await openResults(page);
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose files' }).press('Enter');
  await (
    await chooser
  ).setFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await checkAs(page, 'Any program');
  await expect(page.getByText('1 file looked like AQA pseudocode')).toBeVisible();
  await page.getByRole('button', { name: 'Use Standard notation' }).click();
  await expect(page.getByRole('gridcell', { name: 'No problems', exact: true })).toBeVisible();
  await page.getByRole('combobox', { name: 'Notation', exact: true }).selectOption('AQA');
  await expect(page.getByRole('combobox', { name: 'Notation', exact: true })).toHaveValue('AQA');

  const opened = context.waitForEvent('page');
  await page.getByRole('link', { name: 'Show me: a' }).click();
  const replay = await opened;
  await expect(workbench(replay).ran).toBeVisible();
  await expect(replay.locator('[data-variable=n]').last()).toContainText('1');
  await expect(replay.locator('[data-notation=AQA]')).toBeVisible();
});
