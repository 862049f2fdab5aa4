import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// This file and the bundled command in dist/ both sit one folder below the package.
const PACKAGE = dirname(dirname(fileURLToPath(import.meta.url)));

/** The path of a file in the checkout or installed package, from any working directory. */
export function packagePath(...parts: string[]): string {
  return join(/* turbopackIgnore: true */ PACKAGE, ...parts);
}

/** The path of a file under content/. For the command and the build, never the browser. */
export function contentPath(...parts: string[]): string {
  return packagePath('content', ...parts);
}
