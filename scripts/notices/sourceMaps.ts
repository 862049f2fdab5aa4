import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn } from '../files';

interface SourceMap {
  sources?: string[];
  sections?: { map: SourceMap }[];
}

const IN_CHECKOUT = 'turbopack:///[project]/';
const LINK_TO_MAP = /\s*\/[/*]# sourceMappingURL=\S+\s*$/;

const sourcesOf = ({ sources = [], sections = [] }: SourceMap): string[] =>
  sources.concat(sections.flatMap(({ map }) => sourcesOf(map)));

/** Takes the source maps out of a built site, and gives the files that they name, from the checkout. */
export function takeSourceMaps(site: string): string[] {
  const sources: string[] = [];
  for (const file of filesIn(site).map((name) => join(site, name))) {
    if (file.endsWith('.map')) {
      sources.push(...sourcesOf(JSON.parse(readFileSync(file, 'utf8')) as SourceMap));
      rmSync(file);
    } else if (/\.(js|css)$/.test(file)) {
      writeFileSync(file, readFileSync(file, 'utf8').replace(LINK_TO_MAP, ''));
    }
  }
  const files = sources.filter((source) => source.startsWith(IN_CHECKOUT));
  if (files.length === 0) throw new Error('The site has no source maps to show what it bundles.');
  // A JSON file's name is followed by that of the module made from it.
  return files.map((file) => file.slice(IN_CHECKOUT.length).replace(/\.\[json\].*/, ''));
}
