import { expect, expectAccessible, openRun, test, visit, workbench } from './support';

const lit = (page) => page.locator('[data-line][data-lit]');

test('a first visit is calm, and leads to the line that decided a move @axe @main', async ({
  page,
}) => {
  const bench = workbench(page);
  await visit(page, '/play/hangman/');
  await expect(page.getByText('Press any letter')).toBeVisible();
  await expect(page.getByRole('toolbar', { name: 'Letters' })).toBeVisible();
  const apart = '[role=toolbar] *, [data-line] *, [aria-label=Values] *, form *';
  expect(
    await page.locator(`main :is(a, button, input, select):not(${apart})`).count(),
  ).toBeLessThanOrEqual(12);
  await expect(bench.console).toHaveCount(0);
  await page.keyboard.press('7');
  await bench.account.getByText(/On line 46.*took BadGuesses from 0 to 1/).click();
  await expect(lit(page)).toContainText(['IF Location = NOT_FOUND', 'SET BadGuesses']);
  await expectAccessible(page);
  await bench.button('Back to the game').click();
  await expect(bench.next).toContainText('INPUT "Your letter:"');
  await expect(bench.timeline).toHaveAttribute('aria-valuetext', 'Move 1 of 1');
  await page.reload();
  await expect(bench.account).toHaveCount(5);
});

test('a move is walked through, and its words explained, by keyboard', async ({ page }) => {
  const bench = await openRun(page, 'hangman', { draws: ['banana'], inputs: ['z'] });
  await bench.button('Walk me through it').focus();
  await page.keyboard.press('Enter');
  await expect(bench.value('BadGuesses')).toHaveText('0');
  for (let line = 0; line < 3; line++) await page.keyboard.press('Enter');
  await expect(bench.value('BadGuesses')).toHaveText('1');
  await expect(bench.announcement).toContainText('On line 46');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(bench.button('Walk me through it')).toBeFocused();

  await bench.button('Breakpoint on line 45').focus();
  for (const meaning of ['Stores a value', 'Stores the value on the right', 'the first match']) {
    await page.keyboard.press('Tab');
    await expect(page.getByRole('tooltip')).toContainText(meaning);
  }
  await page.keyboard.press('Escape');
  await expect(page.getByRole('tooltip')).toHaveCount(0);
});

test('Quiz me stops each move, and keeps a streak @axe', async ({ page }) => {
  const bench = await openRun(page, 'higher-lower', { draws: [6], inputs: ['1', '10'] });
  const quiz = page.getByRole('group', { name: 'Quiz' });
  await bench.button('Quiz me').click();
  await page.waitForLoadState('networkidle');
  for (const [guess, answer, streak] of [
    ['3', 'FALSE', 1],
    ['11', 'TRUE', 2],
    ['4', 'TRUE', 0],
  ]) {
    await bench.answer(guess);
    await expect(quiz).toContainText('Guess < Lower OR Guess > Upper');
    await bench.button(answer).click();
    await expect(quiz).toContainText(`Streak: ${streak}`);
    await expectAccessible(page);
    await bench.button('Carry on').click();
    await expect(bench.account.first()).toContainText(`You typed ${guess}`);
  }
});

test('a question survives a reload, says when it was missed, and counts once', async ({ page }) => {
  const bench = await openRun(page, 'hangman', { draws: ['banana'], inputs: ['z'] });
  const quiz = page.getByRole('group', { name: 'Quiz' });
  await bench.button('Quiz me').click();
  await bench.button('a').click();
  await expect(quiz).toContainText(/SET GuessWord\[Location\] = Letter.*Location is 1/);
  await page.reload();
  await quiz.getByRole('textbox').fill('.a....');
  await page.keyboard.press('Enter');
  await bench.button('Back').click();
  await bench.button('Step').click();
  await page.reload();
  await expect(quiz).toContainText(/Right.*Streak: 1/);

  await bench.button('Carry on').click();
  await bench.button('q').click();
  await quiz.getByRole('textbox').fill('oops');
  await page.keyboard.press('Enter');
  await expect(quiz).toContainText(/Not right. You answered oops.*Streak: 0/);
});

test('a key pressed while a question is open is never a move', async ({ page }) => {
  const bench = await openRun(page, 'hangman', { draws: ['banana'] });
  const quiz = page.getByRole('group', { name: 'Quiz' });
  await bench.button('Quiz me').click();
  await page.waitForLoadState('networkidle');
  for (const letter of ['z', 'a', 'q']) {
    await bench.button(letter).click();
    await expect(quiz.locator(':focus')).toBeVisible();
    await page.keyboard.press('1');
    await bench.button('Skip this one').click();
    await expect(bench.account.first()).toContainText(`You typed "${letter}"`);
  }
});

test('a shot shows its lines and squares, with helpers folded, and panels resize', async ({
  page,
}) => {
  const draws = [1, 1, 2, 1, 3, 1, 4, 1, 5, 1, 8, 8];
  const inputs = ['1', 'A1', 'B1', 'C1', 'D1', 'E1', 'C4'];
  const bench = await openRun(page, 'battle-boats', { draws, inputs });
  await expect(page.locator('[data-line="190"]')).toBeInViewport();
  await expect(bench.button('Lines of GetPosition')).toHaveAttribute('aria-expanded', 'false');
  const variables = page.getByRole('region', { name: 'Variables' });
  const shot = bench.row('Human').locator('[role=gridcell][data-changed]');
  await expect(shot).toHaveAccessibleName('4, 3: Miss');
  await expect(shot).toBeInViewport();
  await expect(bench.row('Entry')).toHaveCount(0);
  await bench.button('Back').click();
  await expect(bench.button('Lines of GetPosition')).toHaveAttribute('aria-expanded', 'true');

  await bench.openView('Flowchart');
  await expect(variables).toBeInViewport();
  const { width } = await bench.listing.boundingBox();
  await page.getByRole('separator', { name: 'Size of the program' }).press('ArrowRight');
  await expect.poll(async () => (await bench.listing.boundingBox()).width).toBeGreaterThan(width);
});

test('boards stay true, and the end of a game leads to its exercises', async ({ page }) => {
  let bench = await openRun(page, 'higher-lower', { inputs: ['10', '5', '1'] });
  await expect(page.getByText('Choose a range')).toBeVisible();
  await expect(page.locator('[data-answer]')).toHaveAttribute('inputmode', 'numeric');

  bench = await openRun(page, 'hangman-plus', { draws: ['a', 'secret'], inputs: ['1', '1'] });
  await bench.button('Reveal').click();
  await bench.answer('a', 'y', '1');
  await expect(bench.button('Reveal')).toHaveAttribute('aria-pressed', 'false');
  await bench.answer(...'secrt');
  await page.getByRole('link', { name: 'try the Hangman Plus exercises' }).click();
  await expect(page.getByRole('combobox', { name: 'Game' })).toHaveValue('Hangman Plus');
});

test('the wide trace table shows a long masked word whole @slow', async ({ page }) => {
  const bench = await openRun(page, 'hangman', { draws: ['antidisestablishment'], inputs: ['t'] });
  await bench.openView('Trace table');
  await bench.button('Make wide').click();
  const cells = page.getByRole('cell', { name: /\.\.t/ });
  await expect(cells.first()).toBeAttached();
  expect(
    await cells.evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).length),
  ).toBe(0);
});
