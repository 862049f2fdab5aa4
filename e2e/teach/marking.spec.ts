import Papa from 'papaparse';
import { preparedFrom, resultFor } from '../../app/teach/testing/results';
import { resultCode, writeResultFile } from '../../content/results/result';
import { writeExerciseFile } from '../../content/scenarios/exerciseFormat';
import { expect, expectAccessible, test } from '../support';
import { expectNoSidewaysScroll } from '../support';
import { marks } from './page';
import { button, dropFiles, exported, grid, openResults } from './results';

const prepared = preparedFrom('letter-three-times');
const lastRow = prepared.table.rows.length - 1;
const flags = (page) => page.getByRole('list', { name: 'Not counted' }).getByRole('listitem');

test('thirty dropped files are marked, and the odd ones flagged @axe', async ({ page }) => {
  const files = Array.from({ length: 30 }, (_, at) =>
    writeResultFile(
      resultFor(prepared, at ? `Pupil ${at + 1}` : '=1+1', at % 3 ? [] : [[lastRow, 0, '6']]),
    ),
  );
  await openResults(page);
  await dropFiles(page, [
    { name: 'cut.txt', text: files[5].text.slice(0, -30) },
    ...files,
    { name: 'again.txt', text: files[1].text },
    writeResultFile(resultFor(preparedFrom('a-miss'), 'Pupil 31')),
  ]);
  await expect(page.getByText('31 results marked. 31 students average 95%.')).toBeVisible();
  await expect(flags(page)).toHaveText([/Unreadable: cut.txt This file has been cut off/]);
  await expect(
    page.getByText('1 result was here already, and counts once: again.txt'),
  ).toBeVisible();
  await button(page, 'In detail').click();
  await page.getByLabel('Activity', { exact: true }).selectOption({ index: 0 });
  await expect(page.getByRole('region', { name: 'Most missed' })).toContainText(
    'Wrong or blank for 10 of 30, of whom 10 wrote 6. The answer is NOT_FOUND',
  );
  await expectAccessible(page);

  const csv = await exported(page, 'Download CSV');
  const { data } = Papa.parse(csv, { header: true, skipEmptyLines: true });
  expect(data).toHaveLength(30);
  expect(data[0]).toMatchObject({ Name: "'=1+1", Mark: '6', 'Out of': '7' });

  await marks(page).getByRole('button', { name: 'Pupil 4' }).press('Enter');
  await expect(page.getByRole('group', { name: 'Their table' })).toContainText('Wrong. 6');
  await expect(page.getByRole('table', { name: 'Answers' })).toContainText('6NOT_FOUNDWrong');
  await expectAccessible(page);
  await page.getByLabel('Total').fill('2');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Add a line to say why.')).toBeVisible();
  await page.getByLabel('Total').fill('6.5');
  await page.setViewportSize({ width: 390, height: 844 });
  await expectNoSidewaysScroll(page);
  await button(page, 'Results').click();
  await expect(marks(page).filter({ hasText: 'Pupil 4' })).toContainText('6.5');
  await expectNoSidewaysScroll(page);

  await button(page, 'Clear').click();
  await expect(marks(page)).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect(page.getByText('31 results marked')).toBeVisible();
});

test('a class’s results for two exercises share one grid @slow', async ({ page }) => {
  const files = [prepared, preparedFrom('a-miss')].flatMap((each) =>
    Array.from({ length: 30 }, (_, at) => writeResultFile(resultFor(each, `Pupil ${at + 1}`))),
  );
  await openResults(page);
  await dropFiles(page, files);
  await expect(page.getByText('60 results marked')).toBeVisible();
  await expect(grid(page)).toHaveCount(30);
});

test('an exercise set on another computer is marked once its file is added @slow', async ({
  page,
}) => {
  const custom = preparedFrom('letter-three-times', 'table', { columns: ['Location'] });
  const [result, exercise] = [
    writeResultFile(resultFor(custom, 'Pupil 1')),
    writeExerciseFile(custom.exercise),
  ];
  await openResults(page);
  await dropFiles(page, [result]);
  await expect(flags(page)).toContainText(['add the exercise’s file here']);
  await dropFiles(page, [exercise]);
  await expect(marks(page)).toContainText(['Pupil 14Well done']);
  await expect(flags(page)).toHaveCount(0);
});

test('a paste that is refused stays in the box @slow', async ({ page }) => {
  const codes = Array.from({ length: 501 }, (_, at) =>
    resultCode(resultFor(prepared, `Pupil ${at}`)),
  );
  await openResults(page);
  const box = page.getByLabel('Or paste their codes');
  for (const [text, reason] of [
    ['Hello', 'There is no result or program here'],
    [codes.join('\n'), 'That is 501 results'],
  ]) {
    await box.fill(text);
    await button(page, 'Add codes').click();
    await expect(page.getByText(reason)).toBeVisible();
    expect(await box.inputValue()).toBe(text);
  }
});
