import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { listen } from './site';

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
};

/** The least that a web host does: files from a folder, with no other headers and no rewrites. */
export async function plainHost(folder: string, basePath = '') {
  /** Paths, from the site's root, to answer with something else. */
  const replaced = new Map<string, string>();
  const missed: string[] = [];
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? '/', 'http://127.0.0.1');
    const path = decodeURI(pathname.slice(basePath.length)).replace(/\/$/, '/index.html');
    const file = join(folder, path);
    if (!pathname.startsWith(basePath) || !(replaced.has(path) || existsSync(file))) {
      missed.push(pathname);
      response.writeHead(404).end('Not found');
    } else if (!replaced.has(path) && statSync(file).isDirectory()) {
      response.writeHead(301, { Location: `${pathname}/` }).end();
    } else {
      response.setHeader('Content-Type', TYPES[extname(file)] ?? 'application/octet-stream');
      response.end(replaced.get(path) ?? readFileSync(file));
    }
  });
  const { origin, stop } = await listen(server);
  return { origin, url: origin + basePath, stop, replaced, missed };
}
