import type { Page } from '@playwright/test';
import { readGames } from '../../content/games/games';
import { focusEditor } from '../support/editor';
import { visit } from '../support/site';
import { openRun } from '../support/workbench';
import type { Benchmark } from './benchmark';

const AIM_MS = 300;

/** From a click on the tab, or a choice in a list, to the first frame that has the new chart. */
const timeToDraw = (page: Page, choice?: { list: string; value: string }) =>
  page.evaluate(async (choice) => {
    const start = performance.now();
    if (choice) {
      const list = document.querySelector(`select[aria-label="${choice.list}"]`);
      list.value = choice.value;
      list.dispatchEvent(new Event('change', { bubbles: true }));
    } else {
      [...document.querySelectorAll('[role=tab]')]
        .find((tab) => tab.textContent === 'Flowchart')
        .click();
    }
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector('[data-shape]'));
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - start;
  }, choice);

/** The median time from a key in a shape of Battle Boats, or in its text, to the next frame. */
async function timeToType(page, view: string) {
  await visit(page, '/write/#edit=battle-boats');
  await page.getByRole('tab', { name: view }).click();
  if (view === 'Pseudocode') await focusEditor(page);
  else {
    await page.getByRole('button', { name: /^Add a shape at the start/ }).click();
    await page.keyboard.press('p');
  }
  await page.evaluate(() => {
    const times = (window.keyTimes = []);
    addEventListener(
      'keydown',
      ({ timeStamp }) =>
        requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - timeStamp))),
      true,
    );
  });
  await page.keyboard.type('Tell the player who has won', { delay: 300 });
  const times = await page.evaluate(() => window.keyTimes.toSorted((a, b) => a - b));
  await page.close();
  return times[times.length >> 1];
}

const flowchart: Benchmark = async ({ newPage }) => {
  const [openings, changes] = [[], []];
  for (const { id, title } of readGames()) {
    const page = await newPage();
    await openRun(page, id);
    openings.push({ name: title, ms: await timeToDraw(page) });
    for (const value of ['statements', 'statechart']) {
      changes.push({ name: title, ms: await timeToDraw(page, { list: 'Level of detail', value }) });
      const names = await page
        .getByLabel('Chart', { exact: true })
        .locator('option')
        .allTextContents();
      for (const name of names.slice(1)) {
        changes.push({
          name: `${title}, ${name}`,
          ms: await timeToDraw(page, { list: 'Chart', value: name }),
        });
      }
    }
    await page.close();
  }
  const slowest = (what: string, samples, method: string) => {
    const [{ name, ms }] = samples.toSorted((a, b) => b.ms - a.ms);
    return {
      what,
      figure: `${ms.toFixed(0)} ms`,
      aim: `under ${AIM_MS} ms`,
      met: ms < AIM_MS,
      method: `${method}; slowest of ${samples.length} (${name})`,
    };
  };
  const inText = await timeToType(await newPage(), 'Pseudocode');
  const inShape = await timeToType(await newPage(), 'Flowchart');
  return [
    {
      what: 'A key in a shape',
      figure: `${(inShape / inText).toFixed(1)}× a key in the text: ${inShape.toFixed(0)} ms`,
      method:
        'Key to painted frame, in a copy of Battle Boats; median of 27. The program is read again at the next pause.',
    },
    slowest(
      'Opening the flowchart',
      openings,
      'Click to painted chart in a new profile, loading its code included',
    ),
    slowest(
      'Changing to another chart',
      changes,
      'Choice to painted chart, for every procedure and level',
    ),
  ];
};

export default flowchart;
