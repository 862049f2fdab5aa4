import { getDocumentProxy } from 'unpdf';
import { quickOrSlow } from '../../scripts/testing/quickOrSlow';
import { expect, test, visit } from '../support';
import { button, makeNew } from './page';

/** Each page's pieces of text, with their size in points and whether they are inside its margins. */
async function printed(page, format) {
  const pdf = await getDocumentProxy(new Uint8Array(await page.pdf({ format })));
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const sheet = await pdf.getPage(number);
    const [, , width, height] = sheet.view;
    const { items } = await sheet.getTextContent();
    const pieces = items
      .filter(({ str }) => str.trim())
      .map(({ str, width: length, transform: [, , , size, x, y] }) => ({
        text: str,
        size: Math.abs(size),
        isInside: x > 30 && x + length < width - 30 && y > 30 && y < height - 30,
      }));
    pages.push({ pieces, text: pieces.map(({ text }) => text).join(' ') });
  }
  return pages;
}

/** The pages, once it is certain that they are those of the preview, and all can be read. */
async function readable(page, format) {
  await page.evaluate(() => document.fonts.ready);
  const pages = await printed(page, format);
  await expect(page.getByRole('group', { name: 'Pages' }).locator('> *')).toHaveCount(pages.length);
  const faults = pages.flatMap(({ pieces }) =>
    pieces.filter((it) => it.size < 8.95 || !it.isInside),
  );
  expect(faults).toEqual([]);
  return pages.map(({ text }) => text);
}

const sort = (count, name) => `// notation: OCR
${name} = [${Array.from({ length: count }, (_, at) => ((at * 7 + 5) % 11) * 9 + 10.5).join(', ')}]
for passNumber = 0 to ${count - 2}
  for position = 0 to ${count - 2} - passNumber
    if ${name}[position] > ${name}[position + 1] then
      temporaryValue = ${name}[position]
      ${name}[position] = ${name}[position + 1]
      ${name}[position + 1] = temporaryValue
    endif
  next position
next passNumber
print(${name})`;

for (const count of quickOrSlow([4, 10], [4, 5, 6, 7, 8, 9, 10])) {
  test(`a sort of ${count} prints every column at 9 pt or more, on A4 and Letter @axe`, async ({
    page,
  }) => {
    const name = count % 2 ? 'temperatures' : 'dailyTemperatureReadings';
    await visit(page, '/teach/');
    await makeNew(page, 'scenario');
    await page.getByRole('dialog').getByLabel('Title', { exact: true }).fill('Sort');
    await page.getByRole('dialog').getByLabel('Program', { exact: true }).fill(sort(count, name));
    await button(page, 'Save scenario').click();
    await button(page, 'Print').click();
    const cells = Array.from({ length: count }, (_, at) => `[${at}]`).join('');
    const headings = `passNumberposition${name}temporaryValueOUTPUT${cells}`;

    for (const sheet of ['Worksheet', 'Answer key']) {
      await page.getByRole('dialog').getByLabel(sheet).check();
      for (const format of ['A4', 'Letter']) {
        const pages = (await readable(page, format)).map((text) => text.replaceAll(' ', ''));
        expect(pages[0]).toContain(headings);
        expect(pages.join()).not.toContain('notation');
        if (sheet === 'Answer key') expect(pages.join()).toContain('Howtomarkit');
        else for (const text of pages) expect(text).toMatch(/nextpassNumber.*OUTPUT/);
      }
    }
  });
}

test('columns that a turned page cannot hold go on in a second table @slow', async ({ page }) => {
  const names = Array.from({ length: 20 }, (_, at) => `Number${at + 10}`);
  await visit(page, '/teach/');
  await makeNew(page, 'scenario');
  await page.getByRole('dialog').getByLabel('Title', { exact: true }).fill('Wide');
  const program = names.map((name, at) => `SET ${name} = ${at}`).join('\n');
  await page.getByRole('dialog').getByLabel('Program', { exact: true }).fill(program);
  await button(page, 'Save scenario').click();
  await button(page, 'Print').click();
  await page.getByRole('dialog').getByLabel('Answer key').check();
  const text = (await readable(page, 'Letter')).join(' ');
  expect(text.match(/Number\d+/g)).toEqual(names);
});

test('a flowchart is cut into pages, and not made smaller @slow', async ({ page }) => {
  await visit(page, '/teach/#scenario=letter-three-times');
  await button(page, 'Print').click();
  await page.getByLabel('Add the flowchart').check();
  expect((await readable(page, 'A4')).slice(1).join(' ')).toMatch(/Start.*End/);
});

test('a booklet’s pages are numbered, and each variant starts a sheet of paper', async ({
  page,
}) => {
  await visit(page, '/teach/#lesson=6');
  await page.getByLabel('Variants, so that').selectOption('2');
  await button(page, 'Print').click();
  await expect(page.getByLabel('Also print activity 3')).not.toBeChecked();
  const pages = await readable(page, 'A4');
  const second = pages.findIndex((text) => text.includes('Variant 2'));
  expect(second % 2).toBe(0);
  expect(pages[second]).toMatch(/Variant 2 · Page 1 of \d/);
  expect(pages[1]).toMatch(/Variant 1 · Page 2 of \d/);
  expect(pages.join()).not.toContain('This program has a bug');
});
