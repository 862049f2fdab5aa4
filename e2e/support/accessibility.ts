import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Runs axe on the page as it stands, in light and in dark. */
export async function expectAccessible(page: Page) {
  const wasStill = await page.evaluate(() => matchMedia('(prefers-reduced-motion)').matches);
  for (const colorScheme of ['dark', 'light'] as const) {
    // Without motion, no colour is measured half-way through a transition.
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    const { violations } = await new AxeBuilder({ page })
      .withTags(WCAG_22_AA)
      .setLegacyMode()
      .analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target.join(' ')}: ${node.failureSummary}`),
    );
    expect(found, `axe, in ${colorScheme}`).toEqual([]);
  }
  await page.emulateMedia({ reducedMotion: wasStill ? 'reduce' : 'no-preference' });
}

export async function expectNoSidewaysScroll(page: Page) {
  const overflow = () =>
    document.documentElement.scrollWidth - document.documentElement.clientWidth;
  await expect.poll(() => page.evaluate(overflow), 'pixels of sideways scroll').toBe(0);
}
