import { downloaded, expect, openRun, test, visit, workbench } from './support';

test('a reload brings back the run where it was', { tag: '@main' }, async ({ page }) => {
  const bench = await openRun(page, 'hangman', { draws: ['banana'] });
  await page.keyboard.type('za');
  await expect(bench.value('GuessWord')).toHaveText('".a.a.a"');
  await bench.button('Back').click();
  const position = await bench.timeline.inputValue();
  await page.reload();
  await expect(bench.timeline).toHaveValue(position);
  await expect(bench.value('LettersGuessed')).toHaveText('"za"');
  await bench.answer('n', 'b');
  await expect(bench.game).toContainText('You win! The word was: banana');
});

test('a new tab takes up the game, and then each tab keeps its own @slow', async ({
  page,
  context,
}) => {
  const first = await openRun(page, 'hangman', { draws: ['banana'], inputs: ['z'] });
  const tab = await context.newPage();
  await visit(tab, '/play/hangman/');
  const second = workbench(tab);
  await second.answer('y');
  await expect(second.value('LettersGuessed')).toHaveText('"zy"');
  await page.reload();
  await expect(first.value('LettersGuessed')).toHaveText('"z"');
});

for (const [name, cause] of [
  ['SecurityError', 'blocks storage'],
  ['QuotaExceededError', 'storage is full'],
]) {
  test(`on a ${name}, the game plays and says that it cannot save`, async ({ page }) => {
    await page.addInitScript((name) => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Refused', name);
      };
    }, name);
    await visit(page, '/play/higher-lower/');
    const bench = workbench(page);
    await bench.answer('1', '2', '1', '2');
    await expect(bench.game).toContainText('Found it!');
    await expect(page.getByText(`${cause}, so Playtrace cannot save`)).toBeVisible();
  });
}

test('a run that cannot be read is kept and offered for download', async ({ page }) => {
  const text = '{"version":99,"data":"from the future"}';
  await visit(page, '/');
  await page.evaluate((text) => localStorage.setItem('playtrace:run:hangman', text), text);
  await visit(page, '/play/hangman/');
  const bench = workbench(page);
  expect(await downloaded(page, 'Download it')).toBe(text);
  await bench.answer('e');
  await expect(bench.value('LettersGuessed')).toHaveText('"e"');
  expect(await page.evaluate(() => localStorage['playtrace:unreadable:run:hangman'])).toBe(text);
});
