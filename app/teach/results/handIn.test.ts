import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import Papa from 'papaparse';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { readJsonFile } from '@/content/formats/jsonFile';
import { unpackLink } from '@/content/formats/link';
import { zip } from '@/content/formats/testing/files';
import { readVersioned } from '@/content/formats/versioned';
import { lessonFormat } from '@/content/lessons/lesson';
import { marksFor, openLesson } from '@/content/lessons/openLesson';
import { resultCode, writeResultFile } from '@/content/results/result';
import { readExerciseFile } from '@/content/scenarios/exerciseFormat';
import { withNotes } from '@/machines/checks/assignments/notes';
import { mutant, solution } from '@/machines/checks/testing/solutions';
import { damaged } from '@/machines/trace/testing/damaged';
import { sampled } from '@/scripts/testing/quickOrSlow';
import { ownLessonFormat } from '../lessons/ownLessons';
import { EMPTY_BOOK } from '../markbook/book';
import { bookFormat } from '../markbook/bookFormat';
import { bookOf, changeBook, keptClasses } from '../markbook/books';
import { withoutHandIns } from '../markbook/changes';
import { rowsOf } from '../markbook/rows';
import { exerciseColumn } from '../marking/bookEntries';
import { workIn } from '../marking/keptWork';
import { marksCsv, missedQuestions, resultsIn } from '../marking/report';
import { lessonResultFor } from '../testing/lessons';
import { preparedFrom, resultFor, variantsOf } from '../testing/results';
import { library, newBrowser, openResultsPage, scoresIn } from '../testing/resultsPage';
import { troubleIn } from './received';

vi.mock('@/app/_shared/storage/database', async () => {
  const { memoryDatabase } = await import('@/app/_shared/storage/testing/memoryDatabase');
  return { database: memoryDatabase() };
});

beforeEach(newBrowser);

const course = library.course.released.map((lesson) => openLesson(lesson, library));
const banana = preparedFrom('letter-three-times');
const variants = variantsOf({ ...banana.exercise, columns: ['GuessWord', 'Location'] }, 3);
const LAST = banana.table.rows.length - 1;
const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
const openPage = (setting) =>
  openResultsPage({ lessons: course, exercises: [banana, ...variants], ...setting });
const results = () => resultsIn(rowsOf(bookOf()), bookOf().columns[0]);

const pasted = async (...all) => (await openPage()).paste(...all);
const withAnswers = (result, answers) => ({
  ...result,
  activities: [{ ...result.activities[0], answers }],
});

describe('an exercise that was set alone', () => {
  test('has one column for its variants, and each is marked against its own key', async () => {
    const [first, second, third] = variants.map((each, at) => resultFor(each, `Pupil ${at + 1}`));
    const page = await pasted(
      first,
      { ...second, title: 'Easy' },
      withAnswers(third, second.activities[0].answers),
    );
    expect(bookOf().columns).toMatchObject([
      { title: 'A letter that occurs three times (Trace table)' },
    ]);
    expect(Object.values(page.scores()).map(([score]) => score === 7)).toEqual([true, true, false]);
  });

  test('says if it stops short or came from a shared computer, and nothing of a gap', async () => {
    const whole = resultFor(banana, 'Short');
    const [{ answers }] = whole.activities;
    await pasted(
      withAnswers({ ...whole, firstName: 'Kim' }, answers.slice(0, -3)),
      withAnswers({ ...whole, name: 'Gap' }, answers.with(1, []).with(2, [])),
    );
    expect(results().map(({ mark }) => mark.note)).toEqual([
      'Last 3 left blank. First handed in as Kim, on the same computer',
      undefined,
    ]);
  });

  test('counts each student once in the most missed and the CSV', async () => {
    await pasted(
      resultFor(banana, '=1+1', [[LAST, 0, '6']]),
      resultFor(banana, 'O"Neil, Zoë', [[LAST, 0, '6']]),
      resultFor(banana, 'Sam', [[LAST, 1, 'zzz']]),
      resultFor(banana, 'sam', [[LAST, 0, '6']]),
    );
    expect(missedQuestions(results())).toMatchObject([
      { missed: 2, expected: 'NOT_FOUND', commonest: { given: '6', count: 2 } },
    ]);
    expect(results()[2].marks.extras).toMatchObject([{ given: 'zzz' }]);
    const { data } = Papa.parse(marksCsv(rowsOf(bookOf()), bookOf().columns[0]), {
      header: true,
      skipEmptyLines: true,
    });
    expect(data.map(({ Name }) => Name)).toEqual(["'=1+1", 'O"Neil, Zoë', 'Sam']);
    expect(Object.values(data[0]).slice(8, -1).join('')).toBe('11111100');
    expect(data[0].Comment).toContain('you wrote 6, and the answer is NOT_FOUND');
  });

  test('gives each question the idea of the line that answers it', () => {
    const ideasIn = (id, kind) => [
      ...new Set(exerciseColumn({}, preparedFrom(id, kind)).questions.map(({ idea }) => idea)),
    ];
    expect(ideasIn('a-running-total', 'table')).toEqual([
      'Giving a variable a new value',
      'Counting in a FOR loop',
      'Where an input goes',
      'What is printed',
    ]);
    expect(ideasIn('asking-again', 'predict')).toContain('When a loop goes on or stops');
    expect(ideasIn('if-or-else', 'predict')[0]).toBe('Which branch is taken');
  });
});

describe('a lesson', () => {
  test.each(sampled(course, 4))(
    '$title: right answers get every mark, and a starter none',
    async (lesson) => {
      const starters = lesson.activities.flatMap((each, at) =>
        each.type === 'stages'
          ? [[at, { program: `${each.assignment.starter}\nOUTPUT "Hello"` }]]
          : [],
      );
      const page = await pasted(
        lessonResultFor(lesson, 'Right'),
        lessonResultFor(lesson, 'Idle', Object.fromEntries(starters)),
      );
      const { Right, Idle } = page.scores();
      expect(Right).toEqual(lesson.activities.map((each) => marksFor(each)));
      expect(starters.map(([at]) => Idle[at])).toEqual(starters.map(() => 0));
      expect(starters.length).toBeGreaterThan(0);
    },
  );

  test('takes a variant from its other version once that is here, and never another exercise', async () => {
    const activity = { type: 'exercise', instruction: '', variants: [variants[0].exercise] };
    const lesson = openLesson({ title: 'One', summary: '', activities: [activity] }, library);
    const other = preparedFrom('a-miss');
    const page = await openPage({ lessons: [lesson], exercises: [other] });
    await page.paste(
      { ...resultFor(variants[2], 'Early'), lesson: lesson.id },
      { ...resultFor(other, 'Stray'), lesson: lesson.id },
    );
    const marks = () => rowsOf(bookOf()).flatMap((row) => Object.values(row.marks));
    expect(marks()).toMatchObject([
      { isUnmarked: true, note: expect.stringContaining('earlier version') },
      { isUnmarked: true, note: expect.stringContaining('another exercise') },
    ]);
    await page.have([lesson], [other, variants[2]]);
    expect(marks().map(({ isUnmarked, score }) => isUnmarked || score)).toEqual([7, true]);
  });

  test('that was set elsewhere waits through a reload, and is marked when its copy comes', async () => {
    const whole = lessonResultFor(course[0], 'Whole');
    await (
      await openPage({ lessons: [] })
    ).paste(whole, { ...whole, name: 'Empty', activities: [] });
    const page = await openPage({ lessons: [] });
    expect(page.troubles().map(({ kind }) => kind)).toEqual(['Set elsewhere', 'Set elsewhere']);
    await page.have(course, []);
    expect([Object.keys(page.scores()), page.troubles()]).toMatchObject([
      ['Whole'],
      [{ kind: 'Empty' }],
    ]);
  });
});

describe('a drop', () => {
  const hangman = library.assignments.find(({ id }) => id === 'hangman');

  test('of results, programs and zips is sorted out, and asks once about bare programs', async () => {
    const { text } = writeResultFile(resultFor(banana, 'Ada Lovelace'));
    const page = await (
      await openPage()
    ).drop({
      'class.zip': zip({
        'Alan Turing_12_assignsubmission_file_/work.txt': text.slice(0, -40),
        'Ada Lovelace_13_assignsubmission_file_/work.txt': text,
        'Kim Ng_14_assignsubmission_file_/mine.txt': withNotes('OUTPUT 1', { checkAs: 'hangman' }),
      }),
      'Sam_Lee.pseudo': hangman.model,
      '9B/Jo/game.txt': solution('flag').source,
      '9B/Mo/game.txt': mutant('flag', 'range'),
    });
    expect(page.scores()).toEqual({ 'Ada Lovelace': [7], 'Kim Ng': [0], 'Sam Lee': [11] });
    expect(page.troubles()[0].message).toBe('This file has been cut off. Ask for it again.');

    const which = page
      .context()
      .received.filter((each) => troubleIn(each)?.kind === 'Which assignment?');
    await page.send({ type: 'checkAgain', which, setting: { assignment: 'higher-lower' } });
    const design = bookOf().columns.at(-1);
    expect([
      design.total,
      rowsOf(bookOf())
        .slice(3)
        .map(({ name, marks }) => [name, marks[design.key].score]),
    ]).toEqual([
      4,
      [
        ['Jo', 4],
        ['Mo', 3],
      ],
    ]);

    const again = which.map((each) => ({
      ...each,
      savedAs: bookOf().handIns.find(({ source }) => source === each.source).id,
    }));
    await page.send({ type: 'checkAgain', which: again, setting: { assignment: null } });
    expect(bookOf().columns.map(({ title }) => title)).not.toContain(design.title);
    expect(rowsOf(bookOf()).at(-1).marks.any.words).toBe('No problems');
  });

  test('keeps one student’s files together, and two of one name apart', async () => {
    const note = (text) => withNotes(text, { checkAs: 'higher-lower' });
    const page = await (
      await openPage()
    ).drop({
      'Jo/game.txt': note(solution('flag').source),
      'Jo/notes.txt': note('OUTPUT "Sorry it is late"'),
      'Mo/game.txt': note(mutant('flag', 'range')),
      'Kim Ng_1_assignsubmission_file_/a.txt': note(solution('flag').source),
      'Kim Ng_2_assignsubmission_file_/b.txt': note(mutant('flag', 'range')),
    });
    expect(page.scores()).toEqual({ Jo: [4], Mo: [3], 'Kim Ng': [expect.any(Number)] });
    expect(bookOf().handIns.filter(({ owner }) => !owner)).toMatchObject([{ name: 'Kim Ng' }]);
  });

  test('names a Canvas student as they wrote it, if that is the name on the file', async () => {
    const file = (top) => withNotes(`${top}\nINPUT n`, { checkAs: 'higher-lower' });
    const page = await (
      await openPage()
    ).drop({
      'onepupil_4021_88310_a.txt': file('Name: Pupil One'),
      'twopupil_4022_88311_a.txt': file('Pupil Three'),
    });
    expect(Object.keys(page.scores())).toEqual(['Pupil One', 'twopupil']);
  });

  test('keeps a student’s PDF as work to mark, in the column of the rest of its drop', async () => {
    const game = withNotes(mutant('flag', 'range'), { checkAs: 'higher-lower' });
    const page = await (
      await openPage()
    ).drop({
      'Jo_1_assignsubmission_file_/chart.pdf': '%PDF-1.7',
      'Mo_2_assignsubmission_file_/chart.pdf': '%PDF-1.7',
      'Mo_2_assignsubmission_file_/game.txt': game,
      'stray.pdf': '%PDF-1.7',
    });
    const marks = rowsOf(bookOf()).map(({ name, marks }) => [name, Object.values(marks)[0]]);
    expect(Object.fromEntries(marks)).toMatchObject({ Jo: { words: 'To read' }, Mo: { score: 3 } });
    expect(page.context().received.map(({ source }) => source)).toEqual(['stray.pdf']);
  });

  test('puts a program from Write in the column of the same assignment’s files', async () => {
    const page = await pasted({
      name: 'Jo',
      title: '',
      activities: [{ program: hangman.model, assignment: 'hangman' }],
    });
    await page.drop({ 'Mo.pseudo': hangman.starter + '\n// playtrace assignment: hangman' });
    expect([bookOf().columns.length, page.scores()]).toEqual([1, { Jo: [11], Mo: [0] }]);
  });

  test('gives one result however its file was saved', async () => {
    const { text } = writeResultFile(resultFor(banana, 'Zoë'));
    const page = await (
      await openPage()
    ).drop({
      a: text,
      b: Buffer.from(`\ufeff${text}`, 'utf16le'),
      c: text.replace(/.{40}/g, '$&\n> '),
    });
    expect([page.scores(), page.context().news.repeats]).toEqual([{ Zoë: [7] }, ['b', 'c']]);
  });

  test.each([
    ['', /empty/],
    ['%PDF-1.7', /PDF/],
    ['{"format":"playtrace-backup"}', /not a result/],
    ['x'.repeat(9_000_000), /8 MB/],
  ])('says why a file is of no use (%#)', async (content, reason) => {
    const page = await (await openPage()).drop({ a: content });
    expect(page.troubles()).toEqual([
      { kind: 'Unreadable', message: expect.stringMatching(reason) },
    ]);
  });

  test('of over 500 results is refused whole, and the limit is not the tab’s', async () => {
    const codes = Array.from({ length: 501 }, (_, at) =>
      resultCode(resultFor(banana, `Pupil ${at}`)),
    );
    const page = await pasted(...codes);
    expect([page.context().news.refusal, page.scores()]).toEqual([
      expect.stringContaining('501 results'),
      {},
    ]);
    await page.paste(...codes.slice(1));
    await page.paste(codes[0]);
    expect(bookOf().students).toHaveLength(501);
  });

  test('never marks a damaged code differently, or loses its neighbour', async () => {
    const [hurt, whole] = ['Hurt', 'Whole'].map((name) => resultCode(resultFor(banana, name)));
    const page = await openPage();
    const property = fc.asyncProperty(damaged(hurt), async (code) => {
      await page.send({ type: 'forget', which: page.context().received });
      changeBook(undefined, () => EMPTY_BOOK);
      expect({ Hurt: [7], ...(await page.paste(code, whole)).scores() }).toEqual({
        Hurt: [7],
        Whole: [7],
      });
    });
    await fc.assert(property, { seed: 5, numRuns: 60 });
  });
});

describe('a loose program', () => {
  const files = { 'Jo.txt': solution('flag').source, 'Mo.txt': mutant('flag', 'range') };

  test('outlasts a reload, asked about or checked, and only in the tab', async () => {
    await (await openPage()).drop(files);
    const page = await openPage();
    expect(page.troubles().map(({ kind }) => kind)).toEqual(Array(2).fill('Which assignment?'));
    await page.checkAs('higher-lower');
    const book = bookOf();
    expect((await openPage()).context().received).toEqual([]);
    const kept = JSON.parse(sessionStorage.getItem('playtrace:results:marks')).data.handIns;
    expect(kept.map(({ marks }) => workIn(Object.values(marks)[0]).source)).toEqual(
      Object.values(files),
    );
    expect(bookOf()).toEqual(book);
    expect(Object.keys(localStorage)).toEqual([]);
  });

  test('that was still being checked at a reload gets its mark', async () => {
    const page = await (await openPage()).drop(files);
    const checking = page.checkAs('higher-lower');
    const kept = sessionStorage.getItem('playtrace:results');
    await checking;
    changeBook(undefined, () => EMPTY_BOOK);
    sessionStorage.setItem('playtrace:results', kept);
    await openPage();
    expect(Object.values(scoresIn(bookOf()))).toEqual([[4], [3]]);
  });

  test('for which there is no room is named after a reload, until it is added again', async () => {
    Object.getPrototypeOf(sessionStorage).setItem = function (key, value) {
      if (value.length > 200) throw new DOMException('', 'QuotaExceededError');
      this[key] = value;
    };
    await (await openPage()).drop(files);
    const page = await openPage();
    const state = () => page.context().received.map((each) => [each.source, troubleIn(each).kind]);
    expect(state()).toEqual([
      ['Jo.txt', 'Not kept'],
      ['Mo.txt', 'Not kept'],
    ]);
    await page.drop({ 'Jo.txt': files['Jo.txt'] });
    expect(state()).toEqual([
      ['Mo.txt', 'Not kept'],
      ['Jo.txt', 'Which assignment?'],
    ]);
  });

  test('goes in its lesson’s column, chosen or named by its note, and joins the rest', async () => {
    const [lesson] = course;
    const at = lesson.activities.findIndex(({ title }) => title === 'A rectangle');
    const { id, model } = lesson.activities[at].assignment;
    const page = await (await openPage()).drop({ 'Jo.txt': model });
    await page.checkAs(`${lesson.id}:${at}`);
    await page.drop({ 'Mo.txt': withNotes(model, { checkAs: id }) });
    await page.paste(lessonResultFor(lesson, 'Jo', { [at]: null }));
    const [jo, mo] = rowsOf(bookOf()).map(({ marks }) => marks);
    expect([jo, mo].map((marks) => marks[`${lesson.id}:${at}`].score)).toEqual([1, 1]);
    expect([Object.keys(jo), bookOf().columns]).toMatchObject(
      Array(2).fill({ length: lesson.activities.length }),
    );
  });

  test.each([
    'Sorry miss I was ill',
    'Sorry miss\nIf I can I will do it tomorrow',
    '// Sorry miss',
    'INPUT guess\nKeep going until the guess is right',
    'import random\nscores = {"Jo": random.randint(1, 6)}',
  ])('%j is left for a person to read, with no mark', async (text) => {
    for (const assignment of ['higher-lower', 'hangman']) {
      changeBook(undefined, () => EMPTY_BOOK);
      await (await openPage()).drop({ 'Jo.txt': withNotes(text, { checkAs: assignment }) });
      expect(Object.values(rowsOf(bookOf())[0].marks)).toMatchObject([{ words: 'To read' }]);
    }
  });
});

test('a removed result stays removed through a reload, until it is added again', async () => {
  await keptClasses.ready();
  const classId = keptClasses.create(
    '9B',
    readVersioned(bookFormat, 1, JSON.parse(fixture('class-v1.json'))).data,
  );
  const result = resultFor(banana, 'Pupil 2');
  await (await openPage({ classId })).paste(result);
  changeBook(classId, (book) => withoutHandIns(book, [book.handIns.at(-1).id]));
  const page = await openPage({ classId });
  expect(page.scores()).toEqual({ 'Pupil 1': [7], 'Pupil 2': [] });
  expect((await page.paste(result)).scores()).toEqual({ 'Pupil 1': [7], 'Pupil 2': [7] });
  expect(bookOf()).toEqual(EMPTY_BOOK);
});

describe('what was released', () => {
  /** The hand-in's id, and each column's key with the checksum of its answers. */
  const keysIn = ({ handIns: [{ id, marks }] }) => [
    id,
    ...Object.entries(marks).flatMap(([key, { answers }]) => (answers ? `${key} ${answers}` : [])),
  ];

  test('an exercise’s result is marked, under the keys that kept classes hold', async () => {
    const read = (name) => readFileSync(`content/scenarios/fixtures/${name}`);
    const exercise = await readExerciseFile(read('exercise-v1.json'));
    const page = await openPage({ exercises: [{ exercise }] });
    expect((await page.drop({ 'a.txt': read('result-v1.txt') })).scores()).toEqual({
      'Pupil 1': [7],
    });
    expect(keysIn(bookOf())).toEqual(['88dfe114bd9c683e', '25e4d89f bd9c683e']);
  });

  test.each([undefined, 'Changed by the teacher'])(
    'a kept mark (%s) gets its work when its result is added again, and stays as it was',
    async (note) => {
      const page = await pasted(resultFor(banana, 'Pupil 1', [[LAST, 0, '6']]));
      const {
        columns: [{ activity, ...column }],
        handIns: [{ id, marks }],
      } = bookOf();
      const { answers, missed, reached } = marks[activity];
      const mark = { score: note ? 2 : 6, answers, missed, reached, note, from: id, work: 'w' };
      const students = [{ name: 'Pupil 1', id: '', marks: { [column.key]: mark }, handIns: [id] }];
      const { data } = readVersioned(bookFormat, 1, { students, columns: [column], waiting: [] });
      changeBook(undefined, () => data);
      await page.paste(resultFor(banana, 'Pupil 1', [[LAST, 0, '6']]));
      expect(results()).toMatchObject([
        { marks: { score: 6 }, mark: { score: mark.score, isTeachers: Boolean(note) } },
      ]);
    },
  );

  test('a lesson’s result is marked against its file, link or stored copy', async () => {
    const fromFile = await readJsonFile(lessonFormat, fixture('lesson-v1.json'));
    const fromLink = unpackLink(lessonFormat, String(fixture('lesson-link-v1.txt')));
    const { data } = readVersioned(ownLessonFormat, 1, JSON.parse(fixture('own-lesson-v1.json')));
    for (const lesson of [fromFile, fromLink, data.lesson]) {
      changeBook(undefined, () => EMPTY_BOOK);
      const page = await openPage({ lessons: [openLesson(lesson, library)] });
      await page.drop({ 'a.txt': fixture('lesson-result-v1.txt') });
      expect(Object.values(page.scores())).toEqual([[0, 7, 1]]);
      expect(keysIn(bookOf())).toEqual([
        '88dfe11401617ddc',
        'ea0b8240:1 83bdaccb',
        'ea0b8240:2 933a7443',
      ]);
    }
  });

  test.each(['results-v1.txt', 'results-v2.json'])('a tab’s %s opens', async (name) => {
    sessionStorage.setItem('playtrace:results', String(fixture(name)));
    const page = await openPage();
    expect(page.context().received).toMatchObject([
      { source: 'one.txt', content: { result: { name: 'Pupil 1' } } },
      { source: 'two.txt', checked: { message: 'This file is empty.' } },
    ]);
  });
});

test('work that is on another computer is said to be there, and has no mark', async () => {
  await pasted(lessonResultFor(course[0], 'Jo', { 5: { isElsewhere: true } }));
  expect(rowsOf(bookOf())[0].marks[`${course[0].id}:5`]).toMatchObject({
    isUnmarked: true,
    note: expect.stringContaining('on another computer'),
  });
});
