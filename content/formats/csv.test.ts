import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { unguardCell, writeCsv } from './csv';

test('text is never a formula, and numbers stay numbers', () => {
  expect(writeCsv([['=1+1', '+a', '-a', '@a', ' =a', 'a;=b', -3, '-3']])).toBe(
    `\ufeff'=1+1,'+a,'-a,'@a,' =a,"a;=b",-3,-3\r\n`,
  );
});

test('every cell reads back as it was', () => {
  const cell = fc.string({ unit: fc.constantFrom(...`'"=-,; \né1`) });
  fc.assert(
    fc.property(fc.array(cell, { minLength: 2 }), (row) => {
      const { data } = Papa.parse(writeCsv([row]), { delimiter: ',', newline: '\r\n' });
      expect(data[0].map(unguardCell)).toEqual(row);
    }),
    { seed: 4, numRuns: 500 },
  );
});
