import { expect, openRun, test } from './support';

// A rule such as `body:has(…)` beside `.keys:has(…) button` restyles every button at each new node.
test('a step restyles what it changes, and not the whole page', async ({ page, browser }) => {
  const bench = await openRun(page, 'hangman', { draws: ['banana'], inputs: ['z', 'a'] });
  await bench.button('Previous move').click();
  await page.keyboard.press('PageDown');
  const painted = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  await painted();

  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  for (let step = 0; step < 5; step++) {
    await page.keyboard.press('PageDown');
    await painted();
  }
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const restyled = traceEvents
    .filter(({ name }) => name === 'UpdateLayoutTree')
    .map(({ args }) => args.elementCount ?? 0);

  expect(Math.max(...restyled)).toBeGreaterThan(0);
  expect(Math.max(...restyled)).toBeLessThan(await page.locator('button').count());
});
