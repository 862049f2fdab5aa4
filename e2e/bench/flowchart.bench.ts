import type { Page } from '@playwright/test';
import { readGames } from '../../content/games/games';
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
  return [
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
