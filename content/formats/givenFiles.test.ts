import { expect, test } from 'vitest';
import { readGivenFiles } from './givenFiles';
import { asWord, named, zip } from './testing/files';

const read = (bytes) => readGivenFiles([named('class.zip', bytes), named('next.txt', 'STOP')]);
const NEXT = { path: 'next.txt', text: 'STOP' };
const problem = (path, words) => ({ path, problem: expect.stringMatching(words) });

/** Rewrites the size that a zip states for each file whose name begins with `lie`. */
function withStatedSize(bytes, size) {
  const buffer = Buffer.from(bytes);
  for (let at = 0; (at = buffer.indexOf('lie', at + 1)) > 0;) {
    buffer.writeUInt32LE(size, at - (buffer.readUInt16LE(at - 28) === 0x0403 ? 8 : 22));
  }
  return buffer;
}

test.each([0, 6])('a zip at level %i gives an entry for each file, good or bad', async (level) => {
  const files = {
    'b/10.docx': asWord('IF a THEN\n  STOP'),
    'b/2.pdf': '%PDF-1.7',
    'b/3.docx': asWord('STOP').slice(0, 200),
    'Zoë Ng_41_assignsubmission_onlinetext_/onlinetext.html': '<p>a &lt;- 1</p>',
    'own.zip': zip({ './game.txt': 'INPUT a' }),
    '__MACOSX/b/._10.docx': '\0',
    'b/~$10.docx': '\0',
    'empty/': '',
  };
  expect(await read(zip(files, { level }))).toMatchObject([
    problem('class.zip/b/2.pdf', /PDF/),
    problem('class.zip/b/3.docx', /damaged/),
    { path: 'class.zip/b/10.docx', text: 'IF a THEN\n\tSTOP' },
    { path: 'class.zip/own.zip/./game.txt', text: 'INPUT a' },
    { student: { name: 'Zoë Ng' }, text: 'a <- 1' },
    NEXT,
  ]);
});

test('two files of one name are two entries', async () => {
  const twins = Buffer.from(zip({ 'a.txt': 'one', 'b.txt': 'two' })).toString('latin1');
  expect(await read(Buffer.from(twins.replaceAll('b.txt', 'a.txt'), 'latin1'))).toMatchObject([
    { path: 'class.zip/a.txt', text: 'one' },
    { path: 'class.zip/a.txt', text: 'two' },
    NEXT,
  ]);
});

test('a changed letter in a zip is noticed', async () => {
  const bytes = Buffer.from(zip({ 'a.txt': 'OUTPUT 1' }, { level: 0 }));
  bytes.write('2', bytes.indexOf('OUTPUT') + 7);
  expect(await read(bytes)).toMatchObject([problem('class.zip/a.txt', /damaged/), NEXT]);
});

test('a file that is larger than its zip says is stopped, and never cut short', async () => {
  const bytes = withStatedSize(zip({ 'lie.txt': 'STOP\n'.repeat(200_000), 'ok.txt': 'ok' }), 5);
  expect(await read(bytes)).toMatchObject([
    problem('class.zip/lie.txt', /damaged/),
    { text: 'ok' },
    NEXT,
  ]);
});

const many = (count) =>
  zip(Object.fromEntries(Array.from({ length: count }, (_, at) => [`f${at}`, ''])), { level: 0 });
const huge = withStatedSize(zip({ 'lie.txt': 'x' }), 120_000_000);
const nested = (depth) => (depth === 0 ? 'STOP' : zip({ z: nested(depth - 1) }));

test.each([
  ['too large', withStatedSize(zip({ 'lie.txt': 'x', 'ok.txt': 'ok' }), 200_000_001), /200 MB/],
  ['too large with the zips in it', zip({ 'a.zip': huge, 'b.zip': huge }), /200 MB/],
  ['too full', many(2001), /2,000 files/],
  ['cut off', many(3).slice(0, -30), /damaged or cut off/],
  ['empty', zip({}), /no files/],
])('a zip that is %s is refused whole', async (_, bytes, words) => {
  expect(await read(bytes)).toMatchObject([problem('class.zip', words), NEXT]);
});

test('zips inside zips have an end', async () => {
  expect(await read(nested(4))).toMatchObject([problem('class.zip/z/z/z', /too many/), NEXT]);
});
