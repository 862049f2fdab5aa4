import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UnreadableError } from '@/content/formats/UnreadableError';
import { MAX_BACKUP_BYTES, readBackup, writeBackup } from './backupFile';

const VERSION_1 = readFileSync(new URL('fixtures/backup-v1.json', import.meta.url), 'utf8').trim();
const read = (content) => readBackup(new Blob([content]));
const changed = (change) => JSON.stringify({ ...JSON.parse(VERSION_1), ...change });

test('a version 1 backup opens whole', async () => {
  const { madeAt, items, documents } = JSON.parse(VERSION_1);
  expect(await read(VERSION_1)).toEqual({ madeAt, items, documents });
});

test.each([
  ['a byte order mark', `\ufeff${VERSION_1}`],
  ['UTF-16', Buffer.from(`\ufeff${VERSION_1}`, 'utf16le')],
  ['Windows lines', JSON.stringify(JSON.parse(VERSION_1), null, 2).replaceAll('\n', '\r\n')],
])('saved again with %s, it is the same backup', async (_, content) => {
  expect(await read(content)).toEqual(await read(VERSION_1));
});

test('any stored text comes back unchanged', async () => {
  const awkward = fc.constantFrom('\ufeff', '\0', '\ud800', '\u2028', '\r', '"', '\\', '%PDF-');
  const text = fc.string({ unit: fc.oneof(awkward, fc.string({ unit: 'binary', maxLength: 2 })) });
  await fc.assert(
    fc.asyncProperty(text, async (value) => {
      const backup = {
        madeAt: '2026-01-01T00:00:00.000Z',
        items: [{ key: `playtrace:${value}`, value }],
        documents: [{ key: 'notes/a', value: { data: value } }],
      };
      expect(await read(writeBackup(backup))).toEqual(backup);
    }),
    { seed: 1 },
  );
});

test.each([
  ['', 'empty'],
  ['cat\ndog', 'not a Playtrace backup'],
  ['%PDF-1.7', 'not a Playtrace backup'],
  ['null', 'not a Playtrace backup'],
  [VERSION_1.slice(0, -20), 'damaged'],
  [changed({ version: 2, items: 'different' }), 'newer Playtrace'],
  [changed({ items: [{ key: 'another-site', value: '' }] }), 'damaged'],
  [changed({ documents: [{ key: 'notes/a' }] }), 'damaged'],
  [changed({ madeAt: 'soon' }), 'damaged'],
])('refusal %# names its cause', async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test('a file past the limit is refused unread', async () => {
  await expect(readBackup({ size: MAX_BACKUP_BYTES + 1 })).rejects.toThrow('The limit is 200 MB.');
});

test('damage anywhere gives a backup or a message, and no other error', async () => {
  const place = fc.nat(VERSION_1.length);
  await fc.assert(
    fc.asyncProperty(place, fc.nat(9), fc.string({ maxLength: 3 }), async (at, cut, put) => {
      const content = VERSION_1.slice(0, at) + put + VERSION_1.slice(at + cut);
      const result = await read(content).catch((error) => error);
      expect(result instanceof UnreadableError || Array.isArray(result.items)).toBe(true);
    }),
    { seed: 1, numRuns: 500 },
  );
});
