import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';

const VIOLATION = 'Content-Security-Policy violation';

/** Notes whatever no page may ever do. */
class Watchdog {
  private readonly seen: string[] = [];
  private readonly allowed: RegExp[] = [];

  constructor(private readonly hostname: string) {}

  /** For a test that causes a page error or a violation on purpose. */
  allow(pattern: RegExp) {
    this.allowed.push(pattern);
  }

  get problems() {
    return this.seen.filter((problem) => !this.allowed.some((pattern) => pattern.test(problem)));
  }

  async watch(context: BrowserContext) {
    context.on('request', (request) => {
      const { protocol, hostname, href } = new URL(request.url());
      if (/^https?:$/.test(protocol) && hostname !== this.hostname) {
        this.seen.push(`A request left the site: ${href}`);
      }
    });
    context.on('weberror', (event) => this.seen.push(`Page error: ${event.error()}`));
    context.on('console', (message) => {
      if (message.text().startsWith(VIOLATION)) this.seen.push(message.text());
    });
    await context.addInitScript((label) => {
      addEventListener('securitypolicyviolation', (event) => {
        console.error(
          `${label}: ${event.violatedDirective} ${event.blockedURI} ${event.sourceFile}`,
        );
      });
    }, VIOLATION);
  }
}

interface Fixtures {
  watchdog: Watchdog;
  /** Opens a page in a new browser profile, with nothing stored. */
  anotherComputer: () => Promise<Page>;
}

/** Playwright's `test`, failing on a request that leaves the site, a page error or a violation. */
export const test = base.extend<Fixtures>({
  watchdog: async ({ baseURL }, use) => {
    const watchdog = new Watchdog(new URL(baseURL ?? 'http://127.0.0.1').hostname);
    await use(watchdog);
    expect(watchdog.problems).toEqual([]);
  },
  context: async ({ context, watchdog }, use) => {
    await watchdog.watch(context);
    await use(context);
  },
  anotherComputer: async ({ browser, watchdog }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      const context = await browser.newContext();
      contexts.push(context);
      await watchdog.watch(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export { expect };
