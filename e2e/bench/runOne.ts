// Runs the benchmark file named in the first argument and sends its figures to the runner.
import { pathToFileURL } from 'node:url';
import { chromium, type Browser } from '@playwright/test';
import { siteServer } from '../../cli/serveSite';
import { findChromium } from '../../scripts/browsers';
import { listen, SITE } from '../support/site';

let browser: Browser | undefined;
let server: Awaited<ReturnType<typeof listen>> | undefined;

async function newPage() {
  server ??= await listen(siteServer(SITE));
  browser ??= await chromium.launch(findChromium());
  const page = await browser.newPage({
    baseURL: server.origin,
    viewport: { width: 1366, height: 650 },
    serviceWorkers: 'block',
  });
  // tsx wraps named functions in this helper, those handed to page.evaluate included.
  await page.addInitScript('globalThis.__name = (named) => named');
  return page;
}

try {
  const { default: benchmark } = await import(pathToFileURL(process.argv[2]).href);
  process.send?.(await benchmark({ newPage }));
} finally {
  await browser?.close();
  server?.stop();
}
