import { draftAddress } from '../content/drafts';
import { downloaded, expect, expectAccessible, openRun, test, visit, workbench } from './support';

async function openPython(page, game, start = {}) {
  const bench = await openRun(page, game, start);
  await page.getByRole('tab', { name: 'Code' }).click();
  const python = page.getByRole('group', { name: 'Python lines' });
  return { bench, python, lit: python.locator('[aria-current]') };
}

test('the matching line of Python is lit as the game runs @main @axe', async ({ page }) => {
  const { bench, python, lit } = await openPython(page, 'higher-lower', { draws: [6] });
  await expect(lit).toContainText('Lower = input_integer("Lower bound: ")');
  await bench.answer('1', '10');
  await expect(lit).toContainText('Guess = input_integer("Your guess: ")');
  await expect(lit).toBeInViewport();
  await bench.button('Back').click();
  await expect(lit).toContainText('print("I am thinking');
  await python.getByText('"is too low."').click();
  await expect(bench.listing.locator('[data-line][class*=selected]')).toContainText('is too low.');
  await expectAccessible(page);
});

test('Copy and Download give the whole program, and the screen shows no words', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const { bench, python } = await openPython(page, 'hangman', { draws: ['aardvark'] });
  await expect(python).toContainText('WORDS = [');
  await expect(python).not.toContainText('aardvark');
  const file = await downloaded(page, 'Download');
  expect(file).toMatch(/^ {4}while BadGuesses < 6.*^WORDS = \[\n {4}"/ms);
  await bench.button('Copy').click();
  await expect(bench.button('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(file);
});

async function runDraft(page, text) {
  await visit(page, draftAddress({ name: 'Pairs', draft: { text } }));
  await page.getByRole('button', { name: 'Run', exact: true }).click();
}

test("a student's program that Python cannot match gets the reason, and no code @slow", async ({
  page,
}) => {
  await runDraft(page, 'SET Pair = (1, 2)\nSET Pair[0] = 3\nINPUT x');
  await workbench(page).openView('Code');
  await expect(page.getByRole('tabpanel', { name: 'Code' })).toContainText(
    'cannot change part of a tuple',
  );
  await expect(page.getByRole('button', { name: 'Copy', exact: true })).toHaveCount(0);
  await page.getByRole('tab', { name: 'Flowchart' }).click();
  await expect(page.locator('[data-shape][data-look=lit]')).toContainText('INPUT x');
});

test('the language is remembered, and its line is lit @axe', async ({ page }) => {
  const { bench } = await openPython(page, 'higher-lower', { draws: [6] });
  await page.getByLabel('Language').selectOption('C++');
  const lit = page.getByRole('group', { name: 'C++ lines' }).locator('[aria-current]');
  await bench.answer('1', '10');
  await expect(lit).toContainText('Guess = inputInteger("Your guess: ");');
  await expect(lit).toBeInViewport();
  await expectAccessible(page);

  await page.getByLabel('Language').selectOption('C#');
  await visit(page, '/play/battle-boats/');
  await page.getByRole('tab', { name: 'Code' }).click();
  await expect(page.getByRole('group', { name: 'C# lines' })).toContainText('ref Player Owner');
  expect(await downloaded(page, 'Download')).toContain('static void Main()');
});

test("a teacher's link fixes the language, or leaves the view out @slow", async ({ page }) => {
  await visit(page, '/play/hangman/?code=cpp');
  await page.getByRole('tab', { name: 'Code' }).click();
  await expect(page.getByRole('group', { name: 'C++ lines' })).toContainText('SecretWord.find');
  await expect(page.getByLabel('Language')).toHaveCount(0);

  await visit(page, '/play/hangman/?code=off');
  await workbench(page).more();
  await expect(page.getByRole('tab', { name: 'Flowchart' })).toBeVisible();
  await expect(page.getByRole('tab', { name: 'Code' })).toHaveCount(0);

  await visit(page, '/write/#assignment=higher-lower&code=csharp');
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await page.getByRole('tab', { name: 'Code' }).click();
  await expect(page.getByRole('group', { name: 'C# lines' })).toContainText('// Step 1');
});
