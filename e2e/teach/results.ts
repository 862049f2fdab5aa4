import type { Page } from '@playwright/test';
import { downloaded, expect, visit } from '../support';
import { button } from './page';

export { button };

export const grid = (page: Page) =>
  page.getByRole('grid', { name: 'Markbook' }).locator('tbody tr');

export const expectGrid = (page: Page, cells: string[][]) =>
  expect
    .poll(async () =>
      Promise.all((await grid(page).all()).map((row) => row.locator('th, td').allTextContents())),
    )
    .toEqual(cells);

export async function openResults(page: Page) {
  await visit(page, '/teach/#mark');
  await page.getByRole('region', { name: 'Results' }).waitFor();
}

export async function keepClass(page: Page, list: string) {
  await button(page, 'Keep a class').click();
  await page.getByLabel('Class name').fill('9B');
  await page.getByLabel('Class list').fill(list);
  await button(page, 'Keep this class').click();
}

export const dropFiles = (page: Page, files: { name: string; text: string }[]) =>
  page.getByRole('region', { name: 'Results' }).evaluate((region, files) => {
    const dataTransfer = new DataTransfer();
    for (const { name, text } of files) dataTransfer.items.add(new File([text], name));
    region.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, files);

/** Pastes outside any field. */
export const pasteText = (page: Page, text: string) =>
  page.getByRole('region', { name: 'Results' }).evaluate((region, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    region.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);

/** Answers "Which assignment?" for the programs that do not say. */
export async function checkAs(page: Page, title: string) {
  const question = page.getByRole('group', { name: 'Which assignment' });
  await question.getByLabel('Check as').selectOption(title);
  await question.getByRole('button', { name: /^Check/ }).click();
}

/** Gives the text of one of the spreadsheets under Export. */
export async function exported(page: Page, name: string) {
  await button(page, 'Export').click();
  const text = await downloaded(page, name);
  await button(page, 'Close').click();
  return text;
}
