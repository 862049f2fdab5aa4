import { expect, type Locator, type Page } from '@playwright/test';

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** The link to "Set work" or "Results". */
export const stage = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Teach' }).getByRole('link', { name });

export async function makeNew(page: Page, what: 'scenario' | 'assignment' | 'lesson') {
  await button(page, 'New').click();
  await button(page, `New ${what}`).click();
}

/** Ticks each title in the catalogue, in order. */
export async function tick(page: Page, ...titles: string[]) {
  for (const title of titles)
    await page.getByLabel(`Add to a lesson: ${title}`, { exact: true }).check();
}

export const marks = (page: Page) => page.getByRole('grid', { name: 'Marks' }).locator('tbody tr');

export async function setVariants(page: Page, count: number) {
  await page.getByLabel('Variants, so that').selectOption(String(count));
  await expect(page.getByText(`${count} variants, each with its own key`)).toBeVisible();
}

export const sharedLink = (page: Page) => page.getByLabel('Link', { exact: true }).inputValue();

/** In a second window of Firefox, the page does not hear `fill`. */
export async function typeInto(field: Locator, text: string) {
  await field.click();
  await field.page().keyboard.type(text);
}

/** Fills in a student's trace table and gives the code to hand in. */
export async function answerTable(page: Page, name: string, answers: string[][]) {
  for (const [row, cells] of answers.entries()) {
    for (const [column, text] of cells.entries()) {
      if (text) await typeInto(page.locator(`[data-row="${row}"][data-column="${column}"]`), text);
    }
  }
  await button(page, 'Check my table').click();
  await button(page, 'Hand in').first().click();
  await typeInto(page.getByLabel('Your name'), `${name}\n`);
  return page.getByLabel('Your code').inputValue();
}

/** The answer key in the teacher's preview, without its line numbers and starting values. */
export async function keyInPreview(page: Page) {
  await button(page, 'Answer key').click();
  const rows = page.getByRole('region', { name: 'Preview' }).locator('tbody tr');
  const numbered = await rows.filter({ hasNotText: /^Start/ }).all();
  return Promise.all(numbered.map((row) => row.locator('td').allTextContents()));
}
