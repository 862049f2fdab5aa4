/** The licence notices for a bundle. The plugins that do this do not run under Turbopack. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The innermost package in a path. Next.js keeps its own copies of some in `compiled`. */
const PACKAGE = /^.*node_modules\/(?:next\/dist\/compiled\/)?((?:@[^/]+\/)?[^/]+)(?=\/)/;
const LICENCE_FILE = /^(licen[cs]e|copying)/i;
const NOTICE_FILE = /^(third-?party-?)?notice/i;
/** The comments that by custom must outlive minifying. */
const LICENCE_COMMENT = /\/\*(!|[*\s]*@license)[^]*?\*\//g;
const RULE = '='.repeat(80);

const read = (...path: string[]) =>
  readFileSync(join(...path), 'utf8')
    .replaceAll('\r\n', '\n')
    .trim();

function noticeOf(checkout: string, folder: string, name: string, files: string[]): string {
  const [path, added] = [join(checkout, folder), join(checkout, 'scripts', 'notices', 'added')];
  const addedFile = `${name.replace('/', '+')}.txt`;
  const texts = (kind: RegExp) =>
    readdirSync(path)
      .sort()
      .flatMap((file) => (kind.test(file) && read(path, file)) || []);
  const licences = texts(LICENCE_FILE);
  const additions = existsSync(join(added, addedFile)) ? [read(added, addedFile)] : [];
  if (licences.length + additions.length === 0) {
    throw new Error(
      `${name} is bundled, but ${folder} has no licence to show. Put its licence in scripts/notices/added/${addedFile}, or stop using it.`,
    );
  }
  const { version = '(inside Next.js)' } = JSON.parse(read(path, 'package.json')) as {
    version?: string;
  };
  const comments = files.flatMap((file) => read(checkout, file).match(LICENCE_COMMENT) ?? []);
  const parts = [...licences, ...texts(NOTICE_FILE), ...additions, ...new Set(comments)];
  return [`${RULE}\n${name} ${version}\n${RULE}`, ...parts].join('\n\n');
}

/** Takes paths from the checkout. Throws if a package among them has no licence to show. */
export function noticesFor(checkout: string, bundled: string[]): string {
  const packages = new Map<string, { name: string; files: string[] }>();
  for (const file of [...new Set(bundled)].sort()) {
    const [folder, name] = PACKAGE.exec(file) ?? [];
    if (!folder || !name) continue;
    packages.set(folder, { name, files: [...(packages.get(folder)?.files ?? []), file] });
  }
  const parts = [
    'Playtrace is under this licence. Those of the code and fonts that it bundles follow.',
    read(checkout, 'LICENSE'),
    ...[...packages].map(([folder, { name, files }]) => noticeOf(checkout, folder, name, files)),
  ];
  // The byte order mark tells a browser that this is UTF-8, which many hosts do not.
  return `\ufeff${parts.join('\n\n')}\n`;
}
