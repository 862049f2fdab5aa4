import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn } from '../scripts/files';
import { test as base, expect, expectAccessible, hydrated, visit } from './support';
import {
  expectEveryPageWorks,
  expectLessonWorksAt,
  expectLinksWork,
  readyOffline,
} from './support/hosted';
import { plainHost } from './support/plainHost';
import { SITE } from './support/site';

// Each test has a host of its own, and goes offline by stopping it.
const test = base.extend({
  host: async ({}, use) => {
    const host = await plainHost(SITE);
    await use(host);
    host.stop();
  },
});
test.use({ serviceWorkers: 'allow' });

const built = (file) => readFileSync(join(SITE, file), 'utf8');
const offer = (page) => page.getByText('A new version of Playtrace is ready.');
const release = (page) => page.locator('html').getAttribute('data-release');

/** Changes the backup page, and its entry in the worker's list, as a new build would. */
function publishNewVersion(host) {
  const page = built('backup/index.html').replace('<html', '<html data-release="2"');
  const hash = createHash('sha256').update(page).digest('base64');
  host.replaced.set('/backup/index.html', page);
  host.replaced.set(
    '/sw.js',
    built('sw.js').replace(
      /(?<=backup\/index\.html",revision:")[^}]*/,
      `2",integrity:"sha256-${hash}"`,
    ),
  );
}

async function openWithUpdateWaiting(page, host) {
  await visit(page, `${host.url}/backup/`);
  await readyOffline(page);
  await expect(offer(page)).toBeHidden();
  publishNewVersion(host);
  await page.reload();
  await expect(offer(page)).toBeVisible();
}

test('after one visit, every page and link works with no network @slow', async ({ page, host }) => {
  test.slow();
  await visit(page, `${host.url}/`);
  await readyOffline(page);
  host.stop();

  await expectEveryPageWorks(page, host.url);
  await expectLinksWork(page, host.url);
  const lazyFiles = filesIn(SITE).filter((file) => file.startsWith('_next/'));
  await page.evaluate((files) => Promise.all(files.map((file) => fetch(`/${file}`))), lazyFiles);
  await visit(page, `${host.url}/backup?from=a-link`);
  await expect(page.getByText('ready to work with no network')).toBeVisible();
  await page.goto(`${host.url}/no/such/page/`);
  await expect(page.getByRole('heading', { name: 'There is no page here' })).toBeVisible();
});

test('after one visit, a game opens with no network', async ({ page, host }) => {
  await visit(page, `${host.url}/`);
  await readyOffline(page);
  host.stop();
  await visit(page, `${host.url}/play/hangman/`);
  await expect(page.getByRole('region', { name: 'Pseudocode' })).toContainText('BadGuesses');
});

test('after one visit, a whole lesson works with no network @slow', async ({ page, host }) => {
  test.slow();
  await visit(page, `${host.url}/`);
  await readyOffline(page);
  host.stop();
  await expectLessonWorksAt(page, host.url);
});

test('the offline copy starts only after the first page has loaded @slow', async ({
  page,
  host,
}) => {
  await page.addInitScript(() => {
    const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
    navigator.serviceWorker.register = (url) => {
      window.registeredWhen = document.readyState;
      return register(url);
    };
  });
  await visit(page, `${host.url}/`);
  await expect.poll(() => page.evaluate(() => window.registeredWhen)).toBe('complete');
});

test('every file of the copy is verified, and is of a kind that hosts are told to serve', () => {
  const kept = [...built('sw.js').matchAll(/\{url:"([^"]+)",revision:[^,]+,integrity:"sha256-/g)];
  const files = filesIn(SITE).filter((file) => !/^(sw\.js|build\.json|\.nojekyll)$/.test(file));
  expect(kept.map(([, url]) => decodeURI(url))).toEqual(files);
  const usual = /\.(html|js|css|svg|png|txt|woff2|ttf|webmanifest)$/;
  expect(files.filter((file) => !usual.test(file))).toEqual([]);
});

test('a filter’s “blocked” page is never kept, and the copy is tried again @slow', async ({
  page,
  host,
}) => {
  host.replaced.set('/play/hangman/index.html', '<h1>Blocked</h1>');
  await visit(page, `${host.url}/backup/`);
  await expect(page.getByText('as by a content filter')).toBeVisible({ timeout: 90_000 });

  host.replaced.clear();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await readyOffline(page);
  await expect(page.getByText('ready to work with no network')).toBeVisible();
  host.stop();
  await visit(page, `${host.url}/play/hangman/`);
  await expect(page).toHaveTitle(/Hangman/);
});

test('a new version waits to be chosen, and keeps stored data @axe @slow', async ({
  page,
  host,
}) => {
  await openWithUpdateWaiting(page, host);
  await page.evaluate(() => localStorage.setItem('playtrace:note', 'kept'));
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Later' }).click();
  await expect(offer(page)).toBeHidden();
  await page.reload();
  expect(await release(page)).toBeNull();

  await page.getByRole('button', { name: 'Update now' }).click();
  await expect.poll(() => release(page)).toBe('2');
  await hydrated(page);
  expect(await page.evaluate(() => localStorage.getItem('playtrace:note'))).toBe('kept');
});

test('updating in one tab never disturbs another @slow', async ({ page, context, host }) => {
  await openWithUpdateWaiting(page, host);
  const other = await context.newPage();
  await visit(other, `${host.url}/backup/`);
  await page.getByRole('button', { name: 'Update now' }).click();
  await expect(page.getByText('Close your other Playtrace tabs first')).toBeVisible();
  await other.reload();
  expect(await release(other)).toBeNull();

  await other.goto('about:blank');
  await other.close();
  await page.getByRole('button', { name: 'Update now' }).click();
  await expect.poll(() => release(page)).toBe('2');
});
