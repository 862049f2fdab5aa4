import { rmSync, mkdtempSync, writeFileSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { packagePath } from '../../content/contentPath';
import { solutions } from '../../machines/checks/testing/solutions';
import { visit } from '../support/site';
import type { Benchmark } from './benchmark';

const AIM_MS = 2_000;
const AIM_RATIO = 12;
const ENDLESS =
  'INPUT a, b\nn = RANDOM(a, b)\nWHILE n > 0\n  n = n + 1\nENDWHILE\nINPUT g\nOUTPUT g = n';

/** Of every 30 files, one never ends, one is prose, 14 are correct and 14 have a mistake. */
function writeClass(size: number) {
  const folder = mkdtempSync(join(tmpdir(), 'playtrace-'));
  const all = solutions();
  const files = Array.from({ length: size }, (_, at) => {
    const { source, mutants } = all[(at >> 1) % all.length];
    const usual = at % 2 === 0 ? source : mutants[at % mutants.length].source;
    const file = join(folder, `pupil-${at + 1}.pseudo`);
    writeFileSync(file, [ENDLESS, 'Keep asking until they get it'][at % 30] ?? usual);
    return file;
  });
  return { folder, files };
}

function timeCommand(folder: string, size: number) {
  const args = ['check', folder, '--game', 'higher-lower', '--json'];
  const start = performance.now();
  const { stdout } = spawnSync(process.execPath, [packagePath('dist', 'playtrace.js'), ...args]);
  const ms = performance.now() - start;
  if (JSON.parse(String(stdout)).length !== size) throw new Error('Some files were not checked.');
  return ms;
}

async function timePage(page: Page, files: string[]) {
  await visit(page, '/teach/#mark');
  const picker = page.locator('input[type=file][multiple]:not([webkitdirectory])').last();
  await picker.waitFor({ state: 'attached' });
  await page.evaluate(() => {
    addEventListener('click', () => (window.start = performance.now()), true);
    window.longest = 0;
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries())
        window.longest = Math.max(window.longest, duration);
    }).observe({ type: 'longtask' });
  });
  await picker.setInputFiles(files);
  await page.getByLabel('Check as').selectOption('Higher/Lower');
  await page.getByRole('button', { name: 'Check them' }).click();
  await page.getByText(/results marked/).waitFor({ timeout: 300_000 });
  await page.getByText(/^Checking/).waitFor({ state: 'hidden', timeout: 300_000 });
  const timing = await page.evaluate(() => ({
    ms: performance.now() - window.start,
    longest: window.longest,
  }));
  await page.close();
  return timing;
}

const classCheck: Benchmark = async ({ newPage }) => {
  const runs = [];
  for (const size of [30, 300]) {
    const { folder, files } = writeClass(size);
    runs.push({ command: timeCommand(folder, size), ...(await timePage(await newPage(), files)) });
    rmSync(folder, { recursive: true });
  }
  const rows = (where: string, [few, many]: number[], method: string) => [
    {
      what: `Checking 30 files, ${where}`,
      figure: `${Math.round(few)} ms`,
      aim: `under ${AIM_MS} ms`,
      met: few < AIM_MS,
      method: `${method}; 14 correct, 14 with a mistake, one endless, one prose`,
    },
    {
      what: `Checking 300 files, ${where}`,
      figure: `${Math.round(many)} ms, ${(many / few).toFixed(1)} times as long`,
      aim: 'about 10 times as long, or less',
      met: many / few <= AIM_RATIO,
      method: 'The same mixture',
    },
  ];
  const { longest } = runs[1];
  return [
    ...rows(
      'command',
      runs.map(({ command }) => command),
      'The built command, start-up included',
    ),
    ...rows(
      'Teach page',
      runs.map(({ ms }) => ms),
      'From saying which assignment they answer to the last row',
    ),
    {
      what: 'Longest pause in the page while checking 300 files',
      figure: longest > 0 ? `${Math.round(longest)} ms` : 'under 50 ms',
      method: "The longest task on the page's own thread",
    },
  ];
};

export default classCheck;
