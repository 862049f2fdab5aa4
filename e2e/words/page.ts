import { downloaded, editorLines, expect, typeInEditor, visit } from '../support';

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const chooser = (page) => page.getByRole('combobox', { name: 'Word list' });
export const messages = (page) => page.getByRole('list', { name: 'Messages' });
export const listText = (page) => downloaded(page, 'Download as text');

export const expectOpen = (page, name) =>
  expect(chooser(page).locator('option:checked')).toHaveText(name);

/** Waits until the database has every edit. */
export const stored = (page) => expect(page.locator('[data-storage=saved]')).toBeVisible();

export async function openWords(page, site = '') {
  await visit(page, `${site}/words/`);
  await expect(editorLines(page)).toBeVisible();
}

export async function typeList(page, text, site = '') {
  await openWords(page, site);
  await button(page, 'New').click();
  await typeInEditor(page, text);
  await stored(page);
}
