import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import { packagePath } from '../../content/contentPath';
import { filesIn } from '../../scripts/files';

export const SITE = packagePath('out');

/** Every page of the built site, such as "/" and "/play/hangman/". */
export function builtRoutes() {
  return filesIn(SITE)
    .filter((file) => /(^|\/)index\.html$/.test(file) && !/^(404|_not-found)\//.test(file))
    .map((file) => `/${file.replace(/index\.html$/, '')}`);
}

/** The same, with one of the many numbered scenario pages standing for them all. */
export function sampleRoutes() {
  const numbered = builtRoutes().filter((route) => /^\/s\/\d/.test(route));
  return builtRoutes().filter((route) => !numbered.includes(route, 1));
}

/** Waits until React has taken the page over, so that clicks and keys are heard. */
export async function hydrated(page: Pick<Page, 'waitForFunction'>) {
  await page.waitForFunction(() =>
    Object.keys(document.querySelector('main') ?? {}).some((key) => key.startsWith('__reactProps')),
  );
}

export async function visit(page: Page, route: string) {
  await page.goto(route);
  await hydrated(page);
}

/** Starts a server on a free port of this computer. */
export async function listen(server: Server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
