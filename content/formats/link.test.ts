import fc from 'fast-check';
import { deflateSync, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { packLink, seal, unpackLink } from './link';
import { UnreadableError } from './UnreadableError';

const notes = { noun: 'note', version: 2, read: (data) => data.text && data };
const NOTE = { text: 'crème brûlée 🎈 '.repeat(3) };
const link = packLink(notes, NOTE);

test('data comes back whole, in characters that need no escaping', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', minLength: 1, size: 'xlarge' }), (text) => {
      const packed = packLink(notes, { text });
      expect(encodeURIComponent(packed)).toBe(packed);
      expect(unpackLink(notes, packed)).toEqual({ text });
    }),
    { seed: 4, numRuns: 20 },
  );
});

test('a link survives being wrapped and ending a sentence', () => {
  expect(unpackLink(notes, `${link.slice(0, 20)}%0D%0A${link.slice(20)}).`)).toEqual(NOTE);
});

test('a link cut anywhere says so', () => {
  for (let end = 0; end < link.length; end++) {
    expect(() => unpackLink(notes, link.slice(0, end))).toThrow('cut off');
  }
});

test('a changed character is never read as other data', () => {
  fc.assert(
    fc.property(fc.nat(link.length - 1), fc.string({ minLength: 1, maxLength: 1 }), (at, typo) => {
      fc.pre(link[at] !== typo);
      const damaged = link.slice(0, at) + typo + link.slice(at + 1);
      expect(() => unpackLink(notes, damaged)).toThrow(UnreadableError);
    }),
    { seed: 4, numRuns: 1000 },
  );
});

test('rubbish under a right checksum is damaged', () => {
  fc.assert(
    fc.property(fc.uint8Array({ minLength: 1 }), (bytes) => {
      expect(() => unpackLink(notes, seal(1, bytes))).toThrow('damaged');
    }),
    { seed: 4 },
  );
  expect(() => unpackLink(notes, packLink(notes, null))).toThrow('damaged');
});

test('older links are read with their version, and newer ones are refused', () => {
  expect(unpackLink({ ...notes, version: 3, read: (_, version) => version }, link)).toBe(2);
  expect(() => unpackLink({ ...notes, version: 1 }, link)).toThrow('newer');
});

test('the size limit holds in both directions', () => {
  const large = { text: 'a'.repeat(2_000_000) };
  expect(() => packLink(notes, large)).toThrow('2 MB');
  const packed = seal(1, deflateSync(strToU8(JSON.stringify(large))));
  expect(() => unpackLink(notes, packed)).toThrow('2 MB');
});
