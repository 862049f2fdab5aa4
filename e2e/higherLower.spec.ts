import { expect, expectAccessible, openRun, test } from './support';

test('a win, by keyboard alone @axe', { tag: '@main' }, async ({ page }) => {
  const bench = await openRun(page, 'higher-lower', { draws: [3] });
  async function enter(text: string, nextLine: string) {
    await page.keyboard.type(`${text}\n`);
    await expect(bench.next).toContainText(nextLine);
  }

  await enter('5', 'Upper bound');
  await enter('5', 'Lower bound');
  await expect(bench.reply).toContainText('must be less than');
  await expect(bench.value('Secret')).toHaveText('no value yet');
  for (const entry of ['abc', '2.5', '']) {
    await enter(entry, 'Lower bound');
    await expect(bench.reply).toContainText('whole number');
  }

  await enter('-10', 'Upper bound');
  await expect(bench.was('Lower')).toHaveText('was 5');
  await enter('10', 'Your guess');
  await expect(bench.value('Secret')).toHaveText('hidden');
  await enter('11', 'Your guess');
  await expect(bench.account.nth(1)).toContainText('Out of range');
  await enter('-2', 'Your guess');
  await expect(bench.path.filter({ hasText: 'too low' })).toHaveCount(1);
  await enter('7', 'Your guess');
  await expect(bench.was('Guess')).toHaveText('was -2');
  await expect(page.getByRole('img', { name: 'Still open: -1 to 6' })).toBeVisible();
  await expectAccessible(page);

  await page.keyboard.type('3\n');
  await expect(bench.ran).toContainText('UNTIL Guess = Secret');
  await expect(bench.account.nth(2)).toContainText('(here 3 = 3) was TRUE');
  await expect(bench.announcement).toContainText(
    '3 is correct! Guess is now 3. The program has finished.',
  );
});
