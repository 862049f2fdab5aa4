import type { Page } from '@playwright/test';
import { openFile } from '../../content/words/reader/source';
import { workbook } from '../../content/formats/testing/workbook';
import { understand } from '../../content/words/reader/understand';
import { percentile, type Benchmark, type Figure } from './benchmark';

const rowsOf = (count: number) =>
  Array.from({ length: count }, (_, index) => [`café ${index.toString(36)}`, `Set ${index % 20}`]);

const FORMS = {
  text: (rows: string[][]) => Buffer.from(rows.map(([word]) => word).join('\n')),
  CSV: (rows: string[][]) => Buffer.from(['Word,Subject', ...rows].join('\r\n')),
  JSON: (rows: string[][]) => Buffer.from(JSON.stringify({ Mine: rows.map(([word]) => word) })),
  xlsx: (rows: string[][]) => workbook({ Mine: rows.map(([word]) => [word]) }),
};

/** The least CPU time of five tries, in milliseconds. */
async function cpuTime(work: () => Promise<unknown>) {
  const times = [];
  for (let tries = 0; tries < 5; tries++) {
    gc();
    const before = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);
  }
  return Math.min(...times);
}

function timeToRead(form: keyof typeof FORMS, count: number) {
  const bytes = FORMS[form](rowsOf(count));
  return cpuTime(async () => {
    const read = understand(await openFile(bytes)).subjects.flatMap(({ words }) => words).length;
    if (read !== count) throw new Error(`Read ${read} of ${count} entries as ${form}.`);
  });
}

async function reading(form: keyof typeof FORMS): Promise<Figure> {
  const large = await timeToRead(form, 100_000);
  const growth = large / (await timeToRead(form, 10_000));
  return {
    what: `Reading 100,000 entries from ${form}`,
    figure: `${large.toFixed(0)} ms, ${growth.toFixed(1)}× the time of 10,000`,
    aim: 'about 1 s, about 10×',
    met: large < 1500 && growth < 15,
    method: 'CPU time in Node.js, least of 5',
  };
}

async function refusing(): Promise<Figure> {
  const files = [
    FORMS.CSV(rowsOf(100_001)),
    Buffer.from('a\n'.repeat(4_900_000)),
    Buffer.from('a,'.repeat(4_900_000)),
    Buffer.from(`[${'"a",'.repeat(2_400_000)}"a"]`),
    workbook({ Big: [['a'.repeat(200_000_000)]] }),
  ];
  const times = [];
  for (const bytes of files) {
    const accepted = () => Promise.reject(new Error('A file past the limits was accepted.'));
    times.push(await cpuTime(() => openFile(bytes).then(understand).then(accepted, String)));
  }
  const slowest = Math.max(...times);
  return {
    what: 'Refusing a word list past the limits',
    figure: `${slowest.toFixed(0)} ms`,
    aim: 'under 1 s',
    met: slowest < 1000,
    method: `CPU time in Node.js; slowest of ${files.length} files, one a workbook that inflates to 200 MB`,
  };
}

/** For each key, the time from its press until the frame that shows it has been drawn. */
async function keyTimes(page: Page, count: number) {
  await page.goto('/words/');
  await page.locator('.view-lines').waitFor();
  const buffer = FORMS.CSV(rowsOf(count));
  await page.locator('input[type=file]').setInputFiles({ name: 'a.csv', mimeType: '', buffer });
  await page.getByRole('button', { name: 'Make a new list' }).click();
  await page.locator('.view-line').nth(3).click();
  const times = await page.evaluateHandle(() => {
    const times: number[] = [];
    const onKey = ({ timeStamp }: Event) =>
      requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - timeStamp)));
    addEventListener('keydown', onKey, true);
    return times;
  });
  const browser = await page.context().newCDPSession(page);
  await browser.send('Performance.enable');
  const cpuUsed = async () => {
    const { metrics } = await browser.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'ThreadTime').value * 1000;
  };
  const before = await cpuUsed();
  await page.keyboard.type('\nthe quick brown fox jumps over the lazy dog'.repeat(2), {
    delay: 80,
  });
  const each = await times.jsonValue();
  const cpu = ((await cpuUsed()) - before) / each.length;
  await page.close();
  return { slow: percentile(each, 0.95), cpu };
}

const wordLists: Benchmark = async ({ newPage }) => {
  const figures = [];
  for (const form of Object.keys(FORMS)) figures.push(await reading(form));
  figures.push(await refusing());
  const short = await keyTimes(await newPage(), 20);
  const long = await keyTimes(await newPage(), 10_000);
  figures.push({
    what: 'Key to paint in a list of 10,000 words',
    figure: `${long.slow.toFixed(0)} ms; ${long.cpu.toFixed(0)} ms of CPU, ${(long.cpu / short.cpu).toFixed(1)}× that in a list of 20`,
    aim: 'under 50 ms',
    met: long.slow < 50,
    method:
      '95th percentile of 88 keys typed in Monaco, in Chromium; mean CPU time of the page’s thread',
  });
  return figures;
};

export default wordLists;
