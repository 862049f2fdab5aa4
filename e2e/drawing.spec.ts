import { readAssignment } from '../content/assignments/builtIn';
import { draftAddress } from '../content/drafts';
import {
  downloaded,
  editorLines,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  fileMenu,
  focusEditor,
  test,
  visit,
} from './support';
import { dropFiles, openResults } from './teach/results';

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const tab = (page, name) => page.getByRole('tab', { name });
const stage = (page, id) => page.locator(`[data-stage="${id}"]`);
const shapes = (page) => page.locator('[data-shape^=part]');

async function openChart(page, draft) {
  await visit(page, draftAddress({ name: 'Mine', draft }));
  await tab(page, 'Flowchart').click();
  await expect(button(page, /^Add a shape at the start/)).toBeVisible();
}

async function programText(page) {
  await fileMenu(page, 'Download');
  return downloaded(page, 'Pseudocode (.pseudo)');
}

/** At an arrow, `i:Age` adds an Input and types in it. Anything else is a key. */
async function draw(page, ...moves) {
  for (const move of moves) {
    const [, letter, text] = /^(\w):(.*)/.exec(move) ?? [];
    await page.keyboard.press(letter ? 'Enter' : move);
    if (!letter) continue;
    await page.keyboard.press(letter);
    await expect(page.getByRole('textbox', { name: /^Words of the shape/ })).toBeFocused();
    await page.keyboard.type(`${text}\n`);
  }
}

test('Higher/Lower is drawn from a blank chart by keyboard, passes every stage and runs @main @axe', async ({
  page,
}) => {
  await openChart(page, { text: '', checkAs: 'higher-lower', board: 'higher-lower' });
  await page.getByRole('group', { name: 'Flowchart: Main program' }).focus();
  await draw(
    page,
    'Tab',
    'r:Lower < Upper',
    'i:"Lower bound:", Lower',
    'i:"Upper bound:", Upper',
    'End',
  );
  await draw(page, 'p:Secret = RANDOM(Lower, Upper)', 'r:Guess = Secret', 'i:"Guess:", Guess');
  await draw(
    page,
    'w:Guess < Lower OR Guess > Upper',
    'o:"Out of range"',
    'i:"Guess:", Guess',
    'ArrowRight',
  );
  await draw(
    page,
    'd:Guess < Secret',
    'o:"Too low"',
    'ArrowDown',
    'd:Guess > Secret',
    'o:"Too high"',
    'ArrowDown',
    'o:"Correct!"',
  );
  await expect(page.locator('[data-stage][data-status=pass]')).toHaveCount(4);
  const inner = page
    .getByRole('list', { name: 'Repeat' })
    .getByRole('list', { name: 'No' })
    .getByRole('list', { name: 'Yes' });
  await expect(inner.getByRole('button', { name: /OUTPUT "Too high", line/ })).toBeVisible();
  await expectAccessible(page);

  await page.keyboard.press('Control+Enter');
  await expect(page.locator('[data-shape][data-look=lit]')).toContainText('INPUT Lower');
  await expect(page.locator('[data-board]')).toBeVisible();
});

test('text and chart share one Undo, and a problem shows on its shape @axe', async ({ page }) => {
  const text = 'x = 1   // mine\nprint x\n%%%';
  await openChart(page, { text });
  await expect(button(page, /%%%, line 3\. Problem: I can't run this line/)).toBeVisible();
  await button(page, /^Add a shape after print x/).click();
  await expectAccessible(page);
  await button(page, 'Process').click();
  await page.keyboard.type('Start new game');
  await expect(page.getByLabel('Plain English')).toBeChecked();
  await expectAccessible(page);

  await page.keyboard.press('Escape');
  await expect(shapes(page)).toHaveCount(3);
  await page.keyboard.press('Control+z');
  await expect(shapes(page)).toHaveCount(4);

  await tab(page, 'Pseudocode').click();
  await focusEditor(page);
  await page.keyboard.type('!');
  await expect(editorLines(page)).toContainText('<Start new game>%%%!');
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  await expect(editorLines(page)).not.toContainText('Start');
  expect(await programText(page)).toBe(text);
  await tab(page, 'Flowchart').click();
  await button(page, 'Redo').click();
  await page.reload();
  await expect(button(page, /^Process: Start new game, By hand/)).toBeVisible();
});

test('shapes are wrapped, dragged, copied and deleted, and a call opens its routine', async ({
  page,
}) => {
  await openChart(page, { text: 'OUTPUT 1\nOUTPUT 2\nCALL Hi()' });
  await button(page, /^Input or output: OUTPUT 1/).click();
  await button(page, /^Input or output: OUTPUT 2/).click({ modifiers: ['Shift'] });
  await button(page, 'Wrap').click();
  await button(page, 'For loop').click();
  await page.keyboard.press('Enter');
  await button(page, /^Input or output: OUTPUT 2/).dragTo(
    button(page, /shape at the start|^Put it at the start/),
    { steps: 4 },
  );
  await button(page, /^Loop:/).click();
  await button(page, 'Copy').click();
  await button(page, /^Put it after CALL/).click();
  await button(page, /^Subroutine: CALL Hi/).click();
  await button(page, 'Make Hi').click();
  await draw(page, 'ArrowDown', 'o:3');
  await page.getByLabel('Chart', { exact: true }).selectOption('Main program');
  await button(page, /^Loop:/)
    .first()
    .click();
  await page.keyboard.press('Delete');
  expect(await programText(page)).toBe(
    'OUTPUT 2\nCALL Hi()\nFOR i = 1 TO 10\n  OUTPUT 1\nNEXT i\n\nPROCEDURE Hi()\n  OUTPUT 3\nENDPROCEDURE',
  );
  await button(page, /^Subroutine: CALL Hi/).click();
  await button(page, 'Open Hi').click();
  await expect(shapes(page)).toHaveText([/Hi\(\)/, /OUTPUT 3/]);

  await button(page, 'Picture').click();
  expect(await downloaded(page, 'Download SVG')).toMatch(/OUTPUT 3/);
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('img', { name: /^Flowchart/ })).toHaveCount(2);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test('a small program is drawn by touch, and runs', async ({ page }) => {
    await openChart(page, { text: '' });
    async function tap(name) {
      // A second tap so soon in the same place would be taken for a slip.
      await page.waitForTimeout(400);
      await expect(button(page, name)).toBeInViewport();
      await button(page, name).tap();
    }
    for (const [place, shape, text] of [
      [/at the start/, 'Process', 'Age = 12'],
      [/after Age = 12/, 'Decision', ' > 9'],
      [/on the Yes side/, 'Output', '"Big"'],
    ]) {
      await tap(place);
      await tap(shape);
      if (shape === 'Decision') await tap('Age');
      await page.keyboard.insertText(text);
      await tap('Done');
    }
    await expectNoSidewaysScroll(page);
    await tap('Run');
    await expect(page.getByText('Big', { exact: true }).first()).toBeVisible();
  });
});

test('Battle Boats is planned and drawn before its starter shows, and the desk has both @axe', async ({
  page,
}) => {
  await visit(page, '/write/#assignment=battle-boats');
  await page.getByLabel(/^What data/).fill('Two grids each');
  await page.getByLabel(/^Which procedures/).fill('Fire');
  await stage(page, 'plan').getByRole('button', { name: 'Yes' }).click();
  await expect(page.getByText('GridSize')).toHaveCount(0);
  await expectAccessible(page);

  await button(page, /Task 1:/).click();
  await button(page, /^Add a shape at the start/).focus();
  await draw(
    page,
    'r:they quit',
    'p:Show the menu',
    'd:New game?',
    'r:someone has won',
    'p:Both fire',
    'ArrowRight',
    'ArrowDown',
  );
  await expect(stage(page, 'task-1')).toContainText('has 2 of its 4 choices');
  await draw(
    page,
    'd:Resume?',
    'p:Load the game',
    'ArrowDown',
    'd:Instructions?',
    'p:Explain the rules',
  );
  await expect(stage(page, 'task-1')).toContainText(
    /New game: Both fire\sResume: Load the game\sInstructions.*someone has won: Both fire/s,
  );

  for (const hint of ['Hint', 'Another hint']) await button(page, hint).press('Enter');
  await button(page, 'Label a finished flowchart').click();
  const { gaps } = readAssignment('battle-boats').stages[1].checks[0].hint;
  for (const [at, gap] of gaps.entries()) {
    const list = page.getByRole('dialog').getByRole('combobox').nth(at);
    await expect(list).toBeInViewport();
    await list.selectOption(gap);
  }
  await expect(page.getByText('The labels are right.')).toBeInViewport();
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  const file = await programText(page);
  await openResults(page);
  await dropFiles(page, [{ name: 'Sam Lee.pseudo', text: file }]);
  await button(page, 'Mark').click();
  await expect(page.getByText('Two grids each').first()).toBeVisible();
  await expect(page.getByText('The student said yes.')).toBeVisible();
  await expect(page.getByRole('img', { name: 'Flowchart: Main program' })).toContainText(
    'Both fire',
  );
  await tab(page, 'Flowchart').click();
  await expect(page.getByRole('img', { name: 'Flowchart: NewGame' })).toBeAttached();
  await expectAccessible(page);
});

test('a trace table is set from its flowchart alone, on the screen and on paper @axe', async ({
  page,
}) => {
  await visit(page, '/s/3/#table&flowchart');
  await page
    .getByLabel('Lower, row 3, line 8')
    .or(page.getByLabel(/^Lower, row \d+, line 8/))
    .first()
    .focus();
  await expect(
    page.getByRole('button', { pressed: true, name: /INPUT Lower, line 8/ }),
  ).toBeInViewport();
  await expect(page.getByText('ENDWHILE')).toHaveCount(0);
  await expectAccessible(page);

  await visit(page, '/teach/#scenario=a-miss');
  await page.getByLabel(/^Trace table/).check();
  await page.getByLabel('From its flowchart alone').check();
  await button(page, 'Print').click();
  const pages = page.getByRole('dialog');
  await expect(pages.getByRole('img', { name: /^Flowchart/ }).first()).toBeAttached();
  await expect(pages).not.toContainText('ENDWHILE');
});
