import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sharedDraft, storedDraft } from './drafts';
import { packLink, unpackLink } from './formats/link';
import { UnreadableError } from './formats/UnreadableError';
import { readVersioned } from './formats/versioned';

const fixture = (name) => readFileSync(join(import.meta.dirname, 'fixtures', name), 'utf8');
const DRAFT = {
  text: 'WHILE n > 0\n  INPUT n\nENDWHILE\n',
  board: 'higher-lower',
  checkAs: 'higher-lower',
  isAssignment: true,
  hidesPython: true,
};

test('a draft stored by version 1 opens', () => {
  const stored = JSON.parse(fixture('draft-v1.json'));
  expect(readVersioned(storedDraft, 1, stored)).toEqual({ data: DRAFT });
});

test('a link made by version 1 opens, with its replay', () => {
  const example = { inputs: ['5'], draws: [3], step: 2, primers: [{ name: 'n', line: 1 }] };
  expect(unpackLink(sharedDraft, fixture('draft-link-v1.txt').split('#draft=')[1])).toEqual({
    name: 'Pupil 1',
    draft: DRAFT,
    replay: { message: 'Look.', example },
  });
});

test('a link that holds anything else is refused in words', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (draft) => {
      const link = packLink(sharedDraft, { name: 'x', draft });
      expect(() => unpackLink(sharedDraft, link)).toThrow(UnreadableError);
    }),
    { seed: 6 },
  );
});

test('a draft and a link of version 2 open whole, with their assignment and answers', () => {
  const stored = JSON.parse(fixture('draft-v2.json'));
  expect(stored.stages.task.answers).toHaveLength(1);
  expect(readVersioned(storedDraft, 2, stored)).toEqual({ data: stored });
  const link = fixture('draft-link-v2.txt').split('#draft=')[1];
  expect(unpackLink(sharedDraft, link).draft).toEqual(stored);
});
