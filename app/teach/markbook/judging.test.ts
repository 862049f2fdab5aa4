import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { markedHandIn } from '../testing/lessons';
import { EMPTY_BOOK } from './book';
import { withHandIns } from './changes';
import { withListed } from './classList';
import { giving, givingTotal, refusalOfScore, withEdit, withRubric } from './judging';
import { withBook } from './merging';
import { doubtsIn, settled, withOwner } from './placing';
import { rowsOf } from './rows';

const LISTED = withListed(
  EMPTY_BOOK,
  ['One', 'Two'].map((name) => ({ name, id: '' })),
);
const [ONE, TWO] = LISTED.students;
const add = (book, ...marked) => settled(withHandIns(book, marked), true);
const markOf = (book, at = 0, key = 'a:0') => rowsOf(book)[at].marks[key];
const criterion = (id, points) => ({ id, title: id, points });

function withStages(stages) {
  const marked = markedHandIn('One', [0]);
  marked.columns[0].rubric = stages.map((_, at) => criterion(String(at), 1));
  marked.handIn.marks['a:0'].stages = stages;
  return add(LISTED, marked);
}

test('a rubric’s weights apply to the checks’ marks and the teacher’s alike', () => {
  let book = withStages(['yes', 'no', 'look', 'claimed']);
  expect(markOf(book)).toMatchObject({ score: 2, note: 'Still to judge: 2, 3' });
  book = withEdit(book, ONE, 'a:0', giving(criterion('2', 1), 0.5));
  const weighted = [3, 2, 4, 0].map((points, at) => criterion(String(at), points));
  book = withRubric(book, 'a:0', weighted);
  expect(markOf(book)).toMatchObject({ score: 5, isUnsure: false, isTeachers: true });
  book = withRubric(book, 'a:0', [...weighted, criterion('neat', 1)]);
  expect(markOf(book)).toMatchObject({ score: 5, isUnsure: true });
});

test('a typed total wins, keeps its percentage, and can be taken back', () => {
  const start = withStages(['yes', 'look']);
  const typed = withEdit(start, ONE, 'a:0', givingTotal(1.5));
  expect(markOf(typed)).toMatchObject({ score: 1.5, isUnsure: false });
  expect(markOf(withRubric(typed, 'a:0', [criterion('0', 4), criterion('1', 4)])).score).toBe(6);
  expect(withEdit(typed, ONE, 'a:0', givingTotal(undefined))).toEqual(start);
});

test('the teacher’s word on a criterion always wins, and no mark is out of range', () => {
  const line = fc.record({
    outcome: fc.constantFrom('yes', 'no', 'look', 'claimed', 'ruled yes', 'ruled no'),
    points: fc.nat(7),
    given: fc.option(fc.nat(7), { nil: undefined }),
  });
  const property = fc.property(fc.array(line, { minLength: 1 }), (lines) => {
    const rubric = lines.map(({ points }, at) => criterion(String(at), points));
    let book = withRubric(withStages(lines.map(({ outcome }) => outcome)), 'a:0', rubric);
    let expected = 0;
    lines.forEach(({ outcome, points, given }, at) => {
      const score = given && Math.min(given, points);
      book = withEdit(book, ONE, 'a:0', giving(rubric[at], score));
      expected += score ?? (['no', 'look', 'ruled no'].includes(outcome) ? 0 : points);
    });
    expect(markOf(book).score).toBe(expected);
  });
  fc.assert(property, { seed: 26, numRuns: 100 });
});

test.each(['-1', '11', 'abc', '1e1', '3/4'])('%s is refused as a mark out of 10', (text) => {
  expect(refusalOfScore(text, 10)).toBe('Not saved. Give a mark from 0 to 10.');
});

describe('a mark for someone who handed nothing in', () => {
  const start = add(LISTED, markedHandIn('One', [1, 2]));
  const entered = withEdit(start, TWO, 'a:0', givingTotal(6));

  test('counts as the teacher’s, and leaves no trace when it is taken back', () => {
    expect(markOf(entered, 1)).toMatchObject({ score: 6, note: 'Given by the teacher' });
    expect(withEdit(entered, TWO, 'a:0', givingTotal(undefined))).toEqual(start);
  });

  test('is replaced by late work only if the teacher says so, and the rest counts either way', () => {
    const book = add(entered, markedHandIn('Two', [9, 4]));
    const [{ handIn, reason }] = doubtsIn(book, true);
    const scores = (keepsMarks) =>
      Object.values(
        rowsOf(withOwner(book, { id: handIn.id, owner: TWO.key, keepsMarks }))[1].marks,
      ).map(({ score }) => score);
    expect([reason, scores(true), scores(false)]).toEqual(['clash', [6, 4], [9, 4]]);
  });
});

test('of files that came together the best is marked, in any order, unless the teacher has begun', () => {
  const files = [2, 8, 5].map((score) => markedHandIn('One', [score], 'a', { bundle: 'b' }));
  for (const order of [files, files.toReversed()]) {
    const book = order.reduce((now, each) => add(now, each), LISTED);
    expect([markOf(book).score, doubtsIn(book, true)]).toEqual([8, []]);
  }
  const begun = withEdit(add(LISTED, files[0]), ONE, 'a:0', givingTotal(3));
  expect(markOf(add(begun, files[1])).score).toBe(3);
});

describe('results that were marked with no class', () => {
  const code = markedHandIn('One', [1, 2]);
  const loose = settled(withHandIns(EMPTY_BOOK, [code]), false);
  const marked = withEdit(loose, ONE, 'a:0', givingTotal(4));
  const moved = (into, from = marked) => settled(withBook(into, from), true);

  test('bring their marks to a class that has the same hand-in', () => {
    const book = moved(withEdit(add(LISTED, code), ONE, 'a:1', givingTotal(9)));
    const scores = ['a:0', 'a:1'].map((key) => markOf(book, 0, key).score);
    expect([scores, doubtsIn(book, true)]).toEqual([[4, 9], []]);
  });

  test('wait for the teacher where the class has another mark of theirs', () => {
    const book = moved(withEdit(add(LISTED, code), ONE, 'a:0', givingTotal(7)));
    const [{ handIn }] = doubtsIn(book, true);
    const replaced = withOwner(book, { id: handIn.id, owner: ONE.key });
    expect([book, replaced].map((each) => markOf(each).score)).toEqual([7, 4]);
  });

  test('bring no criterion that would change the class’s other marks', () => {
    const neat = criterion('neat', 10);
    const from = withEdit(
      withRubric(loose, 'a:0', [criterion('0', 10), neat]),
      ONE,
      'a:0',
      giving(neat, 9),
    );
    const book = moved(add(LISTED, markedHandIn('Two', [5, 5])), from);
    expect(rowsOf(book).map(({ marks }) => marks['a:0'])).toMatchObject([
      { score: 5, isUnsure: false },
      { score: 5, isUnsure: false },
    ]);
  });

  test('keep their percentage under the class’s weights', () => {
    const into = withRubric(add(LISTED, markedHandIn('Two', [5, 5])), 'a:0', [criterion('0', 20)]);
    expect(rowsOf(moved(into)).map(({ marks }) => marks['a:0'].score)).toEqual([8, 10]);
  });
});
