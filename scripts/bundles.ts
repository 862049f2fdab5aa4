import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import { packagePath } from '../content/contentPath';
import { filesIn } from './files';

/** Gives the files that went into the bundle, as paths from the checkout. */
async function bundle(options: BuildOptions): Promise<string[]> {
  const { metafile } = await build({
    ...options,
    absWorkingDir: packagePath(),
    bundle: true,
    metafile: true,
  });
  return Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
}

/** The command as one file, so that the installed package has no dependencies. */
export function bundleCommand(outfile: string): Promise<string[]> {
  return bundle({
    entryPoints: [packagePath('cli', 'main.ts')],
    outfile,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    banner: {
      // The CommonJS libraries inside expect these two names.
      js: `#!/usr/bin/env node
const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);
const __filename = process.getBuiltinModule('node:url').fileURLToPath(import.meta.url);`,
    },
  });
}

// Hosts may refuse to serve dot files, and one failed file fails the whole offline copy.
const NOT_KEPT_OFFLINE = /^(sw\.js|build\.json)$|(^|\/)\./;

function offlineEntry(site: string, file: string) {
  const hash = createHash('sha256')
    .update(readFileSync(join(site, file)))
    .digest();
  return {
    url: file.split('/').map(encodeURI).join('/'),
    // These have their content's hash in their names already.
    revision: file.startsWith('_next/static/') ? null : hash.toString('base64url').slice(0, 12),
    // So that a content filter's "blocked" page is never kept in place of a file.
    integrity: `sha256-${hash.toString('base64')}`,
  };
}

/** Writes sw.js into a finished site, with the list of that site's files inside it. */
export function bundleServiceWorker(site: string): Promise<string[]> {
  const entries = filesIn(site)
    .filter((file) => !NOT_KEPT_OFFLINE.test(file))
    .map((file) => offlineEntry(site, file));
  return bundle({
    entryPoints: [packagePath('app', '_shared', 'offline', 'worker', 'serviceWorker.ts')],
    outfile: join(site, 'sw.js'),
    minify: true,
    target: 'es2022',
    define: { SITE_FILES: JSON.stringify(entries), 'process.env.NODE_ENV': '"production"' },
  });
}
