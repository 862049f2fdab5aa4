import { readFileSync } from 'node:fs';
import { downloaded, expect, expectAccessible, test, visit } from './support';
import { editorLines, paste } from './support/editor';
import { button, makeNew, marks } from './teach/page';
import { dropFiles, openResults } from './teach/results';

function solution(file) {
  const [game, ending] = file.split('.');
  const folder = ending === 'py' ? 'python' : 'cpp';
  return readFileSync(`content/games/${game}/assignment/${folder}/model.${ending}`, 'utf8');
}
const stage = (page, id) => page.locator(`[data-stage="${id}"]`);

async function replaceProgram(page, text) {
  const typing = page.locator('.monaco-editor textarea.inputarea');
  // The editor takes no focus until it is listening.
  await expect(async () => {
    await typing.focus();
    await expect(typing).toBeFocused({ timeout: 200 });
  }).toPass();
  await page.keyboard.press('ControlOrMeta+a');
  await paste(page, text);
}

test('a C++ Hangman is shown its mistake at step 10, and then plays on the board @axe', async ({
  page,
}) => {
  await visit(page, '/write/#assignment=hangman&language=cpp');
  await expect(editorLines(page)).toContainText('using namespace std;');
  await replaceProgram(page, solution('hangman.cpp').replace('else while', 'else if'));
  await expect(stage(page, 'step-10')).toHaveAttribute('data-status', 'problems');
  await expectAccessible(page);
  await replaceProgram(page, solution('hangman.cpp'));
  await expect(stage(page, 'step-10')).toHaveAttribute('data-status', 'pass');

  await button(page, 'Run').click();
  await page.getByRole('button', { name: /^z\b/i }).click();
  await expect(page.getByText(/-1 is compared as an unsigned number/).first()).toBeVisible();
  await page.reload();
  await expect(page.getByRole('region', { name: 'C++' })).toContainText('cin >> Letter;');
  await expect(page.getByText('playtrace language')).toHaveCount(0);
  await expectAccessible(page);
});

test('pasted Python is offered its language, whose reader is fetched only then', async ({
  page,
}) => {
  const readers = [];
  page.on('response', async (response) => {
    const text = await response.text().catch(() => '');
    if (/UnboundLocalError/.test(text)) readers.push('Python');
    if (/jumps past the variable/.test(text)) readers.push('C++');
  });
  await visit(page, '/write/');
  await replaceProgram(page, 'tried = ["a"]\nsame = tried\nsame.append("b")\nprint(tried, 4 / 2)');
  await expect(button(page, 'Read it as Python')).toBeVisible();
  expect(readers).toEqual([]);
  await button(page, 'Read it as Python').click();
  await expect(page.getByRole('heading', { name: 'Your Python' })).toBeVisible();
  await button(page, 'Run').click();
  await expect(page.getByRole('group', { name: 'Console' })).toContainText("['a', 'b'] 2.0");
  expect(new Set(readers)).toEqual(new Set(['Python']));

  await button(page, 'Edit').click();
  await button(page, 'File').click();
  await button(page, 'Download').click();
  expect(await downloaded(page, 'Python (.py)')).toMatch(/4 \/ 2\)$/);
});

test('a wrong choice of language can be undone, or put right', async ({ page }) => {
  await visit(page, '/write/#assignment=hangman&language=python');
  await replaceProgram(page, 'import random\nx = input(print("Guess"))');
  await page.getByLabel('Language').selectOption('C++');
  await expect(button(page, 'Read it as Python')).toBeVisible();
  const typing = page.locator('.monaco-editor textarea.inputarea');
  await typing.focus();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(typing).toHaveAccessibleName(/Your Python/);
  await expect(typing).toBeFocused();
  await button(page, 'Run').click();
  await expect(page.getByRole('group', { name: 'Console' })).toContainText('Guess');
});

test("a teacher's pasted Python is a trace table on another computer @slow", async ({
  page,
  anotherComputer,
}) => {
  await visit(page, '/teach/');
  await makeNew(page, 'scenario');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Title', { exact: true }).fill('Halves');
  await dialog
    .getByLabel('Program', { exact: true })
    .fill('n = 20\nwhile n > 2:\n    n = n // 2\n    print(n)');
  await button(page, 'Read it as Python').click();
  await button(page, 'Save scenario').click();
  await button(page, 'Share').click();
  const link = await page.getByRole('dialog').getByRole('textbox').first().inputValue();

  const pupil = await anotherComputer();
  await pupil.goto(link);
  await expect(pupil.getByRole('region', { name: 'Python' })).toContainText('n = n // 2');
  await page.reload();
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('n = n // 2');
});

test('Results marks .cpp and .py files @slow', async ({ page }) => {
  await openResults(page);
  const note = 'playtrace assignment: higher-lower\n';
  await dropFiles(page, [
    { name: 'Ann.cpp', text: `${solution('higher-lower.cpp')}// ${note}` },
    {
      name: 'Bo.py',
      text: `${solution('higher-lower.py').replace('randint', 'randrange')}# ${note}`,
    },
  ]);
  await expect(marks(page)).toHaveText([/^Ann.*4/, /^Bo.*3/]);
});
