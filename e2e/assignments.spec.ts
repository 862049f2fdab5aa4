import { readFileSync } from 'node:fs';
import { readAssignment } from '../content/assignments/builtIn';
import { draftAddress } from '../content/drafts';
import { unpackLink } from '../content/formats/link';
import { lessonFormat } from '../content/lessons/lesson';
import { modelLines, withLinesAdded } from '../machines/checks/assignments/modelLines';
import {
  chooseFile,
  downloaded,
  editorLines,
  expect,
  expectAccessible,
  fileMenu,
  paste,
  test,
  visit,
  workbench,
} from './support';
import { button, makeNew, stage as place, tick } from './teach/page';
import { checkAs, dropFiles, openResults } from './teach/results';

const hangman = readAssignment('hangman');
const stage = (page, id) => page.locator(`[data-stage="${id}"]`);

async function write(page, text) {
  await page.locator('.monaco-editor').click({ position: { x: 300, y: 20 } });
  await page.keyboard.press('Control+a');
  await paste(page, text);
}

test('Hangman is built from the starter, stage by stage, and played @slow @axe', async ({
  page,
}) => {
  await visit(page, '/write/#assignment=hangman');
  let source = hangman.starter;
  for (const each of hangman.stages.filter(({ isOptional }) => !isOptional)) {
    await expect(stage(page, each.id).getByRole('button', { expanded: true })).toBeVisible();
    source = withLinesAdded(source, each, modelLines(hangman, each));
    if (each.id === 'step-10') {
      await write(page, source.replace('BadGuesses + 1', 'BadGuesses + 2'));
      await expect(stage(page, each.id)).toContainText('BadGuesses became 2 but should be 1');
      await expectAccessible(page);
      await button(page, 'Show me').click();
      await expect(workbench(page).ran).toContainText('BadGuesses + 2');
      await button(page, 'Edit').click();
    }
    await write(page, source);
    await expect(stage(page, each.id)).toHaveAttribute('data-status', 'pass');
  }
  await page.reload();
  await expect(page.getByRole('status', { name: 'Result' })).toHaveText('No problems found');
  await button(page, 'Run').click();
  await workbench(page).answer(...'123456');
  await expect(page.locator('[data-board]')).toContainText('You lose.');
});

test('help is given in turn and handed in, and a link opens one’s own work, alone @slow @axe', async ({
  page,
}) => {
  const link = '/write/#assignment=hangman&alone';
  await visit(page, link);
  await expect(page.getByRole('link')).toHaveCount(0);
  await button(page, 'Hint').press('Enter');
  await expect(page.getByRole('list', { name: 'Hints' }).getByRole('listitem')).toHaveCount(1);
  await button(page, 'Another hint').press('Enter');
  await button(page, 'Give me the lines, shuffled').press('Enter');
  await page.getByRole('button', { name: /SET SecretWord/ }).press('Enter');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(stage(page, 'step-2')).toHaveAttribute('data-status', 'pass');
  await fileMenu(page, 'Download');
  const file = await downloaded(page, 'Pseudocode (.pseudo)');
  expect(file).toContain('// playtrace help step-2: 2 hints, shuffled lines');

  const draft = { text: '// A classmate', checkAs: 'hangman', isAssignment: true };
  await page.goto(draftAddress({ name: 'Theirs', draft }));
  await expect(editorLines(page)).toContainText('classmate');
  await write(page, '// A classmate, changed');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.goto(link);
  await expect(editorLines(page)).toContainText('RANDOM_WORD');
  await page.reload();
  await expect(editorLines(page)).toContainText('RANDOM_WORD');
  await expect(page.getByRole('link')).toHaveCount(0);

  await expect(await checkAsClass(page, file)).toContainText(
    /Help used: Step 2.*did well on “Step 2.*first thing to work on is “Step 3/s,
  );
  await expectAccessible(page);
});

async function keepRun(page, ...inputs) {
  for (const input of inputs) {
    await page.getByRole('textbox', { name: 'n:' }).fill(input);
    await page.keyboard.press('Enter');
  }
  await button(page, 'Keep this run').click();
}

async function checkAsClass(page, text) {
  await openResults(page);
  await dropFiles(page, [{ name: 'a.pseudo', text }]);
  return page.getByRole('row').last();
}

test('a teacher makes, shares and edits an assignment, and a student keeps their draft @slow @axe', async ({
  page,
  anotherComputer,
}) => {
  const model = 'INPUT n\nIF n > 50 THEN\n  n = 50\nENDIF\nOUTPUT "Twice:", n * 2\nOUTPUT n + 1';
  await visit(page, '/teach/');
  await makeNew(page, 'assignment');
  await page.getByLabel('Title').fill('Doubling');
  await page.getByLabel('Brief', { exact: true }).fill('Print <b>twice</b> a number, up to 100.');
  await page.getByLabel('Model answer').fill(model);
  await keepRun(page, '21');
  await expect(button(page, '42')).toHaveAttribute('aria-pressed', 'true');
  await expect(button(page, 'Twice:')).toHaveAttribute('aria-pressed', 'false');
  await button(page, '22').click();
  await expect(page.getByText('The condition on line 2 is never true')).toBeVisible();
  await page.getByRole('button', { name: /^Keep . suggested run/ }).click();
  await expect(page.getByText('Your model, reworded, passes.')).toBeVisible();
  await expect(page.getByText('is never true')).toBeHidden();
  await expectAccessible(page);
  await button(page, 'Save assignment').click();
  await button(page, 'Share').click();
  const address = page.url();
  expect(await downloaded(page, 'Download as a file')).not.toContain('INPUT');

  const student = await anotherComputer();
  const link = page.getByLabel('Link', { exact: true });
  await student.goto(await link.inputValue());
  await expect(stage(student, 'task')).toContainText('Print <b>twice</b> a number');
  await expect(student.getByRole('link')).toHaveCount(0);
  await write(student, 'INPUT x\nOUTPUT x + 2');
  await expect(stage(student, 'task')).toContainText('should print “42”');
  await expect(button(student, 'Give me the lines, shuffled')).toBeHidden();
  const work = 'INPUT x\nOUTPUT "2 times it is", MIN(x + x, 100)';
  await write(student, work);
  await expect(stage(student, 'task')).toHaveAttribute('data-status', 'pass');

  await fileMenu(student, 'Share');
  await expect(student.getByLabel('Link', { exact: true })).toHaveValue(/#draft=.*&alone$/);
  await student.keyboard.press('Escape');

  await page.keyboard.press('Escape');
  const row = await checkAsClass(page, work);
  await checkAs(page, 'Doubling');
  await expect(row).toContainText('Well done');
  await page.goto(address);
  await button(page, 'Edit').click();
  await page.getByLabel('Model answer').fill(model.replace('* 2', '* 3'));
  await button(page, 'Save assignment').click();
  await button(page, 'Share').click();
  await student.goto(await link.inputValue());
  await expect(stage(student, 'task')).toContainText('should print “63”');
  await expect(editorLines(student)).toContainText('MIN(x + x, 100)');
  await page.keyboard.press('Escape');
  await place(page, 'Results').click();
  await button(page, 'Check again').click();
  await expect(row).toContainText('should print “63”');
});

test('a lesson follows an edit to the assignment that it holds @slow', async ({ page }) => {
  const file = readFileSync('content/fixtures/assignment-v2.json', 'utf8');
  const { title } = JSON.parse(file).data;
  await visit(page, '/teach/');
  await chooseFile(page, 'mine.json', file);
  await tick(page, title, 'A miss');
  await button(page, 'Make a lesson').click();
  await page.getByLabel('Title').waitFor();
  const lesson = page.url();

  await place(page, 'Set work').click();
  await page.getByRole('link', { name: title, exact: true }).click();
  await button(page, 'Edit').click();
  await page.getByRole('textbox', { name: 'Brief', exact: true }).fill('A clearer brief.');
  await button(page, 'Save assignment').click();
  await page.goto(lesson);
  await button(page, 'Share').click();
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  const { activities } = unpackLink(lessonFormat, link.split('=')[1]);
  expect(activities[0].assignment.stages[0].brief).toBe('A clearer brief.');
});

test('a student answers what the checks cannot judge, and the teacher overrules it @axe', async ({
  page,
}) => {
  await visit(page, '/write/#assignment=hangman');
  await write(page, hangman.model.replace(/You win/, 'Yay'));
  const question = stage(page, 'step-11').getByRole('group', { name: /^Look for yourself/ });
  await expect(question).toContainText(/tell the player that they won\?Yay/);
  await expectAccessible(page);
  await question.getByRole('button', { name: 'Yes' }).press('Enter');
  await expect(page.getByRole('status', { name: 'Result' })).toContainText('teacher to confirm');
  await expect(question.getByRole('button', { name: 'Yes' })).toBeFocused();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.reload();
  await fileMenu(page, 'Download');
  const file = await downloaded(page, 'Pseudocode (.pseudo)');
  expect(file).toMatch(/playtrace look step-11: yes .*Yay/);

  const row = await checkAsClass(page, file);
  await row.getByRole('button').click();
  const asked = page.getByRole('region', { name: 'Rubric' }).locator('li[aria-current]');
  await expect(asked).toContainText(/On their word.*The student said yes.*Yay/);
  await page.keyboard.press('n');
  await expect(page.getByLabel('Total')).toHaveValue('10');
  await expect(page.getByLabel('Drafted comment')).toHaveValue(/It printed “Yay/);
});
