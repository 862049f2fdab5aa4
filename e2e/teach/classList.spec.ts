import { workbook } from '../../content/formats/testing/workbook';
import { expect, expectAccessible, test } from '../support';
import { button, keepClass, openResults } from './results';

const openFile = (dialog, name, buffer) =>
  dialog
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: '', buffer: Buffer.from(buffer) });

test('a class list’s columns are marked, and can be changed @axe', async ({ page }) => {
  await openResults(page);
  await button(page, 'Keep a class').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Class name').fill('9B');
  await dialog.getByLabel('Class list').fill('One\tPupil\tF\t00123\nTwo\tPupil\tM\t00124');
  await dialog.getByLabel('Names are in').selectOption('Column 2: Pupil');
  await expect(dialog.getByRole('columnheader')).toHaveText([
    'Row',
    'Surnames',
    'First names',
    'Left out',
    'Ids',
  ]);
  await expect(dialog.getByRole('status')).toHaveText(
    '2 students to add: Pupil One (00123) · Pupil Two (00124).',
  );
  await expect(button(page, 'Keep this class')).toBeInViewport();
  await expectAccessible(page);
});

test('a workbook adds to a class, and a file that is refused loses nothing', async ({ page }) => {
  await openResults(page);
  await keepClass(page, 'Pupil One');
  await button(page, 'Edit class').click();
  const dialog = page.getByRole('dialog');
  const rows = [
    ['Name', 'ID'],
    ['One, Pupil', '001'],
    ['Two, Pupil', '002'],
  ];
  await openFile(dialog, 'year 9.xlsx', workbook({ '9A': [['Pupil Three']], '9B': rows }));
  await dialog.getByLabel('Sheet').selectOption('9B');
  await openFile(dialog, 'list.pdf', '%PDF-1.4');
  await expect(dialog.getByRole('alert')).toContainText('list.pdf: This is a PDF');
  await expect(dialog.getByRole('status')).toHaveText(
    '1 student to add: Pupil Two (002). 1 already in the class.',
  );
  await dialog.getByRole('button', { name: 'Save' }).click();
  await button(page, 'Edit class').click();
  await dialog.getByLabel('More students').fill('Pupil One\nPupil Two');
  await expect(dialog.getByRole('status')).toHaveText('0 students to add. 2 already in the class.');
});
