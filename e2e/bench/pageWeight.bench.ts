import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { builtRoutes } from '../support/site';
import { workbench } from '../support/workbench';
import type { Benchmark } from './benchmark';

const AIM_KB = 300;

async function weigh(page: Page, route: string) {
  const scripts = new Map<string, Promise<Buffer>>();
  page.on('response', (response) => {
    if (new URL(response.url()).pathname.endsWith('.js'))
      scripts.set(response.url(), response.body());
  });
  await page.goto(route);
  // The board is fetched only once the game has opened.
  await workbench(page).atRest();
  await page.waitForTimeout(4000);
  await page.waitForLoadState('networkidle');
  page.removeAllListeners('response');
  const bodies = await Promise.all(scripts.values());
  await page.close();
  const kBOf = (some: Buffer[]) =>
    some.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
  // It starts two seconds after the page has loaded, so it keeps nobody waiting.
  const offline = bodies.filter((body) => body.includes('serviceWorker.register'));
  return {
    route,
    kB: kBOf(bodies) - kBOf(offline),
    offlineKB: kBOf(offline),
    hasMonaco: bodies.some((body) => body.includes('monaco-mouse-cursor-text')),
  };
}

const pageWeight: Benchmark = async ({ newPage }) => {
  const pages = [];
  for (const route of builtRoutes().filter((route) => route.startsWith('/play/'))) {
    pages.push(await weigh(await newPage(), route));
  }
  const [heaviest] = pages.toSorted((a, b) => b.kB - a.kB);
  const hasMonaco = pages.some((page) => page.hasMonaco);
  return [
    {
      what: 'JavaScript for a play page',
      figure: `${heaviest.kB.toFixed(1)} kB, ${hasMonaco ? 'with' : 'no'} Monaco`,
      aim: `at most ${AIM_KB} kB, no Monaco`,
      met: heaviest.kB <= AIM_KB && !hasMonaco,
      method: `Every script file fetched, gzipped, but for ${heaviest.offlineKB.toFixed(1)} kB that later starts the offline copy; heaviest of ${pages.length} pages (${heaviest.route})`,
    },
  ];
};

export default pageWeight;
