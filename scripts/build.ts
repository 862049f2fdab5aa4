// Builds the site into out/ and the command into dist/, unless they are up to date.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { packagePath } from '../content/contentPath';
import { parseBasePath } from './basePath';
import { bundleCommand, bundleServiceWorker } from './bundles';
import { withPolicy } from './contentSecurityPolicy';
import { filesIn } from './files';
import { fingerprint } from './fingerprint';
import { withLoadWarning } from './loadWarning';
import { noticesFor } from './notices/notices';
import { takeSourceMaps } from './notices/sourceMaps';
import { runTool } from './tools';

const SITE = packagePath('out');
const COMMAND = packagePath('dist', 'playtrace.js');
const NOTICES = 'third-party-notices.txt';
const RECORD = join(SITE, 'build.json');

async function build(): Promise<void> {
  const { values } = parseArgs({
    options: { 'if-needed': { type: 'boolean' }, 'base-path': { type: 'string' } },
  });
  const basePath = parseBasePath(values['base-path'] ?? process.env.PLAYTRACE_BASE_PATH ?? '');
  const id = fingerprint(packagePath(), basePath);
  const record = JSON.stringify({ id, basePath });
  const upToDate = [COMMAND, RECORD].every(existsSync) && readFileSync(RECORD, 'utf8') === record;
  if (values['if-needed'] && upToDate) return;

  rmSync(RECORD, { force: true });
  const env = { PLAYTRACE_BASE_PATH: basePath, PLAYTRACE_BUILD_ID: id };
  // `npm pack` prints the package's name on standard output, so progress stays off it.
  if (!runTool('next', ['build'], { env, stdio: ['ignore', 2, 2] })) {
    throw new Error('The site could not be built. The reason is above.');
  }
  // Next also copies a worker's source, which nothing loads and some hosts refuse to serve.
  for (const source of filesIn(SITE).filter((file) => /\.tsx?$/.test(file))) {
    rmSync(join(SITE, source));
  }
  for (const page of filesIn(SITE).filter((file) => file.endsWith('.html'))) {
    const html = readFileSync(join(SITE, page), 'utf8');
    writeFileSync(join(SITE, page), withPolicy(withLoadWarning(html, basePath)));
  }
  const inSite = [...takeSourceMaps(SITE), ...(await bundleServiceWorker(SITE))];
  writeFileSync(join(SITE, NOTICES), noticesFor(packagePath(), inSite));
  // Again, so that the offline copy has the notices too.
  await bundleServiceWorker(SITE);
  const inCommand = await bundleCommand(COMMAND);
  writeFileSync(packagePath('dist', NOTICES), noticesFor(packagePath(), inCommand));
  // Written last, so that an interrupted build is never taken for a finished one.
  writeFileSync(RECORD, record);
  console.error(`The site is in out/, ready to be hosted at ${basePath}/`);
}

try {
  await build();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
