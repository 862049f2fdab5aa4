import { expect, test } from 'vitest';
import { readOneFile } from '../givenFiles';
import { programIn } from '../programIn';
import { asWord, docx, named } from '../testing/files';

const open = async (name, content) => programIn(await readOneFile(named(name, content)));

const PIECES = 'limit of 250,000 pieces';
const LINES = 'limit of 20,000 lines';

test.each([
  ['paragraphs', '<w:p/>'.repeat(1_200_000), PIECES],
  ['fewer paragraphs', '<w:p/>'.repeat(20_001), LINES],
  ['runs', `<w:p>${'<w:r/>'.repeat(300_000)}</w:p>`, PIECES],
  ['cells', `<w:tbl><w:tr>${'<w:tc/>'.repeat(300_000)}</w:tr></w:tbl>`, PIECES],
  ['line breaks', `<w:p><w:t>${'\n'.repeat(100_000)}</w:t></w:p>`, LINES],
])('a Word file of empty %s is refused', async (_, body, limit) => {
  expect((await open('a.docx', docx([body]))).problem).toContain(limit);
});

test.each([
  ['paragraphs', '<p></p>'.repeat(300_000), PIECES],
  ['line breaks', `<pre>${'\n'.repeat(100_000)}</pre>`, LINES],
])('a web page of empty %s is refused', async (_, body, limit) => {
  expect((await open('a.html', body)).problem).toContain(limit);
});

test('the longest program is within the limits', async () => {
  const source = Array(5_000).fill('OUTPUT 1').join('\n');
  expect((await open('a.docx', asWord(source))).text).toBe(source);
});
