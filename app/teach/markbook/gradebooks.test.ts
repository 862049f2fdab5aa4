import { expect, test } from 'vitest';
import { writeCsv } from '@/content/formats/csv';
import { commenting } from '../feedback/comment';
import { intoCanvas, intoMoodle } from '../testing/importers';
import { markedHandIn } from '../testing/lessons';
import { EMPTY_BOOK } from './book';
import { withHandIns } from './changes';
import { withListed } from './classList';
import { gradebookRows } from './exports';
import { GRADEBOOKS, likelyIdKind } from './gradebooks';
import { withEdit, withRubric } from './judging';
import { settled } from './placing';
import { lessonsIn, rowsOf } from './rows';

const nameOf = (at) => `Pupil ${at + 1}`;

/** Each pupil scores their number, in lesson a. */
function bookWith(ids, ...more) {
  const listed = ids.map((id, at) => ({ name: nameOf(at), id }));
  const handIns = ids.map((_, at) => markedHandIn(nameOf(at), [at + 1]));
  return settled(withHandIns(withListed(EMPTY_BOOK, listed), [...handIns, ...more]), true);
}

function exported(site, book, choice = {}) {
  const rows = rowsOf(book);
  const all = { rows, lessons: lessonsIn(book), idKind: likelyIdKind(site, rows), ...choice };
  const { table, doubtful } = GRADEBOOKS[site](all);
  const named = Object.values(doubtful).flatMap((who) => who.map(({ name }) => name));
  return { csv: writeCsv(table), named };
}

test('Canvas refuses the plain gradebook', () => {
  const book = bookWith(['1']);
  const csv = writeCsv(gradebookRows(rowsOf(book), lessonsIn(book)));
  expect(() => intoCanvas(csv, [])).toThrow('Invalid header row');
});

test.each([
  ['ID', ['4021', '4022']],
  ['SIS User ID', ['0002', 'S1']],
  ['SIS Login ID', ['one@example.org', 'two@example.org']],
])('Canvas finds each student by their %s, and never as another', (kind, ids) => {
  const users = ids.map((id, at) => ({ name: `User ${at + 1}`, ID: at + 1, [kind]: id }));
  expect(intoCanvas(exported('Canvas', bookWith(ids)).csv, users)).toEqual({
    points: ['10'],
    marks: { 'User 1': ['1'], 'User 2': ['2'] },
    unmatched: [],
  });
});

test('Canvas takes every lesson, whatever it is called', () => {
  const titles = ['Loops (2)', 'Final Score', 'Loops', 'Loops', 'Section'];
  const more = titles.map((title, at) => {
    const marked = markedHandIn('Pupil 1', [at + 2], `l${at}`);
    marked.columns[0].lesson.title = title;
    return marked;
  });
  const { marks } = intoCanvas(exported('Canvas', bookWith([''], ...more)).csv, [
    { name: 'Pupil 1' },
  ]);
  expect(marks).toEqual({ 'Pupil 1': ['1', '2', '3', '4', '5', '6'] });
});

test('Canvas is sent no namesake without an id, and the teacher is told who goes by name', () => {
  const book = bookWith(['7', '', '']);
  book.students[2].name = 'Pupil 1';
  const { csv, named } = exported('Canvas', book);
  const { marks } = intoCanvas(csv, [{ name: 'Pupil 1', ID: 7 }, { name: 'Pupil 2' }]);
  expect(marks).toEqual({ 'Pupil 1': ['1'], 'Pupil 2': ['2'] });
  expect(named).toEqual(['Pupil 2', 'Pupil 1']);
});

test.each([
  ['ID number', ['001', 'word', 'three@example.org', '004', '005', '005']],
  [
    'Email address',
    ['a@example.org', '', '003', 'd@example.org', 'e@example.org', 'E@example.org'],
  ],
])('Moodle gets one kind of id (%s), and those without are named', (kind, ids) => {
  const users = ids.map((id, at) => ({ name: nameOf(at), [kind]: id }));
  let book = bookWith(ids, markedHandIn('Pupil 4', [9], 'b'));
  book = withEdit(book, book.students[0], 'a:0', commenting('Good, "mostly".\nGo on.', []));
  const { csv, named } = exported('Moodle', book);
  expect(intoMoodle(csv, users)).toEqual({
    'Pupil 1': ['1', 'Good, "mostly".\nGo on.', '-', ''],
    'Pupil 4': ['4', '', '9', ''],
  });
  expect(named).toEqual(['Pupil 2', 'Pupil 3', 'Pupil 5', 'Pupil 6']);
});

test('a mark that is still to judge is held back unless the teacher sends it', () => {
  const book = withRubric(bookWith(['1']), 'a:0', [
    { id: '0', title: 'Answers', points: 10 },
    { id: 'own', title: 'Neat', points: 2 },
  ]);
  const sent = (sendsUnfinished) =>
    intoCanvas(exported('Canvas', book, { sendsUnfinished }).csv, [{ name: 'One', ID: 1 }]);
  expect([sent(false), sent(true)]).toMatchObject([{ points: ['12'] }, { marks: { One: ['1'] } }]);
  expect(sent(false).marks).toEqual({});
});
