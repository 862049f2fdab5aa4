import { withNotes } from '../../machines/checks/assignments/notes';
import { dropFiles, openResults } from '../teach/results';
import type { Page } from '@playwright/test';
import { readAssignment } from '../../content/assignments/builtIn';
import { boatsFrom, solutionsOf } from '../../content/assignments/testing/solutions';
import { draftAddress } from '../../content/drafts';
import { focusEditor, visit } from '../support';
import { percentile, type Benchmark } from './benchmark';

/** Times each job from the page's message to the worker until the answer. */
function timeWorkers() {
  window.checks = [];
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (job) {
    const start = performance.now();
    if (job?.assignment)
      this.addEventListener('message', () => window.checks.push(performance.now() - start), {
        once: true,
      });
    postMessage.call(this, job);
  };
}

async function timeTyping(page: Page, checkAs: string, text: string) {
  await page.addInitScript(timeWorkers);
  await visit(page, draftAddress({ name: 'Mine', draft: { text, checkAs } }));
  await focusEditor(page);
  for (let count = 1; count <= 7; count++) {
    await page.waitForFunction((count) => window.checks.length >= count, count);
    await page.keyboard.type(' ');
  }
  const times = await page.evaluate(() => window.checks.slice(2));
  await page.close();
  return percentile(times, 0.5);
}

async function timeClass(page: Page) {
  const all = solutionsOf('battle-boats');
  const files = Array.from({ length: 30 }, (_, at) => ({
    name: `${at}.pseudo`,
    text: withNotes(all[at % all.length].source, { checkAs: 'battle-boats' }),
  }));
  await openResults(page);
  const start = performance.now();
  await dropFiles(page, files);
  await page.getByText('30 results marked.').waitFor({ timeout: 300_000 });
  const seconds = (performance.now() - start) / 1000;
  await page.close();
  return seconds;
}

const assignments: Benchmark = async ({ newPage }) => {
  const figures = [];
  for (const [what, id, text] of [
    ['a finished Hangman', 'hangman', readAssignment('hangman').model],
    ['Battle Boats as far as task 8', 'battle-boats', boatsFrom('121')],
    ['a finished Battle Boats', 'battle-boats', boatsFrom('1212121')],
  ]) {
    const ms = await timeTyping(await newPage(), id, text);
    const method = 'In the worker, after the 400 ms pause in typing; median of 5';
    figures.push({
      what: `Checking every stage of ${what}`,
      figure: `${Math.round(ms)} ms`,
      aim: 'about 300 ms',
      met: ms < 350,
      method,
    });
  }
  const seconds = await timeClass(await newPage());
  const method = 'From choosing the files to the last row, on the Teach page';
  return [
    ...figures,
    {
      what: 'Checking 30 finished Battle Boats',
      figure: `${seconds.toFixed(1)} s`,
      aim: 'about 20 s',
      met: seconds < 23,
      method,
    },
  ];
};

export default assignments;
