import { existsSync, readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import compression from 'compression';
import sirv from 'sirv';
import { CommandError } from './problems';

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** The sub-path that a site was built for, such as "/playtrace", or "" for none. */
export function readBasePath(folder: string): string {
  const file = join(folder, 'build.json');
  if (!existsSync(file)) return '';
  return (JSON.parse(readFileSync(file, 'utf8')) as { basePath: string }).basePath;
}

/** A server, not yet listening, that gives the built site in `folder` and nothing else. */
export function siteServer(folder: string): Server {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new CommandError({
      message: 'The site has not been built yet. Run "npm start", which builds it and serves it.',
    });
  }
  const basePath = readBasePath(folder);
  const notFoundPage = readFileSync(join(folder, '404.html'));
  // Typed for Express, but it uses nothing beyond Node's own request and response.
  const compress = compression() as Middleware;
  const sendFile = sirv(folder, {
    // Looks at the disk on each request, so that a rebuild needs no restart.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      // These files are named after their contents, so they never change.
      const lasting = path.startsWith('/_next/static/');
      response.setHeader('Cache-Control', lasting ? 'max-age=31536000, immutable' : 'no-cache');
    },
  });

  return createServer((request, response) => {
    const notFound = () => {
      response.writeHead(404, { 'Content-Type': 'text/html;charset=utf-8' }).end(notFoundPage);
    };
    response.setHeader('X-Content-Type-Options', 'nosniff');
    compress(request, response, () => {
      const url = request.url ?? '/';
      if (request.method !== 'GET' && request.method !== 'HEAD') {
        response.writeHead(405, { Allow: 'GET, HEAD' }).end();
      } else if (url.startsWith(`${basePath}/`)) {
        request.url = url.slice(basePath.length);
        // Nothing here is worth fetching in parts, and sirv throws on a backwards range.
        delete request.headers.range;
        sendFile(request, response, notFound);
      } else if (url === '/' || url === basePath) {
        response.writeHead(302, { Location: `${basePath}/` }).end();
      } else {
        notFound();
      }
    });
  });
}
