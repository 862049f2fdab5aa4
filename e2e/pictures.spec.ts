import { draftAddress } from '../content/drafts';
import { expect, expectAccessible, openRun, test, visit, workbench } from './support';

const HIT = { draws: ['banana'], inputs: ['z', 'a'] };
const BOATS = { inputs: ['1', 'A1', 'B2', 'C3', 'D4', 'E5'] };

async function run(page, text) {
  await visit(page, draftAddress({ name: 'Pictures', draft: { text } }));
  const bench = workbench(page);
  await bench.button('Run').click();
  await expect(page.getByText('Your program has finished')).toBeVisible();
  return bench;
}

test('a value is followed back by mouse and by keyboard, and one press returns @axe @main', async ({
  page,
}) => {
  const bench = await openRun(page, 'hangman', HIT);
  await expect(bench.row('GuessWord').locator('[data-trail]')).toHaveCount(3);
  await bench.cell('GuessWord', 3).click();
  await expect(bench.ran).toContainText('SET GuessWord[Location] = Letter');
  await expect(bench.row('SecretWord').locator('[data-pointer]')).toHaveAttribute(
    'data-index',
    '3',
  );
  await expectAccessible(page);
  await bench.button('Location 3').click();
  await expect(bench.ran).toContainText('Location + 1');
  await bench.button('Back to the game').click();
  await expect(bench.next).toContainText('INPUT');

  await bench.button('GuessWord').focus();
  for (const key of ['Tab', 'End', 'Enter']) await page.keyboard.press(key);
  await expect(bench.explanation).toContainText('GuessWord[5] came from here');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('grid', { name: 'GuessWord' })).toBeFocused();
  await expect(bench.value('GuessWord')).toHaveText('".a.a.a"');
});

test('a line is worked out in place, and its jump is drawn', async ({ page }) => {
  const bench = await openRun(page, 'hangman', HIT);
  for (let count = 0; count < 4; count++) await bench.button('Back').click();
  for (const stage of [
    'WHILE 1 < 6 AND ".a.a.a" <> SecretWord',
    'WHILE TRUE AND TRUE',
    'WHILE TRUE',
  ]) {
    await bench.button('Work it out').click();
    await expect(bench.next.locator('code')).toHaveText(stage);
  }
  await bench.button('Work it out').click();
  await expect(bench.ran.locator('[data-outcome]')).toHaveText('TRUE');
  await expect(bench.next.locator('[data-jump]')).toHaveAttribute('data-jump', 'to foot');
});

test('the far ends of a long array and a long text can be reached, and a printed line pressed @slow', async ({
  page,
}) => {
  const bench = await run(
    page,
    'DECLARE a : ARRAY[1:300] OF INTEGER\nt = ""\nFOR i = 1 TO 300\n  a[i] = i * 2\n  t = t & (i MOD 10)\nNEXT i\nOUTPUT t[0]\nx = 1',
  );
  for (const [name, last, text] of [
    ['a', 300, '600'],
    ['t', 299, '0'],
  ]) {
    await bench.button(name).focus();
    for (const key of ['Tab', 'End']) await page.keyboard.press(key);
    await expect(bench.cell(name, last)).toHaveText(text);
    await expect(bench.cell(name, last)).toBeInViewport();
  }
  await bench.console.getByText('1').click();
  await expect(bench.ran).toContainText('OUTPUT t[0]');
});

test('a value travels, unless motion is reduced, and the same marks stay', async ({ page }) => {
  const bench = await run(page, 'a = [5, 2]\nt = a[0]\na[0] = a[1]\na[1] = t');
  for (const [reducedMotion, moving] of [
    ['no-preference', ['5', '2']],
    ['reduce', []],
  ]) {
    await page.emulateMedia({ reducedMotion });
    await bench.timeline.fill('1');
    await bench.timeline.fill('2');
    const seen = await bench.button('Step').evaluate(async (step) => {
      step.click();
      await new Promise(requestAnimationFrame);
      return [...document.querySelectorAll('[data-flights] > span')].map(
        (ghost) => ghost.textContent,
      );
    });
    expect(seen).toEqual(moving);
    await expect(bench.cell('a', 0)).toHaveAttribute('data-old', '5');
    await expect(bench.cell('a', 1)).toHaveAttribute('data-use', 'read');
  }
});

for (const viewport of [
  { width: 390, height: 664 },
  { width: 360, height: 560 },
]) {
  test.describe(`at ${viewport.width} by ${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true });

    test(`all that must be pressed is in sight${viewport.width > 360 ? ' @slow' : ''}`, async ({
      page,
    }) => {
      const whole = { ratio: 0.99 };
      let bench = await openRun(page, 'higher-lower', {
        draws: [6],
        inputs: ['1', '10', '3', '11'],
      });
      await bench.button('More controls').tap();
      await expect(bench.button('Enter')).toBeInViewport(whole);
      await bench.answer('6');
      await expect(bench.button('Play again')).toBeInViewport(whole);

      bench = await openRun(page, 'battle-boats', BOATS);
      await bench.button('More controls').tap();
      await expect(page.getByRole('button', { name: /^H8/ })).toBeInViewport(whole);

      bench = await openRun(page, 'hangman', { draws: ['humpback whale'], inputs: ['a'] });
      await bench.button('More controls').tap();
      await expect(bench.button('z')).toBeInViewport(whole);
      await bench.value('Letter').tap();
      await page.locator('[data-strip]').getByRole('button').tap();
      await expect(bench.button('z')).toBeInViewport(whole);
    });
  });
}
