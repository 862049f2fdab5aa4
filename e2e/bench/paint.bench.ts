import type { Page } from '@playwright/test';
import { openRun } from '../support/workbench';
import { percentile, type Benchmark, type Figure } from './benchmark';

const SQUARES = [...'12345678'].flatMap((row) => [...'ABCDEFGH'].map((column) => column + row));
/** The computer hides its boats on the last row, and its shots take the squares in order. */
const LATE_GAME = {
  inputs: ['1', ...SQUARES.slice(-5), ...SQUARES.slice(0, 35)],
  draws: [...SQUARES.slice(-5), ...SQUARES].flatMap(([column, row]) => [
    Number(row),
    'ABCDEFGH'.indexOf(column) + 1,
  ]),
};

const METHOD =
  'From the key press to the end of the frame that shows it, less the idle wait for that frame';

/** Times every press of these keys. The results gather in `window.paints`. */
function timeKeys(keys: string[]) {
  window.paints = [];
  const afterThisTask = (work: () => void) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = work;
    port2.postMessage(0);
  };
  const timePress = ({ key }: KeyboardEvent) => {
    if (!keys.includes(key)) return;
    const pressed = performance.now();
    // Added now, so that it is the last listener. A task would not do: Chromium paints first.
    let handled = Infinity;
    for (const type of ['keydown', 'keypress', 'submit']) {
      addEventListener(type, () => (handled = performance.now()), { once: true });
    }
    requestAnimationFrame(() => {
      const idle = Math.max(performance.now() - handled, 0);
      afterThisTask(() => window.paints.push(performance.now() - pressed - idle));
    });
  };
  addEventListener('keydown', timePress, { capture: true });
}

async function press(page: Page, key: string) {
  const count = await page.evaluate(() => window.paints.length);
  await page.keyboard.press(key);
  await page.waitForFunction((count) => window.paints.length > count, count);
}

async function slow(page: Page, rate: number) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate });
}

const takePaints = (page: Page): Promise<number[]> => page.evaluate(() => window.paints.splice(0));

async function playHangman(page: Page) {
  await openRun(page, 'hangman', {
    draws: ['the quick brown fox jumps over a lazy dog'],
    speed: 'normal',
  });
  const letters = [...'abcdefghijklmnopqrstuvwxy'];
  await page.evaluate(timeKeys, letters);
  for (const letter of [...letters, ...letters]) await press(page, letter);
  return takePaints(page);
}

async function playBoats(page: Page, rate: number) {
  const bench = await openRun(page, 'battle-boats', { ...LATE_GAME, speed: 'normal' });
  await page.evaluate(timeKeys, ['Enter', 'PageDown']);
  await slow(page, rate);
  for (const square of SQUARES.slice(35, 55)) {
    await page.locator('[data-answer]').fill(square);
    await press(page, 'Enter');
    await bench.atRest();
  }
  const moves = await takePaints(page);
  await bench.button('Previous move').click();
  await bench.openView('Trace table');
  await page.getByRole('table', { name: /Trace table/ }).waitFor();
  for (let step = 0; step < 100; step++) await press(page, 'PageDown');
  return { moves, steps: await takePaints(page) };
}

/** The least that a step shows: the marks move a line on, and one text changes in each panel. */
function stepByHand() {
  const lines = [...document.querySelectorAll('[data-line]')];
  const first = lines.findIndex((line) => line.ariaCurrent) - 4;
  const texts = [
    '[aria-label=Game] p',
    '[aria-label=Values] li',
    '[data-when=now]',
    '[aria-label=Timeline] + span',
    '[aria-label="What happened"]',
  ].map((part) =>
    document.createTreeWalker(document.querySelector(part), NodeFilter.SHOW_TEXT).nextNode(),
  );
  let count = 0;
  addEventListener('keydown', () => {
    count++;
    ['path', 'ran', 'next'].forEach((mark, at) => {
      const line = lines[first + ((count + at) % 8)];
      line.toggleAttribute('data-ran', mark === 'ran');
      line.ariaCurrent = mark === 'next' ? 'step' : null;
      line.querySelector('[class*=marker]').setAttribute('data-mark', mark);
    });
    for (const text of texts) text.nodeValue = String(count);
  });
}

/** What the browser alone takes on this computer, to set the other figures against. */
async function editByHand(page: Page, rate: number) {
  const bench = await openRun(page, 'battle-boats', LATE_GAME);
  await bench.button('Back').click();
  await bench.openView('Trace table');
  await page.locator('[data-when=now]').waitFor();
  await page.evaluate(stepByHand);
  await page.evaluate(timeKeys, ['F2']);
  await slow(page, rate);
  for (let step = 0; step < 100; step++) await press(page, 'F2');
  return takePaints(page);
}

async function stopEndlessLoop(page: Page) {
  const program = 'INPUT a\nINPUT b\nWHILE TRUE\n  SET b = b + 1\n  OUTPUT "Line", b\nENDWHILE';
  const bench = await openRun(page, 'hangman', { program, inputs: ['1'] });
  await bench.answer('2');
  const waits = [];
  for (let round = 0; round < 10; round++) {
    const { x, y } = await bench.button('Stop').boundingBox();
    await page.mouse.move(x + 10, y + 10);
    await page.evaluate(() => {
      window.stopped = new Promise((done) => {
        const paint = ({ timeStamp }) =>
          requestAnimationFrame(() => setTimeout(() => done(performance.now() - timeStamp)));
        addEventListener('click', paint, { once: true });
      });
    });
    await page.mouse.click(x + 10, y + 10);
    waits.push(await page.evaluate(() => window.stopped));
    await bench.button('Play').click();
  }
  return waits;
}

function figure(
  what: string,
  samples: number[],
  method: string,
  aim?: { floor: number[]; times: number },
): Figure {
  const [median, most] = [0.5, 0.95].map((share) => percentile(samples, share));
  const ratio = aim && most / percentile(aim.floor, 0.95);
  return {
    what,
    figure: `${aim ? `${ratio.toFixed(1)}× the floor: ` : ''}95% under ${most.toFixed(1)} ms (median ${median.toFixed(1)})`,
    ...(aim && { aim: `at most ${aim.times}×`, met: ratio <= aim.times }),
    method: `${method}; ${samples.length} presses`,
  };
}

const paint: Benchmark = async ({ newPage }) => {
  async function on<T>(work: (page: Page) => Promise<T>) {
    const page = await newPage();
    return work(page).finally(() => page.close());
  }
  const hangman = await on(playHangman);
  const slowed = await on((page) => playBoats(page, 4));
  const floor = await on((page) => editByHand(page, 4));
  const stop = Math.max(...(await on(stopEndlessLoop)));
  const late = 'As above, in Battle Boats from round 36';
  const byHand =
    'The same page without React or the run: a key moves the marks and sets five texts';
  return [
    figure('Move to paint, Hangman', hangman, METHOD),
    figure('Move to paint, CPU slowed four times', slowed.moves, late, { floor, times: 3 }),
    figure(
      'Step to paint, CPU slowed four times',
      slowed.steps,
      `${late}, with the trace table open`,
      { floor, times: 2 },
    ),
    figure('The browser’s floor, CPU slowed four times', floor, byHand),
    {
      what: 'Stop, during an endless loop that prints',
      figure: `${stop.toFixed(0)} ms`,
      aim: 'within 100 ms',
      met: stop <= 100,
      method: 'From the click to the end of the next frame; slowest of 10',
    },
  ];
};

export default paint;
