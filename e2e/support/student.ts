/** What a student does, on a page or in a frame. */

export const cell = (site, row, column) =>
  site.locator(`[data-row="${row}"][data-column="${column}"]`);

export async function fillTable(site, answers) {
  for (const [row, cells] of answers.entries()) {
    for (const [column, text] of cells.entries())
      if (text) await cell(site, row, column).fill(text);
  }
}

/** Answers "Who is working?", or gives a name to hand in under. */
export async function giveName(site, name) {
  await site
    .getByLabel(/^(Someone else\? )?Your name$/)
    .last()
    .fill(name);
  await site
    .getByLabel(/^(Someone else\? )?Your name$/)
    .last()
    .press('Enter');
}

export const studentButton = (site) => site.getByRole('button', { name: /^Who is working/ });

export async function beSomeoneElse(site, name) {
  await studentButton(site).click();
  await giveName(site, name);
}

/** Gives the code. The name is for a student who has not given one yet. */
export async function handIn(site, name?) {
  await site.getByRole('button', { name: 'Hand in' }).click();
  if (name) await giveName(site, name);
  const code = await site.getByLabel('Your code').inputValue();
  await site.getByRole('button', { name: 'Close' }).click();
  return code;
}
