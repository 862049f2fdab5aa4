import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { listedIn } from '@/content/classLists/entries';
import { guessLayout } from '@/content/classLists/guessLayout';
import { fileSheets, textTable } from '@/content/classLists/source';
import { workbook } from '@/content/formats/testing/workbook';
import { readClassList } from '../testing/lessons';
import { EMPTY_BOOK } from './book';
import { withListed } from './classList';

const shown = (entries) =>
  [...entries].map(({ name, id }) => (id ? `${name} #${id}` : name)).join(' | ');
const inTable = (table, choices = {}, known = []) =>
  shown(listedIn(table.rows, guessLayout(table, choices, known)).values());
const inFile = async (bytes) => inTable((await fileSheets(bytes))[0]);
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

const EMAILS = 'Pupil One #one@example.org | Pupil Two #two@example.org';
const WITH_IDS = 'Ada Lovelace #0017 | Alan Turing #23';

test.each([
  ['roles.tsv', EMAILS],
  ['dates-and-points.csv', EMAILS],
  ['one-id-missing.csv', EMAILS],
  ['canvas.csv', 'Pupil One #4021 | Pupil Two #4022'],
  ['no-headings.tsv', 'Pupil One #00123 | Pupil Two #00124'],
  ['one-name-column.tsv', 'Pupil One | Pupil Two'],
])('reads %s', async (name, students) => {
  expect(await inFile(fixture(name))).toBe(students);
});

test.each([
  'Ada Lovelace\r\n\r\n  Alan   Turing \r\n',
  '\ufeffName\nAda Lovelace\nAlan Turing',
  '1. Ada Lovelace\n2) Alan Turing',
  '• Ada Lovelace\r• Alan Turing',
  'Ada Lovelace, Alan Turing',
  'Ada\tLovelace\nAlan\tTuring',
  'Lovelace, Ada\nTuring, Alan',
  '"Lovelace, Ada"\n"Turing, Alan"',
  'Ada Lovelace\t9C\nAlan Turing\t10A/Cs',
  'Ada Lovelace\tStudent\nMary Shelley\tTeacher\nAlan Turing\tStudent',
  'Ada Lovelace\tStudent\nAlan Turing\tStudent',
  'Ada,F,Lovelace\nAlan,M,Turing',
  'Ada,Lovelace,F,Year 9,2011-04-03,100\nAlan,Turing,M,Year 10,17-Nov-10,8.5\n',
  'Ada Lovelace, Maths\nAlan Turing, Maths',
  'Class 9C Computing\nName\nAda Lovelace\nAlan Turing',
  '9C Computing\nTeacher: Mrs Hopper\n\nAda Lovelace\nAlan Turing',
  '"Ada Lovelace\nAlan Turing',
  '"Ada Lovelace\nAlan Turing"',
  'Name,Surname,Parent email,Mobile\nAda,Lovelace,a@b.example,07700900001\nAlan,Turing,t@b.example,07700900002',
  'Forename,Preferred name,Surname\nAda,,Lovelace\nAlan,Al,Turing',
])('%j has two names and no ids', (text) => {
  expect(shown(readClassList(text))).toBe('Ada Lovelace | Alan Turing');
});

test.each([
  'Ada Lovelace,0017\nAlan Turing,23',
  '0017\tAda Lovelace\n23\tAlan Turing',
  '1;Ada Lovelace;3.4.2011;0017\n2;Alan Turing;17.11.2010;23',
  'Lovelace, Ada, 0017\nAlan Turing, 23',
  'Lovelace, Ada\t0017\nTuring, Alan\t23',
  'Ada Lovelace (0017)\nAlan Turing, 23',
  'Name,ID\n"Ada Lovelace,0017\nAlan Turing",23',
  'Name,ID\n"Lovelace, Ada,0017\n"Turing, Alan",23',
  'Name,Address,ID\nAda Lovelace,"1 High St\nYork",="0017"\nAlan Turing,,23',
  'Name,Groups,ID\nAda Lovelace,A;B,0017\nAlan Turing,A;B,23',
  'Legal Surname\tPreferred Forename\tAdno\nLovelace\tAda\t0017\nTuring\tAlan\t23',
  'Students\nPrinted,01/09/2026\nStudent Surname,Student First Name,DOB,Gender,UPN\nLovelace,Ada,03/04/2011,F,0017\nTuring,Alan,17/11/2010,M,23\nTotal: 2',
  'Arbor Student ID,Student,Year Group\n0017,Ada Lovelace,Year 9\n23,Alan Turing,Year 9',
  'First name,Last name,ID number,Email address\nAda,Lovelace,0017,a@b.example\nAlan,Turing,23,',
  'Name,ID\nAda Lovelace,0017\nName,ID\nAlan Turing,23\nAda Lovelace,0017\nClass average,',
  '```\nName,ID\nAda\tLovelace,0017\nAlan Turing,23\n```',
  '| Name | ID |\n|---|---|\n| Ada Lovelace | 0017 |\n| Alan Turing | 23 |',
])('%j has two names with ids', (text) => {
  expect(shown(readClassList(text))).toBe(WITH_IDS);
});

test.each([
  ['Pupil 1\nPupil 2', 'Pupil 1 | Pupil 2'],
  ['Test Student\nKim Ng\nKim Ng\nZoë O’Neil', 'Test Student | Kim Ng | Kim Ng | Zoë O’Neil'],
  ['Ada, Alan, Grace', 'Ada | Alan | Grace'],
  ['Lovelace, Ada\nvan Rijn, Mary Ann', 'Ada Lovelace | Mary Ann van Rijn'],
  ['Martin King, Jr.\nAda Lovelace', 'Martin King, Jr. | Ada Lovelace'],
  [
    'Surname Forename\nvan Rijn Mary\nDE SOUZA Mary Ann\n王小明',
    'Mary van Rijn | Mary Ann DE SOUZA | 王小明',
  ],
  ['Ash\tZoe\nBell\tAl\nCox\tMo\nDay\tJo\nEve\tBo', 'Zoe Ash | Al Bell | Mo Cox | Jo Day | Bo Eve'],
  ['James\tLast\nAda\tLovelace', 'James Last | Ada Lovelace'],
  ['Enw,Rhif\nSiân Rees,1001\nHuw Puw,1002', 'Siân Rees #1001 | Huw Puw #1002'],
  [
    'Ada Lovelace <a@b.example>; Turing, Alan <t@b.example>',
    'Ada Lovelace #a@b.example | Alan Turing #t@b.example',
  ],
  ['Name,ID,Email\nAda,1,\nAlan,,t@b.example', 'Ada #1 | Alan'],
  ['Pupil One, 001\nPupil Two, 002', 'Pupil One #001 | Pupil Two #002'],
  ['Ada Lovelace\tStudent\t9B', 'Ada Lovelace'],
  ['Ada Lovelace\nKim Page\nTom Form', 'Ada Lovelace | Kim Page | Tom Form'],
  [
    'Ada Lovelace\tnone\nAlan Turing\t1002\nKim Ng\t1003',
    'Ada Lovelace #none | Alan Turing #1002 | Kim Ng #1003',
  ],
  ['Student Name,Teacher Name\nAda Lovelace,Mrs Hopper', 'Ada Lovelace'],
  ['s1001\ns1002', 's1001 | s1002'],
])('%j is read', (text, students) => {
  expect(shown(readClassList(text))).toBe(students);
});

test.each([
  [{ ids: 2 }, 'Pupil One #S100 | Pupil Two #S101'],
  [{ ids: 'none', names: 3 }, 'pone | ptwo | abc123'],
])('a guess can be corrected with %j', (choices, students) => {
  expect(inTable(textTable(fixture('canvas.csv').toString()), choices)).toBe(students);
});

test('a list added to a class takes its ids from the column that the class uses', () => {
  const table = textTable(fixture('canvas.csv').toString());
  expect(inTable(table, {}, ['S101'])).toBe('Pupil One #S100 | Pupil Two #S101');
});

test.each(['latin1', 'utf16le'])('a file in %s is read', async (encoding) => {
  const text = `${encoding === 'latin1' ? '' : '\ufeff'}Name\tID\r\nZoë Müller\t007\r\n`;
  expect(await inFile(Buffer.from(text, encoding))).toBe('Zoë Müller #007');
});

test('a workbook’s ids keep the zeros that their format shows', async () => {
  const parts = unzipSync(
    workbook({
      Class: [
        ['Name', 'ID'],
        ['Ada Lovelace', 17],
        ['Alan Turing', 23],
      ],
    }),
  );
  const sheet = 'xl/worksheets/sheet1.xml';
  parts[sheet] = strToU8(strFromU8(parts[sheet]).replace('r="B2"', 'r="B2" s="1"'));
  parts['xl/styles.xml'] = strToU8(
    '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0000"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>',
  );
  expect(await inFile(zipSync(parts))).toBe(WITH_IDS);
});

test.each([
  ['empty', ' \n'],
  ['a PDF', '%PDF-1.4'],
  ['a web page', '<html><table>'],
  ['too long', 'Ada Lovelace\n'.repeat(80_000)],
])('a file that is %s is refused', async (reason, text) => {
  await expect(inFile(Buffer.from(text))).rejects.toThrow(reason);
});

test('any text is read, and no name spans two lines', () => {
  const unit = fc.constantFrom(...',;\t\n\n" <>@', 'Name', 'ID', 'Ada', 'Student', '0017');
  fc.assert(
    fc.property(fc.string({ unit, size: 'medium' }), (text) => {
      for (const { name } of readClassList(text)) expect(name).toMatch(/^\S(.*\S)?$/);
    }),
    { seed: 4, numRuns: 1000 },
  );
});

test('pasted again, a list adds only newcomers and ids', () => {
  const book = withListed(EMPTY_BOOK, [
    { name: 'Lovelace, Ada', id: '0017' },
    ...readClassList('Alan Turing\nKim Ng\nKim Ng'),
  ]);
  const again = withListed(
    book,
    readClassList('alan turing,0023\nAda Lovelace\nKim Ng\nKim Ng\nGrace Hopper'),
  );
  expect(shown(again.students)).toBe(
    'Lovelace, Ada #0017 | Alan Turing #0023 | Kim Ng | Kim Ng | Grace Hopper',
  );
  expect(again.students.slice(0, 4).map(({ key }) => key)).toEqual(
    book.students.map(({ key }) => key),
  );
});

test('the same class with another kind of id changes the ids, and one namesake is a newcomer', () => {
  const book = withListed(EMPTY_BOOK, readClassList('Pupil One,0017\nPupil Two,0018'));
  const after = (text) => shown(withListed(book, readClassList(text)).students);
  expect(after('Pupil One,one@example.org\nPupil Two,two@example.org')).toBe(EMAILS);
  expect(after('Pupil One,0019')).toBe('Pupil One #0017 | Pupil Two #0018 | Pupil One #0019');
});

test.each([
  'Full Name,Role,Email\nThe Teacher,Owner,t@example.org\nPupil One,Member,one@example.org\nPupil Two,Member,two@example.org',
  'role,givenName,familyName,email\nteacher,The,Teacher,t@example.org\nstudent,Pupil,One,one@example.org\nstudent,Pupil,Two,two@example.org',
])('staff are left out by their role (%#)', (text) => {
  expect(shown(readClassList(text))).toBe(EMAILS);
});
