import { readFileSync } from 'node:fs';
import { readGames } from '../content/games/games';
import {
  downloaded,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  openRun,
  test,
  workbench,
} from './support';

async function openChart(page, game, start = {}) {
  const bench = await openRun(page, game, start);
  await workbench(page).openView('Flowchart');
  const chart = page.getByRole('group', { name: /^Flowchart:/ });
  await expect(chart).toBeVisible();
  return {
    bench,
    chart,
    lit: chart.locator('[data-shape][data-look=lit]'),
    shape: (name) => chart.getByRole('button', { name }),
    level: (label) => page.getByLabel('Level of detail').selectOption({ label }),
    width: async () => (await chart.locator('svg').boundingBox()).width,
    top: () => chart.evaluate((box) => box.scrollTop),
  };
}

test('the chart follows the game, and shares its selection with the listing @main @axe', async ({
  page,
}) => {
  const { bench, chart, lit, shape, level } = await openChart(page, 'hangman', {
    draws: ['banana'],
  });
  await expect(lit).toContainText('Step 9');
  await expect(lit).toBeInViewport({ ratio: 0.95 });
  await expect(shape(/^Process: Step 10/)).toHaveAttribute('data-look', 'dim');
  await expectAccessible(page);

  await level('Every statement');
  await expect(lit).toContainText('INPUT Letter');
  await bench.button('Back').click();
  await expect(lit).toContainText('OUTPUT "Word: "');
  await expect(lit).toBeInViewport({ ratio: 0.95 });
  await expect(chart.locator('[data-edge][data-look=lit]')).toHaveCount(1);

  await chart.focus();
  for (const key of ['Tab', ...Array(8).fill('ArrowDown')]) await page.keyboard.press(key);
  const focused = shape(/^Decision: Location = NOT_FOUND/);
  await expect(focused).toBeFocused();
  await expect(focused).toBeInViewport({ ratio: 0.95 });
  // By position, since Playwright's own scrolling misses part of an SVG in Firefox.
  const { x, y, width, height } = await focused.evaluate((drawn) =>
    drawn.getBoundingClientRect().toJSON(),
  );
  await page.mouse.click(x + width / 2, y + height / 2);
  await expect(bench.listing.locator('[data-line][class*=selected]')).toContainText(
    'IF Location = NOT_FOUND',
  );
  await bench.listing.getByText('Welcome to Hangman').click();
  await expect(chart.getByRole('button', { pressed: true })).toContainText('Welcome');
  await expect(chart.getByRole('button', { pressed: true })).toBeInViewport();
});

test('each procedure has a chart, shown as the run enters it or when chosen @slow', async ({
  page,
}) => {
  const { chart, lit, level } = await openChart(page, 'battle-boats', { inputs: ['1'] });
  await expect(lit).toContainText('Task 7');
  await expect(lit).toBeInViewport({ ratio: 0.95 });
  await level('Every statement');
  await expect(chart).toHaveAccessibleName('Flowchart: GetPosition');
  await page.getByLabel('Chart', { exact: true }).selectOption('Fire');
  await expect(chart).toHaveAccessibleName('Flowchart: Fire');
});

test('it pans and zooms by keyboard and by mouse', async ({ page }) => {
  const { bench, chart, level, width, top } = await openChart(page, 'hangman');
  await level('Every statement');
  const [position, before, start] = [await bench.timeline.inputValue(), await width(), await top()];
  await chart.press('ArrowUp');
  expect(await top()).toBeLessThan(start);
  await chart.press('ArrowLeft');
  await chart.press('+');
  expect(await width()).toBeGreaterThan(before);
  await chart.press('0');
  await expect(chart.getByRole('button', { name: /^Terminator: End/ })).toBeInViewport();
  await chart.press('0');
  expect(await bench.timeline.inputValue()).toBe(position);

  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await expect(chart.getByRole('button', { pressed: true })).toContainText('OUTPUT "Word: "');

  const { x, y } = await chart.boundingBox();
  const held = await top();
  await page.mouse.move(x + 200, y + 60);
  await page.mouse.down();
  await page.mouse.move(x + 200, y + 160, { steps: 4 });
  await page.mouse.up();
  expect(await top()).toBeCloseTo(held - 100, -1);
  await expect(chart.getByRole('button', { pressed: true })).toContainText('OUTPUT "Word: "');
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, 100);
  await expect.poll(width).toBeLessThan(before);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('two fingers zoom the chart and not the page @slow', async ({ page }) => {
    const { chart, width } = await openChart(page, 'hangman');
    await chart.evaluate((box) => box.scrollIntoView({ block: 'center' }));
    const [before, box] = [await width(), await chart.boundingBox()];
    const device = await page.context().newCDPSession(page);
    for (const [type, spread] of [
      ['touchStart', 30],
      ['touchMove', 50],
      ['touchMove', 70],
    ]) {
      const touchPoints = [-1, 1].map((side) => ({
        x: 195 + side * spread,
        y: box.y + box.height / 2,
      }));
      await device.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await expect.poll(width).toBeGreaterThan(before * 1.3);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    await expectNoSidewaysScroll(page);
  });
});

test('the downloads are a picture and a machine, with no secret in them', async ({ page }) => {
  const { chart, level } = await openChart(page, 'hangman', { draws: ['banana'] });
  await level('Statechart');
  await expect(chart).toContainText('[Location = NOT_FOUND]');
  const [svg, json] = [
    await downloaded(page, 'Download SVG'),
    await downloaded(page, 'Download JSON'),
  ];
  expect(svg).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg".*BadGuesses &lt; 6/s);
  const { initial, states } = JSON.parse(json);
  expect(states[initial].id).toBe('Step 1');
  await expect(chart.getByText(initial, { exact: true })).toBeAttached();
  expect(svg + json + (await chart.innerHTML())).not.toContain('banana');

  const png = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download PNG' }).click();
  const bytes = readFileSync(await (await png).path());
  expect(bytes.toString('latin1', 1, 4)).toBe('PNG');
  expect(bytes.readUInt32BE(16)).toBe(2 * Number(/ width="(\d+)"/.exec(svg)[1]));
});

for (const { id } of readGames()) {
  const tag = id === 'hangman' ? [] : '@slow';
  test(`in the real fonts, all the text of ${id} fits its shapes`, { tag }, async ({ page }) => {
    const { chart, level } = await openChart(page, id);
    const spilling = () =>
      chart.evaluate(async (box) => {
        await document.fonts.ready;
        return [...box.querySelectorAll('[data-shape] text:not([data-number])')].flatMap((text) => {
          const { x, y, width, height } = text.getBBox();
          const outline = text.parentElement.querySelector('path');
          const corners = [x, x + width].flatMap((at) =>
            [y + 4, y + height - 4].map((down) => new DOMPoint(at, down)),
          );
          return corners.every((corner) => outline.isPointInFill(corner)) ? [] : text.textContent;
        });
      });
    expect(await spilling()).toEqual([]);
    await level('Statechart');
    expect(await spilling()).toEqual([]);
    const choice = page.getByLabel('Chart', { exact: true });
    for (const name of await choice.locator('option').allTextContents()) {
      await choice.selectOption({ label: name });
      expect(await spilling()).toEqual([]);
    }
  });
}

test('the code for the chart is not fetched until it opens @slow', async ({ page }) => {
  const scripts = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response.text().catch(() => ''));
  });
  const isLoaded = async () =>
    (await Promise.all(scripts)).some((text) => text.includes('Fit the chart'));
  await openRun(page, 'hangman');
  expect(await isLoaded()).toBe(false);
  await workbench(page).openView('Flowchart');
  await expect.poll(isLoaded).toBe(true);
});
