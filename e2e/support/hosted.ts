import { expect, type Page } from '@playwright/test';
import { expectLessonWorks } from './lesson';
import { sampleRoutes, hydrated, visit } from './site';

export async function readyOffline(page: Page) {
  const ready = () => navigator.serviceWorker.controller?.state === 'activated';
  await expect.poll(() => page.evaluate(ready), { timeout: 90_000 }).toBe(true);
}

/** Opens every page of the site at `url`, and checks that none of its links leaves that place. */
export async function expectEveryPageWorks(page: Page, url: string) {
  for (const route of sampleRoutes()) {
    await visit(page, url + route);
    await page.waitForLoadState('networkidle');
    await expect(page.getByRole('heading', { name: /stopped working|no page here/ })).toBeHidden();
    const links = await page.locator('a[href]').evaluateAll((all) => all.map((link) => link.href));
    expect(links.filter((link) => !link.startsWith(`${url}/`))).toEqual([]);
  }
}

export const expectLessonWorksAt = (page: Page, url: string) =>
  expectLessonWorks((route) => visit(page, url + route).then(() => page), url);

/** Follows the header's links, which must work without loading a whole new page. */
export async function expectLinksWork(page: Page, url: string) {
  await visit(page, `${url}/backup/`);
  const opened = await page.evaluate(() => performance.timeOrigin);
  for (const link of await page.getByRole('banner').getByRole('link').all()) {
    const target = new URL((await link.getAttribute('href')) ?? '', page.url());
    if (target.hash || !(await link.isVisible())) continue;
    await link.click();
    await page.waitForURL(({ pathname }) => pathname === target.pathname);
    await hydrated(page);
  }
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(opened);
}
