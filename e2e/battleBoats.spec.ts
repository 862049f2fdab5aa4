import type { Page } from '@playwright/test';
import {
  battleBoatsSource,
  drawsFor,
  ENEMY_FLEET,
  FLEET,
} from '../content/games/testing/battleBoats';
import {
  downloaded,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  openRun,
  test,
  visit,
  workbench,
} from './support';

const GAME = 'battle-boats';
const ROUTE = `/play/${GAME}/`;
const SAVE_KEY = `playtrace:save:${GAME}:${GAME}`;

function boardOn(page: Page) {
  const game = page.getByRole('region', { name: 'Game' });
  const square = (name: string) => game.getByRole('button', { name: new RegExp(`^${name}(,|$)`) });
  const item = (name: string) =>
    game.getByRole('group', { name: 'Menu' }).getByRole('button', { name });
  return {
    game,
    square,
    item,
    fleet: game.getByRole('img', { name: /^Your fleet/ }),
    tracker: game.getByRole('grid', { name: 'Target tracker' }),
    async pick(...names: string[]) {
      for (const name of names) await square(name).click();
    },
  };
}

/** What both grids show, once it is the player's turn. */
async function gridsOn(page: Page) {
  const { game, fleet, tracker } = boardOn(page);
  await workbench(page).atRest();
  await expect(game.getByText('Your turn')).toBeVisible();
  return [await fleet.getAttribute('aria-label'), await tracker.ariaSnapshot()];
}

const openWithFleets = (page: Page, computerShots: string[] = [], options = {}) =>
  openRun(page, GAME, {
    inputs: ['1', ...FLEET],
    draws: drawsFor([...ENEMY_FLEET, ...computerShots]),
    ...options,
  });

async function resumeInNewTab(page: Page) {
  const tab = await page.context().newPage();
  await visit(tab, ROUTE);
  await boardOn(tab).item('Resume Game').click();
  return tab;
}

test('the player wins a whole game by clicking @main @axe', async ({ page }) => {
  test.slow();
  const bench = await openRun(page, GAME, {
    draws: drawsFor([...ENEMY_FLEET, 'B2', 'F1', 'F2', 'F3', 'F4']),
  });
  const { game, item, square, pick, fleet } = boardOn(page);
  await item('Resume Game').click();
  await expect(bench.game).toContainText('There is no saved game to resume.');
  await item('Read Instructions').click();
  await expect(game.getByRole('listitem').first()).toHaveText(
    'Place 5 boats, each on its own square.',
  );
  await expectAccessible(page);

  await item('New Game').click();
  await pick('A1', 'A1');
  await expect(bench.game).toContainText('You already have a boat there.');
  await pick(...FLEET.slice(1), 'A8', 'H1');
  await expect(square('A8')).toHaveAccessibleName('A8, miss');
  await expect(square('H1')).toHaveAccessibleName('H1, hit');
  await expect(fleet).toHaveAccessibleName('Your fleet: boat at A1, C3, D4, E5; hit at B2');
  await expect(bench.game).toContainText('Computer F1');
  await pick('H1');
  await expect(bench.game).toContainText('You have already fired there.');
  await expectAccessible(page);

  await pick(...ENEMY_FLEET.slice(1));
  await expect(game.getByText('You win!')).toBeVisible();
  await expect(square('A2')).toBeDisabled();
  await expectAccessible(page);
  await item('Quit').click();
  await expect(bench.button('Play again')).toBeVisible();
});

test('the computer wins a game of typed squares, and its boats then show @slow', async ({
  page,
}) => {
  const bench = await openRun(page, GAME, { draws: drawsFor([...ENEMY_FLEET, ...FLEET]) });
  const { game, square } = boardOn(page);
  await bench.answer('1', ...FLEET, 'I9');
  await expect(bench.game).toContainText('Columns go from A to H.');
  await bench.answer('3B', ' b 4 ', 'b5', 'B6');
  await expect(square('B4')).toHaveAccessibleName('B4, miss');
  await expect(square('B7')).toHaveAccessibleName('B7');
  await bench.answer('B8');
  await expect(game.getByText('The computer wins.')).toBeVisible();
  await expect(square('B7')).toHaveAccessibleName("B7, computer's boat");
});

test('a game with real draws and animations is won with the help of Reveal @slow', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await visit(page, ROUTE);
  const { game, item, pick } = boardOn(page);
  await item('New Game').click();
  await pick(...FLEET);
  await workbench(page).button('Reveal').click();
  const spied = game.getByRole('button', { name: "computer's boat" });
  await expect(spied).toHaveCount(5);
  const names = await spied.evaluateAll((all) => all.map((each) => each.dataset.name));
  await pick(...names);
  await expect(game.getByText('You win!')).toBeVisible();
});

test("nothing on the page depends on where the computer's boats are @slow", async ({
  page,
  anotherComputer,
}) => {
  const shown = [];
  const fleets = [ENEMY_FLEET, ['C2', 'A8', 'H2', 'E4', 'D7']];
  for (const [at, tab] of [page, await anotherComputer()].entries()) {
    const bench = await openRun(tab, GAME, {
      inputs: ['1', ...FLEET],
      draws: drawsFor(fleets[at]),
    });
    // A breakpoint inside HideBoats, where its locals hold a boat's square.
    const line =
      battleBoatsSource()
        .split('\n')
        .findIndex((text) => text.includes('] = Water THEN')) + 1;
    await tab.locator(`[data-line="${line}"] [data-does="breakpoint"]`).click();
    await bench.button('Previous move').click();
    await bench.button('Next move').click();
    const pages = [];
    for (let step = 0; step < 8; step++) {
      await expect(bench.next).toHaveAttribute(
        'data-line',
        String(line + [0, 1, 2, -3, -2, -1][step % 6]),
      );
      pages.push(await tab.locator('main').textContent(), await tab.locator('main').ariaSnapshot());
      await bench.button('Step').click();
    }
    await expect(bench.value('Row')).toHaveText('hidden');
    shown.push(pages);
  }
  expect(shown[0]).toEqual(shown[1]);
});

test('a game survives a reload, and resumes after Restart and in a new tab @slow @main', async ({
  page,
}) => {
  const bench = await openWithFleets(page, ['C3']);
  await boardOn(page).pick('H1', 'A8');
  const grids = await gridsOn(page);
  expect(grids[0]).toContain('hit at');

  await page.reload();
  expect(await gridsOn(page)).toEqual(grids);
  await bench.button('Restart').click();
  await boardOn(page).item('Resume Game').click();
  expect(await gridsOn(page)).toEqual(grids);

  const tab = await resumeInNewTab(page);
  await page.close();
  expect(await gridsOn(tab)).toEqual(grids);
  await boardOn(tab).pick(...ENEMY_FLEET.slice(1));
  await expect(boardOn(tab).game.getByText('You win!')).toBeVisible();
});

test('two tabs that play on from one save warn, and then leave the whole of the later move @slow', async ({
  page,
}) => {
  await openWithFleets(page);
  const other = await resumeInNewTab(page);
  for (const [tab, name] of [
    [other, 'A7'],
    [page, 'B8'],
    [other, 'H1'],
  ] as const) {
    await tab.bringToFront();
    await gridsOn(tab);
    await boardOn(tab).square(name).press('Enter');
    if (name !== 'A7') {
      await expect(tab.getByText('Another tab has saved a newer game')).toBeVisible();
      await boardOn(tab).square(name).press('Enter');
    }
    await expect(boardOn(tab).square(name)).toHaveAccessibleName(/hit|miss/);
    await gridsOn(tab);
  }
  // Reloading replays the first tab's run, which must not write its older save again.
  await page.reload();
  await expect(boardOn(page).square('B8')).toHaveAccessibleName('B8, miss');
  expect(await gridsOn(await resumeInNewTab(page))).toEqual(await gridsOn(other));
});

test('a damaged save gets a message, and is kept for download @slow', async ({ page }) => {
  await openWithFleets(page);
  const damaged = await page.evaluate((key) => {
    localStorage.setItem(key, localStorage.getItem(key).replace('Ship', 'Miss'));
    return localStorage.getItem(key);
  }, SAVE_KEY);

  const tab = await resumeInNewTab(page);
  await expect(tab.getByText(/is damaged.* It has been kept/)).toBeVisible();
  expect(await downloaded(tab, 'Download it')).toBe(damaged);

  await boardOn(tab).item('New Game').click();
  await boardOn(tab).pick(...FLEET);
  await gridsOn(tab);
  expect(await tab.evaluate(() => Object.values(localStorage))).toContain(damaged);
});

test('a whole game by keyboard alone @slow', async ({ page }) => {
  const row = ['A2', 'B2', 'C2', 'D2', 'E2'];
  await openRun(page, GAME, { draws: drawsFor(row) });
  const { game, item, square, fleet } = boardOn(page);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const alongTheRow = ['Enter', ...Array(4).fill(['ArrowRight', 'Space']).flat()];

  await expect(async () => {
    await press('Tab');
    await expect(item('New Game')).toBeFocused({ timeout: 200 });
  }).toPass({ intervals: [0] });
  await press('Enter');
  await expect(square('A1')).toBeFocused();
  await press('ArrowUp', 'ArrowLeft', ...alongTheRow);
  await expect(fleet).toHaveAccessibleName('Your fleet: boat at A1, B1, C1, D1, E1');
  await press('ArrowDown', 'Home', ...alongTheRow);
  await expect(game.getByText('You win!')).toBeVisible();
  await press('Tab');
  await expect(item('New Game')).toBeFocused();
});

test('the board lights the square that a step reads or writes', async ({ page }) => {
  const bench = await openWithFleets(page);
  const { pick } = boardOn(page);
  const line =
    battleBoatsSource()
      .split('\n')
      .findIndex((text) => text.includes('IF Enemy.Fleet')) + 1;
  await bench.button('Lines of Fire').click();
  await page.locator(`[data-line="${line}"] [data-does="breakpoint"]`).click();
  await pick('G3');
  for (const use of ['read', 'write']) {
    await bench.button('Step').click();
    await expect(page.locator(`[data-lit="${use}"]`)).toHaveAttribute('data-name', 'G3');
  }
});

test('the board follows the constants @slow', async ({ page }) => {
  await openRun(page, GAME, {
    program: battleBoatsSource(6, 3),
    inputs: ['1'],
    draws: drawsFor(['F6', 'F5', 'F4']),
  });
  const { game, pick, tracker } = boardOn(page);
  await expect(game.getByRole('img', { name: '0 of 3 placed' })).toBeVisible();
  await pick('A1', 'A2', 'A3');
  await expect(tracker.getByRole('button')).toHaveCount(36);
  await pick('F6', 'F5', 'F4');
  await expect(game.getByText('You win!')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('squares are large enough to tap @axe @slow', async ({ page }) => {
    await openWithFleets(page);
    const { square } = boardOn(page);
    await square('H8').tap();
    await expect(square('H8')).toHaveAccessibleName('H8, hit');
    expect((await square('H8').boundingBox()).width).toBeGreaterThan(36);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
});
