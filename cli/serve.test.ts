import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from './serve';
import { siteServer } from './serveSite';
import { folderWith } from './testing/playtrace';

const SCRIPT = 'console.log(1);\n'.repeat(500);

async function start(basePath = '') {
  const root = folderWith({
    'private.txt': 'private',
    'out-old/private.txt': 'private',
    'out/index.html': 'home',
    'out/404.html': 'lost',
    'out/build.json': JSON.stringify({ basePath }),
    'out/words/index.html': 'words',
    'out/_next/static/a.js': SCRIPT,
  });
  const folder = join(root, 'out');
  const server = siteServer(folder).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const { port } = server.address();

  // Not fetch, which would tidy the path before sending it.
  async function get(path, headers = {}, method = 'GET') {
    const sent = request({ host: '127.0.0.1', port, path, headers, method, agent: false }).end();
    const [response] = await once(sent, 'response');
    const bytes = await buffer(response);
    return { status: response.statusCode, headers: response.headers, bytes, text: `${bytes}` };
  }
  return { folder, port, get };
}

test('gives pages with or without the last slash, and the 404 page for the rest', async () => {
  const { get } = await start();
  expect(await get('/')).toMatchObject({ status: 200, text: 'home' });
  expect(await get('/words')).toMatchObject({ status: 200, text: 'words' });
  expect(await get('/words/?a=1')).toMatchObject({ status: 200, text: 'words' });
  expect(await get('/nothing')).toMatchObject({ status: 404, text: 'lost' });
  expect(await get('/', {}, 'POST')).toMatchObject({ status: 405 });
});

test.each([
  '/../private.txt',
  '/%2e%2e/private.txt',
  '/..%2fprivate.txt',
  '/..\\private.txt',
  '/../out-old/private.txt',
  '/%00',
  '/%E0%A4%A',
])('gives nothing for %s', async (path) => {
  const { get } = await start();
  expect(await get(path)).toMatchObject({ status: 404, text: 'lost' });
});

test('sends the whole file whatever range is asked for', async () => {
  const { get } = await start();
  expect(await get('/', { Range: 'bytes=3-1' })).toMatchObject({ status: 200, text: 'home' });
});

test('compresses only for a browser that asks', async () => {
  const { get } = await start();
  const packed = await get('/_next/static/a.js', { 'Accept-Encoding': 'gzip' });
  expect(`${gunzipSync(packed.bytes)}`).toBe(SCRIPT);
  expect((await get('/_next/static/a.js')).text).toBe(SCRIPT);
});

test('lets a browser keep hashed files, and makes it check pages', async () => {
  const { get } = await start();
  expect((await get('/_next/static/a.js')).headers['cache-control']).toContain('immutable');
  const { headers } = await get('/');
  expect(headers['cache-control']).toBe('no-cache');
  expect((await get('/', { 'If-None-Match': headers.etag })).status).toBe(304);
});

test('serves a site under the sub-path that it was built for', async () => {
  const { get } = await start('/cs/play');
  expect((await get('/')).headers.location).toBe('/cs/play/');
  expect((await get('/cs/play/words/')).text).toBe('words');
  expect((await get('/words/')).status).toBe(404);
});

test('explains a busy port and a missing build', async () => {
  const { folder, port } = await start();
  const options = { port, host: '127.0.0.1' };
  await expect(serve(folder, options)).rejects.toThrow(`Port ${port} is already in use.`);
  await expect(serve(folderWith(), options)).rejects.toThrow('has not been built');
});
