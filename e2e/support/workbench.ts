import type { Page } from '@playwright/test';
import { STORED_RUN } from '../../app/_workbench/storedRun/storedRun';
import { readGame } from '../../content/games/games';
import type { Speed } from '../../machines/player/pacing';
import type { Run } from '../../machines/trace/run';
import { visit } from './site';

/** The parts of the workbench that tests look at and press. */
export function workbench(page: Page) {
  const row = (name: string) => page.locator(`[data-variable="${name}"]`).first();
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  async function more() {
    if ((await button('More controls').getAttribute('aria-expanded')) === 'false')
      await button('More controls').click();
  }
  return {
    more,
    /** The crossed-out value under a box. */
    was: (name: string) => row(name).locator('s'),
    cell: (name: string, index: number) =>
      row(name).locator(`[role=gridcell][data-index="${index}"]`),
    reply: page.locator('[data-reply]'),
    game: page.getByRole('region', { name: 'Game' }),
    button,
    row,
    value: (name: string) => row(name).locator('[data-value]'),
    next: page.locator('[data-line][aria-current="step"]'),
    ran: page.locator('[data-line][data-ran]'),
    path: page.locator('[data-line][data-path]'),
    listing: page.getByRole('group', { name: 'Program lines' }),
    explanation: page.getByRole('group', { name: 'Explanation' }),
    account: page.locator('[aria-label="This move"]').getByRole('listitem'),
    async openView(name: string) {
      await more();
      await page.getByRole('tab', { name }).click();
    },
    console: page.getByRole('group', { name: 'Console' }),
    timeline: page.getByRole('slider', { name: 'Timeline' }),
    announcement: page.getByRole('status', { name: 'What happened' }),
    atRest: () => button('Play').waitFor(),
    async answer(...texts: string[]) {
      for (const text of texts) {
        await page.locator('[data-answer]').fill(text);
        await page.keyboard.press('Enter');
      }
    },
  };
}

/** Someone who has every control on show. */
const PRACTISED = '{"version":1,"data":{"showsAllControls":true}}';

/** Opens a game as if this run had been left in the tab, which is how a test fixes the draws. */
export async function openRun(
  page: Page,
  game: string,
  { speed = 'instant', ...start }: Partial<Run> & { speed?: Speed } = {},
) {
  const empty = { seed: 1, inputs: [], draws: [], loads: [], savesMade: 0, replaced: [] };
  const run = { program: readGame(game).program, ...empty, ...start };
  const stored = STORED_RUN.write({ run, position: 1_000_000, speed, breakpoints: [] });
  // Storage needs a page of the site, and this is the lightest.
  await page.goto('/icon.svg');
  await page.evaluate(
    ([key, text, preferences]) => {
      sessionStorage.setItem(key, text);
      localStorage.setItem('playtrace:preferences', preferences);
    },
    [`playtrace:run:${game}`, stored, PRACTISED],
  );
  await visit(page, `/play/${game}/`);
  const bench = workbench(page);
  await bench.atRest();
  // The board loads late, and until it is there a letter goes to the answer box.
  await page.locator('[data-board]:not(:has(> :not(p)))').waitFor({ state: 'detached' });
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  await page.waitForLoadState('networkidle');
  return bench;
}
