import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import readExcelFile from 'read-excel-file/universal';
import { describe, expect, test } from 'vitest';
import { readVersioned } from '@/content/formats/versioned';
import { markedHandIn, readClassList } from '../testing/lessons';
import { EMPTY_BOOK } from './book';
import { bookFormat } from './bookFormat';
import {
  clash,
  withChosen,
  withHandIns,
  withoutHandIns,
  withoutLesson,
  withoutStudent,
} from './changes';
import { withListed } from './classList';
import { gradebookRows, workbookOf } from './exports';
import { originOf, standingOf } from './handInWords';
import { givingTotal, withEdit } from './judging';
import { awaitsConfirming, doubtsIn, settled, withOwner } from './placing';
import { hasHandedIn, lessonsIn, rowsOf, scoreIn } from './rows';
import { missedIdeas, summaryInWords, summaryOf } from './statistics';

const classOf = (text) => withListed(EMPTY_BOOK, readClassList(text));
const CLASS = classOf(
  'Lovelace, Ada, 0017\nAlan Turing\nZoë O’Neil\nSam Lee\nSam Lei\nKim Ng\nKim Ng',
);
const totals = (book) =>
  rowsOf(book).map((row) => lessonsIn(book)[0] && scoreIn(lessonsIn(book)[0], row));
const add = (book, ...marked) => settled(withHandIns(book, marked), true);
const place = (...marked) => add(CLASS, ...marked);
const withNoList = (...marked) => settled(withHandIns(EMPTY_BOOK, marked), false);
const doubts = (book) => doubtsIn(book, true);
const idOf = ({ handIn }) => handIn.id;
const ALAN = 'Alan Turing';
const withScore = (book, key, score) => withEdit(book, CLASS.students[1], key, givingTotal(score));

describe('placing a hand-in', () => {
  test.each([
    ['Ada Lovelace', 0],
    [' ALAN  turing', 1],
    ['Turing, Alan', 1],
    ["Zoe\u0308 O'Neil", 2],
    ['Sam Lee', 3],
  ])('%s is certain', (name, at) => {
    const book = place(markedHandIn(name, [7]));
    expect([doubts(book), totals(book).indexOf(7)]).toEqual([[], at]);
  });

  test.each([
    ['Ada Lovelase', 'nearName', 0],
    ['Lovelace Ada', 'nearName', 0],
    ['Alan', 'nearName', 1],
    ['Alan T.', 'nearName', 1],
    ['Alan Mathison Turing', 'nearName', 1],
    ['Zoe ONeil', 'nearName', 2],
    ['Sam', 'twoNames', undefined],
    ['Kim Ng', 'twoNames', undefined],
    ['Grace Hopper', 'newName', undefined],
    ['???', 'newName', undefined],
  ])('%s waits for the teacher', (name, reason, likely) => {
    const [doubt] = doubts(place(markedHandIn(name, [7])));
    expect([doubt.reason, doubt.likely]).toEqual([reason, CLASS.students[likely]?.key]);
  });

  test('a course site’s file name suggests whose it is, and questions another’s name', () => {
    const sent = (name) =>
      markedHandIn(name, [7], 'a', { sentBy: { name: 'turingalan', id: '9' } });
    const book = place(sent('me'), sent('Sam Lee'), sent('turingalan'));
    expect(doubts(book)).toMatchObject([
      { reason: 'newName', likely: ALAN },
      { reason: 'otherSender', likely: ALAN },
    ]);
    expect(totals(book)[1]).toBe(7);
  });

  test('one confirmation places all that wait under a name, and no later ones', () => {
    const marked = ['a', 'b'].map((lesson) => markedHandIn('Alan', [7], lesson));
    const book = withOwner(place(...marked), { id: idOf(marked[0]), owner: ALAN });
    expect(Object.keys(rowsOf(book)[1].marks)).toEqual(['a:0', 'b:0']);
    expect(doubts(add(book, markedHandIn('Alan', [7], 'c')))).toHaveLength(1);
  });

  test('two students with one name, who did different activities, are never added together', () => {
    const marked = [
      markedHandIn('Sam Lee', [3, null], 'a', { work: '1' }),
      markedHandIn('Sam Lee', [null, 1], 'a', { work: '2' }),
    ];
    expect(doubts(place(...marked))).toMatchObject([{ reason: 'otherComputer' }]);
    expect(totals(withOwner(withNoList(...marked), { id: idOf(marked[1]) }))).toEqual([3, 1]);
  });

  test('with no class, a student has one row, and a second go waits', () => {
    const book = withNoList(
      markedHandIn('Sam', [1]),
      markedHandIn('sam', [2], 'b'),
      markedHandIn('Sam', [3]),
    );
    expect(rowsOf(book).map(({ marks }) => Object.values(marks).map(({ score }) => score))).toEqual(
      [[1, 2]],
    );
    expect(doubtsIn(book, false)).toMatchObject([{ reason: 'clash' }]);
  });
});

describe('a student’s hand-ins', () => {
  const [part, whole, other] = [
    [4, null],
    [4, 5],
    [9, 5],
  ].map((scores, at) => markedHandIn(ALAN, scores, 'a', { at }));

  test('more of a lesson is added, other answers wait, and the teacher can choose again', () => {
    const book = place(part, whole, other);
    expect([totals(book)[1], doubts(book)[0].reason]).toEqual([9, 'clash']);
    const kept = withOwner(book, { id: idOf(other), owner: ALAN, keepsMarks: true });
    const replaced = withOwner(book, { id: idOf(other), owner: ALAN });
    const chosen = [withChosen(kept, idOf(other)), withChosen(replaced, idOf(whole))];
    expect([kept, replaced, ...chosen].map((each) => totals(each)[1])).toEqual([9, 14, 14, 9]);
    expect(totals(withoutHandIns(replaced, [idOf(other)]))[1]).toBe(9);
  });

  test('the later is named only where that is known', () => {
    expect(originOf(other.handIn, [whole.handIn])).toMatch(/^The later one/);
    expect(originOf(part.handIn, [whole.handIn, other.handIn])).toMatch(/^The earliest one/);
    expect(originOf(other.handIn, [{ ...whole.handIn, at: undefined }])).toMatch(/^Handed in/);
  });

  test('a changed mark stays with its answers, whichever hand-in counts', () => {
    let book = withScore(place(whole), 'a:0', 6);
    book = withScore(book, 'a:1', 0);
    book = withOwner(add(book, other), { id: idOf(other), owner: ALAN });
    expect([book, withChosen(book, idOf(whole))].map((each) => totals(each)[1])).toEqual([9, 6]);
  });

  test('a kept mark stays when the same answers are marked differently', () => {
    const { handIn, columns } = structuredClone(part);
    handIn.marks['a:0'].score = 6;
    const book = add(place(part), { handIn, columns }, { handIn: { ...handIn, id: 'x' }, columns });
    expect(totals(withoutHandIns(book, [idOf(part)]))[1]).toBe(4);
  });

  test('a removed result leaves no trace', () => {
    expect(withoutHandIns(place(whole), [idOf(whole)])).toEqual(CLASS);
  });

  test('any version of a lesson counts as handing it in, and two count once', () => {
    const later = [markedHandIn('Sam Lee', [8], 'b'), markedHandIn('Sam Lei', [6], 'b')];
    for (const { columns } of later) columns[0].lesson.series = 'a';
    const book = place(markedHandIn('Sam Lee', [3]), ...later);
    const [rows, lessons] = [rowsOf(book), lessonsIn(book, () => 'Renamed')];
    expect(lessons.map(({ title }) => title)).toEqual([
      'Renamed (version 1)',
      'Renamed (version 2)',
    ]);
    expect(rows.filter((row) => hasHandedIn(lessons[0], row))).toHaveLength(2);
    expect(summaryOf(rows, lessons)).toEqual({
      results: 2,
      unfinished: 0,
      students: 2,
      average: 70,
    });
    expect(missedIdeas(rows, lessons)[0].worst.asked).toBe(2);
  });

  test('adding, replacing, choosing and removing in any order loses none, and counts each student once', () => {
    const names = [ALAN, 'alan turing', 'Alan', 'Sam Lee', 'Kim Ng', 'Grace Hopper'];
    const score = fc.option(fc.nat(2));
    const marked = fc
      .tuple(
        fc.constantFrom(...names),
        fc.tuple(fc.nat(2), score),
        fc.constantFrom('a', 'b'),
        fc.record({ work: fc.constantFrom('1', '2') }),
      )
      .map((parts) => markedHandIn(...parts));
    const step = fc.record({
      kind: fc.constantFrom(
        'add',
        'add',
        'add',
        'replace',
        'keep',
        'choose',
        'remove',
        'removeStudent',
      ),
      marked,
      pick: fc.nat(),
    });
    const property = fc.property(
      fc.boolean(),
      fc.array(step, { size: 'medium' }),
      (hasList, steps) => {
        let book = hasList ? CLASS : EMPTY_BOOK;
        const expected = new Map();
        for (const { kind, marked, pick } of steps) {
          const [before, copy] = [book, structuredClone(book)];
          const oneOf = (all) => all[pick % all.length];
          const { id } = oneOf(book.handIns) ?? {};
          const { key } = oneOf(book.students) ?? {};
          const doubt = oneOf(doubtsIn(book, hasList));
          if (kind === 'add') {
            book = withHandIns(book, [marked]);
            expected.set(idOf(marked), marked.handIn.marks);
          } else if (kind === 'choose') book = withChosen(book, id);
          else if (kind === 'remove') {
            book = withoutHandIns(book, [id]);
            expected.delete(id);
          } else if (kind === 'removeStudent' && key) {
            for (const each of book.handIns) if (each.owner === key) expected.delete(each.id);
            book = withoutStudent(book, key);
          } else if (doubt) {
            book = withOwner(book, {
              id: doubt.handIn.id,
              owner: doubt.likely,
              keepsMarks: kind === 'keep',
            });
          }
          book = settled(book, hasList);

          expect(before).toEqual(copy);
          expect(book.handIns.map(({ id, marks }) => [id, marks])).toEqual([...expected]);
          const [rows, lessons] = [rowsOf(book), lessonsIn(book)];
          const placed = rows.flatMap(({ handIns }) => handIns);
          expect(placed.length + doubtsIn(book, hasList).length).toBe(expected.size);
          const counted = placed.filter(({ isCounted }) => isCounted);
          expect(counted.some((a) => counted.some((b) => a.owner === b.owner && clash(a, b)))).toBe(
            false,
          );
          const pairs = new Set(placed.map(({ owner, lesson }) => `${owner} ${lesson}`));
          expect(summaryOf(rows, lessons).results).toBe(pairs.size);
          if (kind === 'add')
            expect(rows.slice(0, before.students.length).map(({ marks }) => marks)).toMatchObject(
              rowsOf(before).map(({ marks }) => marks),
            );
        }
        expect(readVersioned(bookFormat, 2, JSON.parse(JSON.stringify(book))).data).toEqual(book);
      },
    );
    fc.assert(property, { seed: 25, numRuns: 60 });
  });
});

test('the idea most often wrong comes first, and unreached questions are not counted', () => {
  const stopped = markedHandIn('Sam Lee', [2]);
  Object.assign(stopped.handIn.marks['a:0'], { missed: [], reached: 2 });
  const book = place(markedHandIn('Ada Lovelace', [9]), markedHandIn(ALAN, [8]), stopped);
  expect(missedIdeas(rowsOf(book), lessonsIn(book))).toMatchObject([
    { idea: 'Idea 0', missed: 2, asked: 9, worst: { question: { step: 9 }, missed: 2, asked: 2 } },
    { idea: 'Idea 2', missed: 1, asked: 6 },
  ]);
});

test('the workbook has the gradebook’s rows, with names and ids as text', async () => {
  const book = add(classOf('Name,ID\n=1+1,0017\nAlan Turing,'), markedHandIn('=1+1', [7, null]));
  const [{ data }] = await readExcelFile(
    await workbookOf(gradebookRows(rowsOf(book), lessonsIn(book))),
  );
  expect(data).toEqual([
    [
      'Name',
      'ID',
      'Lesson a (out of 20)',
      'Lesson a: Task 1 (out of 10)',
      'Lesson a: Task 2 (out of 10)',
      'Notes',
      'Comment: Lesson a',
    ],
    ['=1+1', '0017', 7, 7, null, null, null],
    ['Alan Turing', null, null, null, null, null, null],
  ]);
});

describe('a kept class', () => {
  const stored = (version) =>
    JSON.parse(
      readFileSync(new URL(`../fixtures/class-v${version}.json`, import.meta.url), 'utf8'),
    );

  test('of version 1 opens with its marks, knows its hand-ins, and still has one to confirm', () => {
    const { data } = readVersioned(bookFormat, 1, stored(1));
    expect(rowsOf(data)[0]).toMatchObject({
      id: '001',
      marks: { 'a:0': { note: 'Attempt 2: started again' } },
    });
    expect(add(data, markedHandIn('Pupil 1', [7]))).toBe(data);
    const [{ handIn, likely }] = doubts(data);
    expect([data, withOwner(data, { id: handIn.id, owner: likely })].map(totals)).toEqual([
      [7, undefined],
      [7, 3],
    ]);
  });

  test('of version 1 takes back a hand-in that had been replaced', () => {
    const [old, replaced] = [stored(1), markedHandIn('Pupil 1', [2])];
    old.students[0].handIns.unshift(idOf(replaced));
    const book = add(readVersioned(bookFormat, 1, old).data, replaced);
    expect(doubts(book).at(-1).reason).toBe('clash');
  });

  test('of version 2 opens whole', () => {
    const { data } = readVersioned(bookFormat, 2, stored(2));
    expect([data, totals(data), doubts(data).length]).toEqual([stored(2), [8, undefined], 1]);
  });
});

test('the summary counts results, and says that it averages students', () => {
  const book = place(
    markedHandIn(ALAN, [10]),
    markedHandIn(ALAN, [10], 'b'),
    markedHandIn('Sam Lee', [0]),
  );
  expect(summaryInWords(summaryOf(rowsOf(book), lessonsIn(book)))).toBe(
    '3 results marked. 2 students average 50%.',
  );
});

test('a waiting result touches only its own lesson and its likely students', () => {
  const book = place(markedHandIn('Alan Turin', [1]), markedHandIn('Kim Ng', [2], 'b'));
  const waitingIn = (lesson) =>
    book.students
      .filter((each) => awaitsConfirming(doubts(book), each, lesson))
      .map(({ name }) => name);
  expect(['a', 'b', 'c'].map(waitingIn)).toEqual([[ALAN], ['Kim Ng', 'Kim Ng'], []]);
});

test('removing a lesson takes its columns and what waits for it, and nothing else', () => {
  const kept = markedHandIn(ALAN, [3], 'b');
  expect(
    withoutLesson(place(markedHandIn(ALAN, [1]), markedHandIn('Nobody', [2]), kept), 'a'),
  ).toEqual(place(kept));
});

test('each of several hand-ins says whether it counts', () => {
  const standings = ({ handIns }) => handIns.map((each) => standingOf(each, handIns));
  const book = place(markedHandIn(ALAN, [4, null]), markedHandIn(ALAN, [4, 5]));
  expect(standings(book)).toEqual(Array(2).fill(expect.stringContaining('together with another')));
  const other = markedHandIn(ALAN, [9, 9]);
  const replaced = withOwner(add(book, other), { id: idOf(other), owner: book.handIns[0].owner });
  expect(standings(replaced)).toEqual([
    'It does not count.',
    'It does not count.',
    'This one counts.',
  ]);
});

test('a student who corrects their name is asked about, and is not counted as a second student', () => {
  const book = withNoList(
    markedHandIn('Pupil Oen', [5], 'a', { work: 'w' }),
    markedHandIn('Pupil One', [5, 7], 'a', { work: 'w' }),
  );
  expect(book.students).toHaveLength(1);
  expect(doubtsIn(book, false)).toMatchObject([
    { reason: 'renamed', likely: book.students[0].key },
  ]);
});

test('a teacher’s mark stays with its answers in every version of the lesson', () => {
  const [first, second] = ['a', 'b'].map((id) => markedHandIn(ALAN, [3, 1], id));
  for (const { lesson } of second.columns) lesson.series = 'a';
  const scores = (book) => Object.values(rowsOf(book)[1].marks).map(({ score }) => score);
  const book = add(withScore(place(first), 'a:0', 10), second);
  expect(scores(book)).toEqual([10, 1, 10, 1]);
  expect(scores(withScore(book, 'b:1', 2))).toEqual([10, 2, 10, 2]);
});

test('a code from before the upgrade is not taken for another computer’s', () => {
  const book = place(
    markedHandIn(ALAN, [3, null], 'a', { work: '1' }),
    markedHandIn(ALAN, [3, 1], 'a', { work: '2', at: 5 }),
  );
  expect([doubts(book), totals(book)[1]]).toEqual([[], 4]);
});
