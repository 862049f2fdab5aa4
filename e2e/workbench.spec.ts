import { expect, expectAccessible, expectNoSidewaysScroll, openRun, test } from './support';

const MID_GAME = { draws: ['banana'], inputs: ['z', 'a'] };
const BOATS_PLACED = { inputs: ['1', 'A1', 'B2', 'C3', 'D4', 'E5'] };

test('stepping explains each line and lights the character in use @axe', async ({ page }) => {
  const bench = await openRun(page, 'hangman', MID_GAME);
  await bench.button('Previous move').click();
  await expect(page.getByRole('img', { name: 'The word: blank blank blank' })).toBeVisible();
  for (let count = 0; count < 4; count++) await bench.button('Back').click();
  await bench.button('Step').click();
  await expect(bench.ran).toContainText('WHILE BadGuesses < 6');
  await expect(bench.ran).toContainText(/TRUEturn 2.*1 < 6.*→ TRUE/);
  await expect(bench.explanation).toContainText('the loop runs');

  await page.getByRole('button', { name: 'Breakpoint on line 50' }).click();
  await bench.button('Play').click();
  await expect(bench.next).toContainText('SET GuessWord[Location]');
  await page.keyboard.press('ArrowRight');
  await expect(bench.row('GuessWord').locator('[data-use=write]')).toHaveAttribute(
    'data-index',
    '1',
  );
  await expect(bench.announcement).toHaveText(
    /^Line 50: GuessWord changes .* Line 51 runs next\.$/,
  );
  await expectAccessible(page);
});

test('a different move after rewinding starts a new future, with the same secret', async ({
  page,
}) => {
  const bench = await openRun(page, 'hangman');
  await bench.button('Reveal').click();
  const secret = await bench.value('SecretWord').innerText();
  await page.keyboard.type('qxj');
  await expect(bench.value('LettersGuessed')).toHaveText('"qxj"');
  await page.keyboard.press('Shift+ArrowLeft');
  await page.keyboard.press('Shift+ArrowLeft');
  await page.keyboard.press('e');
  await expect(bench.value('LettersGuessed')).toHaveText('"qe"');
  await expect(bench.button('Next move')).toBeDisabled();
  await bench.timeline.fill('2');
  await expect(bench.value('SecretWord')).toHaveText(secret);
  await bench.button('Restart').click();
  await expect(bench.value('SecretWord')).toHaveText('hidden');
});

test('a click on a row of the trace table goes there @axe', async ({ page }) => {
  const bench = await openRun(page, 'hangman', MID_GAME);
  await bench.openView('Trace table');
  await page.getByRole('row', { name: 'Location = NOT_FOUND' }).last().click();
  await expect(bench.was('Location')).toHaveText('was 5');
  await page.getByRole('table', { name: 'Trace table' }).hover();
  await page.mouse.wheel(0, -5000);
  await expect(page.locator('[data-step="1"]')).toBeInViewport();
  await bench.button('Make wide').click();
  await expect(page.getByRole('columnheader', { name: 'BadGuesses' })).toBeVisible();
  await expectAccessible(page);
});

test('the listing follows the run, but leaves the focus and a scroll alone', async ({ page }) => {
  await page.clock.install();
  const bench = await openRun(page, 'hangman', { draws: ['banana'], speed: 'slow' });
  await page.clock.pauseAt(Date.now() + 600_000);
  await bench.button('a').click();
  await page.clock.runFor(1200 * 7);
  await expect(bench.next).toContainText('Location');
  await expect(bench.next).toBeInViewport();
  await expect(page.locator(':focus')).toHaveText('a');

  await bench.listing.hover();
  await page.mouse.wheel(0, -5000);
  await expect(bench.next).not.toBeInViewport();
  await page.clock.runFor(60_000);
  await bench.atRest();
  await expect(bench.next).not.toBeInViewport();
  await bench.button('Back').click();
  await expect(bench.next).toBeInViewport();
});

test('the running line is still in sight after the window changes size @slow', async ({ page }) => {
  const bench = await openRun(page, 'battle-boats', BOATS_PLACED);
  await page.getByRole('tab', { name: 'Trace table' }).click();
  await page.getByRole('button', { name: 'Make wide' }).click();
  await bench.button('Previous move').click();
  await bench.button('Back').click();
  await page.getByRole('button', { name: 'Make narrow' }).click();
  await expect(bench.next).toBeInViewport();
  await bench.listing.evaluate((box) => (box.scrollTop = 0));
  await page.setViewportSize({ width: 760, height: 900 });
  await expect(bench.next).toBeInViewport();
});

test('calls show as a stack, and can be stepped over, out of and folded @axe', async ({ page }) => {
  const bench = await openRun(page, 'battle-boats', BOATS_PLACED);
  const calls = page.getByRole('region', { name: 'Variables' }).getByRole('heading', { level: 3 });
  await bench.button('Step').click();
  await expect(calls).toContainText(['GetPosition', 'HumanTurn', 'PlayGame', 'NewGame', 'Main']);

  const fold = page.getByRole('button', { name: 'Lines of DisplayGrid' });
  await expect(fold).toHaveAttribute('aria-expanded', 'false');
  await fold.click();
  await expect(bench.listing).toContainText('OUTPUT Title');

  await bench.answer('H8');
  await bench.button('Step out').click();
  await expect(calls.first()).toContainText('HumanTurn');
  while (!(await bench.next.innerText()).includes('CALL Fire')) {
    await bench.button('Step over').click();
    await expect(calls.first()).toContainText('HumanTurn');
  }
  await bench.button('Step').click();
  await expect(bench.row('Shooter')).toContainText('same variable as Human');
  while (!(await bench.ran.innerText()).includes('SET Shooter.Tracker')) {
    await bench.button('Step').click();
  }
  await expect(bench.row('Human').locator('[role=gridcell][data-use=write]')).toHaveAttribute(
    'title',
    'Miss',
  );
  await expect(bench.row('Human').locator('[role=gridcell][data-use=write]')).toBeInViewport();
  await expectAccessible(page);
});

async function stopEndlessLoop(page) {
  const program = 'INPUT a\nINPUT b\nWHILE TRUE\n  OUTPUT "again"\nENDWHILE';
  const bench = await openRun(page, 'hangman', { program, inputs: ['1'] });
  await bench.answer('2');
  await bench.button('Stop').click();
  await bench.atRest();
  return bench;
}

test('an endless loop can be stopped', async ({ page }) => {
  const bench = await stopEndlessLoop(page);
  await expect(page.getByLabel('Nothing to answer now.')).toBeVisible();
  expect(Number(await bench.timeline.inputValue())).toBeLessThan(1_000_000);
});

test('played on, it ends at the step limit @slow', async ({ page }) => {
  test.slow();
  const bench = await stopEndlessLoop(page);
  await bench.button('Play').click();
  await expect(bench.explanation).toContainText('Stopped after 1,000,000 steps', {
    timeout: 240_000,
  });
  await bench.openView('Trace table');
  await expect(page.locator('[data-step="1000000"]')).toBeInViewport();
  await bench.timeline.fill('500000');
  await expect(page.locator('[data-step="500000"]')).toBeInViewport();
});

test('it works at 200% zoom and in forced colours @slow', async ({ page }) => {
  await page.setViewportSize({ width: 683, height: 325 });
  await page.emulateMedia({ forcedColors: 'active' });
  const bench = await openRun(page, 'hangman', MID_GAME);
  await bench.button('n').click();
  await bench.button('Back').click();
  await expect(bench.value('GuessWord')).toHaveText('".anana"');
  await expect(bench.next).toHaveCSS('outline-style', 'solid');
  await bench.button('Back').click();
  const ink = await bench.explanation
    .locator('p')
    .first()
    .evaluate((part) => getComputedStyle(part).color);
  const dot = bench.listing.getByRole('img', { name: 'Ran in this move:' }).first();
  await expect(dot).toHaveCSS('background-image', /gradient/);
  for (const mark of [dot, bench.next.getByRole('img')]) await expect(mark).toHaveCSS('color', ink);
  await expectNoSidewaysScroll(page);
});
