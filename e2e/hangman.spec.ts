import { readGame } from '../content/games/games';
import { expect, expectAccessible, openRun, test, visit, workbench } from './support';

const ASKS = 'INPUT "Your letter:"';

test('one click from the home page starts a game', { tag: '@main' }, async ({ page }) => {
  await visit(page, '/');
  await page.getByRole('link', { name: 'Play Hangman', exact: true }).click();
  const bench = workbench(page);
  await expect(bench.next).toContainText(ASKS);
  await expect(bench.value('GuessWord')).toHaveText(/^"[. ]+"$/);
  await expect(bench.value('Letter')).toHaveText('no value yet');
  await expect(page.getByText('Word list: Built-in')).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(650);
});

test('a win, by both keyboards @axe', { tag: '@main' }, async ({ page }) => {
  const bench = await openRun(page, 'hangman', { draws: ['Banana'] });
  await page.keyboard.press('A');
  await expect(bench.row('GuessWord').locator('[data-changed]')).toHaveText(['a', 'a', 'a']);
  await expect(bench.value('Location')).toHaveText('NOT_FOUND');
  await expect(bench.next).toContainText(ASKS);
  await expect(bench.path.filter({ hasText: 'SET GuessWord[Location]' })).toHaveCount(1);
  await expect(bench.path.filter({ hasText: 'BadGuesses + 1' })).toHaveCount(0);
  await expect(bench.announcement).toContainText('GuessWord is now "dot a dot a dot a"');

  await bench.button('z').click();
  await expect(bench.was('BadGuesses')).toHaveText('was 0');
  await expect(bench.path.filter({ hasText: 'BadGuesses + 1' })).toHaveCount(1);
  await expect(bench.next).toContainText(ASKS);
  await expectAccessible(page);

  await bench.answer('nb', '');
  await expect(bench.reply).toContainText('exactly one character');
  await expect(bench.value('BadGuesses')).toHaveText('1');
  await bench.answer('n');
  await expect(bench.value('GuessWord')).toHaveText('".anana"');
  await bench.answer('b');
  await expect(bench.ran).toContainText('You win!');
  await expect(bench.value('SecretWord')).toHaveText('"banana"');
  await expect(bench.next).toHaveCount(0);
  await expectAccessible(page);

  await bench.button('Play again').click();
  await expect(bench.value('LettersGuessed')).toHaveText('""');
  await expect(bench.value('SecretWord')).toHaveText('hidden');
});

test('a loss, where the same miss costs a life each time @slow', async ({ page }) => {
  const bench = await openRun(page, 'hangman', { draws: ['banana'] });
  for (const misses of [1, 2, 3, 4, 5, 6]) {
    await expect(bench.next).toContainText(ASKS);
    await page.keyboard.press('q');
    await expect(bench.value('BadGuesses')).toHaveText(String(misses));
    await expect(page.getByRole('img', { name: `Gallows with ${misses} part` })).toBeVisible();
  }
  await expect(bench.ran).toContainText('You lose.');
  await expect(bench.game).toContainText('The word was: banana');
  await bench.button('Notes').click();
  await expect(page.getByRole('dialog')).toContainText('same wrong letter twice');
});

test('the secret word is nowhere in the page until Reveal', async ({ page }) => {
  const secret = 'жюя щэ';
  const bench = await openRun(page, 'hangman', { draws: [secret], inputs: [...'aжb'] });
  expect(await page.content()).not.toMatch(/[юящэ]/);
  await bench.openView('Trace table');
  const last = Number(await bench.timeline.inputValue());
  await bench.timeline.fill('0');
  for (let position = 1; position <= last; position++) {
    await page.keyboard.press('PageDown');
    await expect(bench.timeline).toHaveValue(String(position));
    expect(await page.content(), `step ${position}`).not.toMatch(/[юящэ]/);
  }
  await bench.button('Make wide').click();
  await bench.timeline.fill('4');
  expect(await page.content()).not.toMatch(/[юящэ]/);
  await bench.button('Reveal').click();
  await expect(page.getByRole('table', { name: 'Trace table' })).toContainText(secret);
});

test('with its 6s changed to 3s, the game ends after three misses', async ({ page }) => {
  const program = readGame('hangman').program.replace(/(?<!Step )\b6\b/g, '3');
  const bench = await openRun(page, 'hangman', { program, draws: ['banana'], inputs: ['x'] });
  await page.keyboard.type('yz');
  await expect(bench.ran).toContainText('You lose.');
  await expect(bench.value('BadGuesses')).toHaveText('3');
});

test('keys typed during an animation are all taken @slow', async ({ page }) => {
  const bench = await openRun(page, 'hangman', { draws: ['banana'], speed: 'slow' });
  await page.keyboard.type('axny');
  await bench.button('Next move').click();
  await expect(bench.value('LettersGuessed')).toHaveText('"axny"');
});

test('on a phone, what a move did stays in sight beside the keys @axe', async ({ browser }) => {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true });
  const bench = await openRun(page, 'hangman', { draws: ['banana'] });
  await bench.button('n').tap();
  await expect(page.getByRole('img', { name: 'blank blank n blank n blank' })).toBeInViewport();
  await expect(page.locator('[data-strip]')).toContainText(/On line 46.*GuessWord/);
  await expect(page.locator('[data-strip]')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await page.close();
});
