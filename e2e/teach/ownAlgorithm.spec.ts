import { BUBBLE_SORT, CHECK_DIGIT } from '../../app/teach/testing/algorithms';
import { chooseFile, downloaded, expect, expectAccessible, test, visit } from '../support';
import { expectNoSidewaysScroll, hydrated } from '../support';
import { answerTable, button, keyInPreview, marks, setVariants, stage, makeNew } from './page';
import { dropFiles, openResults } from './results';

const field = (page, name) => page.getByRole('dialog').getByLabel(name, { exact: true });
const sheet = (page) => page.getByRole('region', { name: 'Preview' });

async function paste(page, title, program) {
  await visit(page, '/teach/');
  await makeNew(page, 'scenario');
  await field(page, 'Title').fill(title);
  await field(page, 'Program').fill(program);
}

async function pageCount(page, format) {
  return (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;
}

test('from a pasted bubble sort to marks in the exam layout @slow @axe', async ({
  page,
  anotherComputer,
}) => {
  test.slow();
  await paste(page, 'Bubble sort', BUBBLE_SORT);
  await expect(page.getByText('Say what n and arr already hold.')).toBeVisible();
  await page.getByLabel('arr already holds').fill('5, 3, 8, 1');
  await page.getByLabel('n already holds').fill('4');
  await expect(page.getByRole('region', { name: 'The sheet so far' })).toContainText('31 marks');
  await expectAccessible(page);
  await button(page, 'Save scenario').click();

  const columns = ['Swapped', 'i', 'arr', 'Temp', '[1]', '[2]', '[3]', '[4]'];
  await expect(sheet(page).locator('thead th')).toHaveText(columns);
  await expect(sheet(page).locator('code').first()).toHaveText('REPEAT');
  await setVariants(page, 3);
  await button(page, 'Print').click();
  expect([await pageCount(page, 'A4'), await pageCount(page, 'Letter')]).toEqual([3, 3]);
  await page.keyboard.press('Escape');
  await page.getByLabel('Variant', { exact: true }).selectOption('1');
  await button(page, 'Answer key').click();
  const rows = await sheet(page).locator('tbody tr').all();
  const [start, ...key] = await Promise.all(rows.map((row) => row.locator('td').allTextContents()));
  const values = start.filter(Boolean).map(Number);
  expect(values).not.toEqual([5, 3, 8, 1]);
  const ending = [2, 3, 4, 5].map((at) => Number(key.findLast((row) => row[at])[at]));
  expect(ending).toEqual(values.toSorted((a, b) => a - b));
  await button(page, 'Share').click();
  const file = await downloaded(page, 'Download as a file');

  const pupil = await anotherComputer();
  await visit(pupil, '/s/');
  await chooseFile(pupil, 'sort.exercise.json', file);
  await button(pupil, 'Variant 2').click();
  await expect(pupil.getByText(`arr already holds [${values.join(', ')}]`)).toBeVisible();
  await expect(pupil.getByRole('heading', { level: 1 })).toHaveText('Bubble sort');
  await expect(pupil.getByRole('region', { name: 'Game' })).toHaveCount(0);
  await expectAccessible(pupil);
  // The one slip: the last time round the inner loop is left out.
  const code = await answerTable(pupil, 'Pupil 1', key.slice(0, -1));

  // A colleague marks it, with only the one file to mark against.
  const colleague = await anotherComputer();
  await openResults(colleague);
  await dropFiles(colleague, [{ name: 'sort.exercise.json', text: file }]);
  await colleague.getByLabel('Or paste their codes').fill(code);
  await button(colleague, 'Add codes').click();
  await expect(marks(colleague)).toHaveText([/^Pupil 130/]);
});

test('nothing typed is lost, and a saved program can be edited into a Find the bug @slow', async ({
  page,
}) => {
  await paste(page, 'Check digit', CHECK_DIGIT);
  await page.getByLabel('Inputs').fill('4, 7, 1, 9, 2, 5');
  await page.keyboard.press('Escape');
  await page.reload();
  await hydrated(page);
  await makeNew(page, 'scenario');
  await expect(page.getByText('Read as 6 inputs. It finishes.')).toBeVisible();
  await button(page, 'Save scenario').click();
  expect((await keyInPreview(page)).at(-1).at(-1)).toBe('9');

  await button(page, 'Edit').click();
  const program = CHECK_DIGIT.replace('MOD 11', 'MOD 10');
  await field(page, 'Program').fill(program);
  await button(page, 'Save scenario').click();
  await expect(sheet(page).locator('tbody td').last()).toHaveText('7');

  await button(page, 'Edit').click();
  await page.getByLabel('Make it a Find the bug').check();
  await expect(page.getByText('The two versions are the same.')).toBeVisible();
  await field(page, 'Version with the bug').fill(program.replace('* Count', '+ Count'));
  await expect(page.getByLabel('Symptom')).toHaveValue('It prints “9” where it should print “7”.');
  await page.getByLabel('Reason').fill('It adds each weight.');
  await page.setViewportSize({ width: 390, height: 844 });
  await expectNoSidewaysScroll(page);
  await button(page, 'Save scenario').click();
  await button(page, 'Answer key').click();
  await expect(sheet(page)).toContainText('It adds each weight.');
  await stage(page, 'Set work').click();
  await expect(page.getByRole('link', { name: 'Check digit' })).toHaveCount(2);
  await expect(page.getByRole('link', { name: 'Check digit (Find the bug)' })).toBeVisible();
  await page.getByRole('link', { name: 'Check digit', exact: true }).click();
  expect((await keyInPreview(page)).at(-1).at(-1)).toBe('7');
});

test('an edited copy keeps its start and stop, and none of the old run’s notes @slow', async ({
  page,
}) => {
  await visit(page, '/teach/#scenario=letter-three-times');
  await button(page, 'Edit a copy').click();
  await page.getByRole('textbox', { name: 'Secret' }).fill('cheese');
  await page.getByLabel('Inputs').fill('e');
  await expect(page.getByText('What was about the old run has been taken out')).toBeVisible();
  await button(page, 'Save scenario').click();
  await expect(button(page, 'Edit')).toBeVisible();
  await button(page, 'Answer key').click();
  await expect(sheet(page)).toContainText(/7 marks.*\.\.ee\.e/);
  await expect(sheet(page)).not.toContainText(/banana|1, 3/);
});

test('a search and an exercise’s settings outlast Back and a reload @slow', async ({ page }) => {
  await visit(page, '/teach/');
  const search = page.getByRole('searchbox');
  await search.pressSequentially('14');
  await page.getByRole('link', { name: 'A letter that occurs three times' }).click();
  await page.getByLabel('Predict').check();
  await setVariants(page, 2);
  await page.reload();
  await expect(page.getByLabel('Predict')).toBeChecked();
  await expect(page.getByLabel('Variants, so that')).toHaveValue('2');
  await page.goBack();
  await expect(search).toHaveValue('14');
  await page.goForward();
  await expect(page.getByLabel('Predict')).toBeChecked();
});
