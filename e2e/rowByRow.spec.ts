import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  test,
  visit,
  workbench,
} from './support';

const task = (page) => page.getByRole('region', { name: 'Your task' });
const feedback = (page) => page.getByRole('status', { name: 'Feedback' });
const onward = (page) => task(page).getByRole('button', { name: /^(Next|Finish)/ });

async function answer(page, text) {
  await expect(task(page).getByRole('textbox')).toBeFocused();
  await page.keyboard.type(`${text}\n`);
}

async function goOn(page) {
  await expect(onward(page)).toBeFocused();
  await page.keyboard.press('Enter');
}

test('the library leads to Row by row, where a slip gets a hint and then the true value @axe', async ({
  page,
}) => {
  await visit(page, '/scenarios/');
  await page.getByRole('link', { name: /^Start with/ }).click();
  await expect(page).toHaveURL(/\/s\/101\/#rows$/);
  await task(page).getByRole('textbox').focus();
  await answer(page, '4');
  await goOn(page);

  await answer(page, '8');
  await expect(feedback(page)).toContainText('Try again. Put the values in: 4 + 3.');
  await expect(workbench(page).value('Score')).not.toContainText('7');
  await expectAccessible(page);
  await answer(page, '9');
  await expect(feedback(page)).toContainText('Score changes from 4 to 7');
  await expect(workbench(page).value('Score')).toContainText('7');

  await page.reload();
  await onward(page).focus();
  await goOn(page);
  await answer(page, '7*2=14');
  await goOn(page);
  await answer(page, 'your score is 14');
  await goOn(page);
  await expect(task(page)).toContainText('3 out of 4');
  await expectAccessible(page);
});

test('on a phone, the harder setting asks for the next line without showing it', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await visit(page, '/s/103/#rows');
  await page.getByRole('link', { name: 'Harder' }).click();
  await expect(page.getByRole('link', { name: 'Easier' })).toBeVisible();
  await task(page).getByRole('textbox').focus();
  await answer(page, '16');
  await expect(onward(page)).toBeInViewport();
  await expect(workbench(page).value('Age')).toBeInViewport();
  await goOn(page);
  await expect(page.getByRole('region', { name: 'Pseudocode' })).not.toContainText('FALSE');
  await task(page)
    .getByRole('button', { name: /^Line 5/ })
    .click();
  await expect(feedback(page)).toContainText('Right');
  await expectNoSidewaysScroll(page);
});

test('a clicker shows each value, takes it back, and gives no mark', async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await visit(page, '/s/103/#rows&projector');
  const rows = task(page).locator('tbody tr');
  await expect(rows).toHaveCount(1);
  await page.keyboard.press('PageDown');
  await expect(rows).toHaveText(['116']);
  await page.keyboard.press('PageUp');
  await expect(rows).toHaveText(['1']);
  for (let press = 0; press < 6; press++) await page.keyboard.press('PageDown');
  await expect(rows).toHaveText(['116', '59', '7A ticket costs 9']);
  await expect(task(page)).not.toContainText('out of');
});
