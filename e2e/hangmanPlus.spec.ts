import type { Page } from '@playwright/test';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  openRun,
  test,
  visit,
  workbench,
} from './support';

const GAME = 'hangman-plus';

function boardOn(page: Page) {
  const game = page.getByRole('region', { name: 'Game' });
  const letters = game.getByRole('toolbar', { name: 'Letters' });
  return {
    game,
    letters,
    word: game.getByRole('img', { name: /^The word/ }),
    gallows: game.locator('[aria-label^="Gallows with"]'),
    press: (name: string) => game.getByRole('button', { name }).click(),
    expectScore: (wins: number, losses: number) =>
      expect(game.getByText(`Wins ${wins} Losses ${losses}`)).toBeVisible(),
    async guess(text: string) {
      for (const letter of text)
        await letters.getByRole('button', { name: letter, exact: true }).click();
    },
  };
}

test('a word won in one tab shows on the board of its copy, which cannot count it again', async ({
  page,
  context,
}) => {
  const first = await openRun(page, GAME, { draws: ['ox'], inputs: ['1', '1', 'o'] });
  const tab = await context.newPage();
  await visit(tab, `/play/${GAME}/`);
  await workbench(tab).button('x').click();
  await boardOn(tab).expectScore(1, 0);
  await boardOn(page).expectScore(1, 0);
  await first.button('x').click();
  await expect(page.getByText('could count a game twice')).toBeVisible();
  await first.button('Start again').click();
  await expect(first.value('Wins')).toHaveText('1');
});

test('letter keys guess at once after the menus were answered by typing @slow', async ({
  page,
}) => {
  const bench = await openRun(page, GAME, { draws: ['cat'] });
  await page.keyboard.type('2\n1\n');
  await boardOn(page).letters.waitFor();
  await page.keyboard.type('ca');
  await expect(boardOn(page).word).toHaveAccessibleName('The word: c a blank');
  await bench.button('Show the whole console').click();
  await page.locator('[data-answer]').click();
  await page.keyboard.type('tt\n');
  await expect(bench.console).toContainText('Please type one letter.');
});

test('the score is kept between rounds and visits, until it is reset @slow @main @axe', async ({
  page,
}) => {
  test.slow();
  const bench = await openRun(page, GAME, { draws: ['Café No. 5', 'cat'] });
  const { game, word, gallows, press, guess, expectScore } = boardOn(page);
  await expectAccessible(page);
  await press('Balloons');
  await press('Food');
  await guess('ez');
  await expect(word).toHaveAccessibleName(
    'The word: blank blank blank é, space, blank blank ., space, 5',
  );
  await bench.answer('Z', '7');
  await expect(bench.reply).toContainText('Please type one letter.');
  await expect(game.getByText('5 of 6 lives left')).toBeVisible();
  await expect(gallows).toHaveCount(0);
  await expectAccessible(page);
  await guess('cafno');
  await expectScore(1, 0);
  await expectAccessible(page);

  await press('Change theme');
  await press('Gallows');
  await press('Another round');
  await press('Animals');
  await guess('zyxwvu');
  await expect(gallows).toHaveAttribute('aria-label', 'Gallows with 6 parts drawn');
  await expect(word).toHaveAccessibleName('The word: c a t');
  await expectAccessible(page);
  await page.reload();
  await expectScore(1, 1);

  const tab = await page.context().newPage();
  await visit(tab, `/play/${GAME}/#new`);
  await expect(boardOn(tab).game.getByRole('group', { name: 'Choose a theme.' })).toBeVisible();
  await boardOn(tab).expectScore(1, 1);
  await tab.close();

  await press('Reset score');
  await expectScore(1, 1);
  await press('Really reset?');
  await expectScore(0, 0);
  await bench.button('Restart').click();
  await expect(game.getByRole('group', { name: 'Choose a theme.' })).toBeVisible();
  await bench.atRest();
  await expectScore(0, 0);
});

test('a win that is rewound and played again counts once @slow', async ({ page }) => {
  const bench = await openRun(page, GAME, { inputs: ['2', '1', 'c', 'a'], draws: ['cat'] });
  const { guess, expectScore } = boardOn(page);
  for (const letters of ['t', 't', 'zt']) {
    await guess(letters);
    await expectScore(1, 0);
    await bench.button('Previous move').click();
    await expectScore(0, 0);
  }
  await bench.button('Restart').click();
  await expectScore(1, 0);
});

test('two rounds by keyboard alone, at the usual speed @slow', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await openRun(page, GAME, { draws: ['owl', 'bee'], speed: 'normal' });
  const { game, letters, expectScore } = boardOn(page);
  const choose = async (name: string) => {
    await expect(game.getByRole('button', { name })).toBeFocused();
    await page.keyboard.press('Enter');
  };
  await expect(async () => {
    await page.keyboard.press('Tab');
    await expect(game.getByRole('button', { name: 'Balloons' })).toBeFocused({ timeout: 200 });
  }).toPass({ intervals: [0] });
  await choose('Balloons');
  await choose('Animals');
  await expect(letters).toBeVisible();
  await page.keyboard.type('OWL');
  await choose('Another round');
  await choose('Animals');
  await page.keyboard.type('be');
  await expectScore(2, 0);
  await expect(workbench(page).value('SecretWord')).toHaveText('"bee"');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('a long phrase fits @axe @slow', async ({ page }) => {
    await openRun(page, GAME, { inputs: ['2', '5'], draws: ['Back to the Future, Part Three'] });
    const { letters, word } = boardOn(page);
    await letters.getByRole('button', { name: 'b' }).tap();
    await expect(word).toHaveAccessibleName(/^The word: B blank/);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
});
