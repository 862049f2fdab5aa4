import Papa from 'papaparse';
import { preparedFrom, resultFor } from '../../app/teach/testing/results';
import { writeExerciseFile } from '../../content/scenarios/exerciseFormat';
import { writeResultFile } from '../../content/scenarios/result';
import { chooseFile, downloaded, expect, expectAccessible, test, visit } from '../support';
import { expectNoSidewaysScroll } from '../support';
import { button, marks } from './page';

const prepared = preparedFrom('letter-three-times');
const lastRow = prepared.table.rows.length - 1;
const flags = (page) => page.getByRole('list', { name: 'Not counted' }).getByRole('listitem');

async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const { name, text } of files) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.getByText('Drop the class’s result files').dispatchEvent('drop', { dataTransfer });
}

test('thirty dropped files are marked, and the odd ones flagged @axe', async ({ page }) => {
  const files = Array.from({ length: 30 }, (_, at) =>
    writeResultFile(
      resultFor(prepared, at ? `Pupil ${at + 1}` : '=1+1', at % 3 ? [] : [[lastRow, 0, '6']]),
    ),
  );
  await visit(page, '/teach/#mark');
  await drop(page, [
    { name: 'cut.txt', text: files[5].text.slice(0, -30) },
    ...files,
    { name: 'again.txt', text: files[1].text },
    writeResultFile(resultFor(preparedFrom('a-miss'), 'Pupil 31')),
  ]);
  await expect(page.getByText('31 results marked, averaging 95%. 2 not counted.')).toBeVisible();
  await expect(flags(page)).toHaveText([
    /Unreadable: cut.txt This file has been cut off/,
    /Duplicate: again.txt Pupil 2’s/,
  ]);
  await expect(page.getByRole('region', { name: 'Most missed' })).toContainText(
    'Missed by 10 of 30, of whom 10 wrote 6. The answer is NOT_FOUND',
  );
  await expectAccessible(page);

  const csv = await downloaded(page, 'Download CSV');
  const { data } = Papa.parse(csv, { header: true, skipEmptyLines: true });
  expect(data).toHaveLength(30);
  expect(data[0]).toMatchObject({ Name: "'=1+1", Mark: '6', 'Out of': '7' });

  await marks(page).getByRole('button', { name: 'Pupil 4' }).press('Enter');
  await expect(page.getByRole('dialog').getByRole('row').last()).toHaveText(/6NOT_FOUNDWrong/);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await page.setViewportSize({ width: 390, height: 844 });
  await expectNoSidewaysScroll(page);

  await page.getByLabel('Exercise', { exact: true }).selectOption({ index: 1 });
  await expect(marks(page)).toHaveText([/Pupil 31/]);
  await button(page, 'Clear').click();
  await expect(marks(page)).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect(marks(page)).toHaveCount(1);
  await marks(page).getByRole('button').click();
  await button(page, 'Remove this result').click();
  await expect(marks(page)).toHaveCount(30);
});

test('a class’s results for two exercises share one grid @slow', async ({ page }) => {
  const files = [prepared, preparedFrom('a-miss')].flatMap((each) =>
    Array.from({ length: 30 }, (_, at) => writeResultFile(resultFor(each, `Pupil ${at + 1}`))),
  );
  await visit(page, '/teach/#mark');
  await drop(page, files);
  await expect(page.getByText('60 results marked')).toBeVisible();
  await expect(page.getByRole('table', { name: 'Markbook' }).locator('tbody tr')).toHaveCount(30);
});

test('an exercise set on another computer is marked once its file is added @slow', async ({
  page,
}) => {
  const custom = preparedFrom('letter-three-times', 'table', { columns: ['Location'] });
  const [result, exercise] = [
    writeResultFile(resultFor(custom, 'Pupil 1')),
    writeExerciseFile(custom.exercise),
  ];
  await visit(page, '/teach/#mark');
  await chooseFile(page, result.name, result.text);
  await expect(flags(page)).toContainText(['add the exercise’s file here']);
  await chooseFile(page, exercise.name, exercise.text);
  await expect(marks(page)).toContainText(['4 / 4']);
  await expect(flags(page)).toHaveCount(0);
});

test('the program checker and its assignment are one press away @axe', async ({ page }) => {
  await visit(page, '/teach/');
  await page.getByRole('link', { name: 'Programs' }).click();
  await expect(page.getByText('Drop a folder of programs here.')).toBeVisible();
  await button(page, 'Set the Higher/Lower assignment').click();
  await expect(page.getByLabel('Link', { exact: true })).toHaveValue(/#assignment=higher-lower/);
  await expectAccessible(page);
});
