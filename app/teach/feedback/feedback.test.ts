import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { sharedDraft } from '@/content/drafts';
import { unpackLink } from '@/content/formats/link';
import { readStored, readVersioned } from '@/content/formats/versioned';
import { classQuestions } from '../desk/classQuestions';
import { EMPTY_BOOK } from '../markbook/book';
import { bookFormat } from '../markbook/bookFormat';
import { bookOf, changeBook } from '../markbook/books';
import { withoutLesson } from '../markbook/changes';
import { giving, givingTotal, withEdit } from '../markbook/judging';
import { keepRubric, rubricFormat } from '../markbook/keptRubrics';
import { lessonsIn, rowsOf } from '../markbook/rows';
import { missedIdeas } from '../markbook/statistics';
import { ruling } from '../marking/programMark';
import { programsCsv } from '../marking/report';
import { design, MIXED_FILES, pupil } from '../testing/mixedClass';
import { newBrowser, openResultsPage } from '../testing/resultsPage';
import { commenting, commentOn, reusableComments, withNoComment } from './comment';
import { feedbackFor, feedbackText } from './feedback';

vi.mock('@/app/_shared/storage/database', async () => {
  const { memoryDatabase } = await import('@/app/_shared/storage/testing/memoryDatabase');
  return { database: memoryDatabase() };
});

let page, book, column;

beforeAll(async () => {
  newBrowser();
  page = await openResultsPage();
  await (await page.drop(MIXED_FILES)).checkAs('higher-lower');
  [book, [column]] = [bookOf(), bookOf().columns];
}, 60_000);

const rowOf = (number, from = book) => rowsOf(from).find(({ name }) => name === pupil(number));
const commentOf = (number, from) => commentOn(rowOf(number, from).marks[column.key]);
const edited = (from, number, ...edits) =>
  edits.reduce((now, edit) => withEdit(now, rowOf(number), column.key, edit), from);
const gives = (at, score) => giving(column.rubric[at], score);
const scoring = (...scores) => scores.map((score, at) => gives(at, score));

describe('a drafted comment', () => {
  test('says what works, and then the first thing to mend with its inputs', () => {
    expect(commentOf(12).text.split('\n')).toEqual([
      'You did well on “A guess in range”, “The three replies” and “Play until it is found”.',
      'The first thing to work on is “The bounds and the number”. It shows at line 4 (WHILE low >= high). Nothing inside this loop changes low or high, so once it goes round it can never stop. Get a new value inside the loop. To see it, trace it with the inputs 40, 20.',
    ]);
    expect(commentOf(1).text).toMatch(/^Well done. You have met every part/);
  });

  test('says nothing of a design until it is read, and never calls English a fault', () => {
    expect([24, 26, 29].map((number) => commentOf(number).text)).toEqual(['', '', '']);
    const read = edited(book, 24, ...scoring(1, 0, 1, 1));
    expect(commentOf(24, read).text).toContain('The task says: Ask for a guess. Turn away');
    const csv = programsCsv(read, column, []);
    expect(csv).toMatch(/Pupil 24[^,]*,undecided,/);
    expect(csv).not.toMatch(/Age|can't run/);
  });

  test('drops a problem in a stage that the teacher passes, and praise for one that they fail', () => {
    expect(commentOf(12, edited(book, 12, gives(0, 1))).text).toMatch(/^Well done/);
    expect(commentOf(1, edited(book, 1, gives(3, 0))).text).toMatch(
      /^You did well on .* and “The three replies”.\nThe first thing to work on is “Play until/,
    );
  });
});

describe('a mark waits for the teacher', () => {
  async function marked(text, assignment) {
    changeBook(undefined, () => EMPTY_BOOK);
    await (await page.drop({ 'Jo.txt': text })).checkAs(assignment);
    const now = bookOf();
    changeBook(undefined, () => book);
    const [{ key, rubric }] = now.columns;
    const read = (edit = (mark) => mark) =>
      rowsOf(withEdit(now, now.students[0], key, edit))[0].marks[key];
    return { read, rubric };
  }

  test('if every stage passes in a program that crashes', async () => {
    const { read, rubric } = await marked(design('guess-tested-too-soon'), 'higher-lower');
    expect(read()).toMatchObject({ score: 4, isUnsure: true });
    expect(commentOn(read(giving(rubric[3], 0))).text).toContain('before it has a value');
  });

  test('if one slip stops sound stages being tried, but not if they are unwritten', async () => {
    const sound = readFileSync('content/assignments/testing/hangman/for-loop.pseudo', 'utf8');
    const slipped = await marked(sound.replace(/LENGTH\((\w+)\) - 1/, 'LENGTH($1)'), 'hangman');
    const failed = slipped.read().judged.filter(({ share }) => share === 0);
    expect(failed.map(({ criterion }) => criterion.title)).toEqual([
      'Step 10: Look for the letter',
    ]);
    const doubled = await marked(sound.replace('BadGuesses + 1', 'BadGuesses + 2'), 'hangman');
    expect(doubled.read().judged.filter(({ share }) => share === 0)).toHaveLength(1);
    expect((await marked('OUTPUT "Welcome to Hangman"', 'hangman')).read().isUnsure).toBe(false);
  });
});

test('a draft says nothing that a typed total denies', () => {
  const under = (number, total) => commentOf(number, edited(book, number, givingTotal(total))).text;
  expect([under(1, 1), under(12, 4), under(24, 2)]).toEqual([
    '',
    expect.stringMatching(/^Well done.\nOne thing could still be better/),
    '',
  ]);
  expect(under(12, 1)).toMatch(/^You did well/);
  const docked = edited(book, 12, givingTotal(1));
  expect(withNoComment(rowsOf(docked), lessonsIn(docked))).toMatchObject([{ name: pupil(12) }]);
  expect(under(12, 0)).toMatch(/^Thank you for handing this in.\nThe first thing/);
});

test('a total alone says nothing of which stages were right', () => {
  const ideasIn = (from) => missedIdeas(rowsOf(from), lessonsIn(from));
  expect(ideasIn(edited(book, 24, givingTotal(0)))).toEqual(ideasIn(book));
});

test('a question is asked once for equal outputs, and never about a design as a whole', () => {
  const all = classQuestions(rowsOf(book), column);
  const [{ question, rows }] = all.filter(({ question }) => question.message.includes('Brr'));
  expect(rows.map(({ name }) => name)).toEqual([16, 17, 18, 19].map(pupil));
  expect(all.flatMap(({ rows }) => rows.map(({ name }) => name))).not.toContain(pupil(24));
  const refused = edited(book, 16, ruling({ [question.id]: false }));
  expect(rowOf(16, refused).marks[column.key]).toMatchObject({ score: 3, isUnsure: false });
  expect(commentOf(16, refused).text).toContain('a guess of 30 was told “Brr”.');
  expect(edited(refused, 16, ruling({ [question.id]: undefined }))).toEqual(book);
});

describe('the teacher’s comment', () => {
  const writing = (number, change) => {
    const { text, drafted } = commentOf(number);
    return edited(book, number, commenting(change(text), drafted));
  };

  test('keeps its own words while the drafted part follows the marks', () => {
    const passed = edited(
      writing(12, (text) => `${text}\nSee me.`),
      12,
      gives(0, 1),
    );
    expect(commentOf(12, passed)).toMatchObject({
      text: expect.stringMatching(/^Well done[^]*\nSee me.$/),
      isStale: false,
    });
  });

  test('is flagged if a part that they rewrote is out of date', () => {
    const rewritten = writing(12, (text) => text.replace('never stop', 'not stop'));
    expect(commentOf(12, rewritten).isStale).toBe(false);
    expect(commentOf(12, edited(rewritten, 12, gives(0, 1))).isStale).toBe(true);
  });

  test('is flagged if the score changes in any way after it was written', () => {
    const docked = edited(book, 1, givingTotal(2), commenting('Two off: late.', ['', '', ''], 2));
    const restored = edited(docked, 1, givingTotal(undefined));
    expect([docked, restored].map((each) => commentOf(1, each).isStale)).toEqual([false, true]);
    const judged = edited(book, 1, commenting('Full marks.', commentOf(1).drafted, 4), gives(0, 0));
    expect(commentOf(1, judged).isStale).toBe(true);
  });

  test('is offered again without the draft, and under the next student’s name', () => {
    const written = writing(12, (text) => `${text} Indent your loops, Pupil 12.`);
    const wills = writing(12, () => 'Will you try Hangman next, Will?');
    const students = wills.students.map((each) => ({ ...each, name: 'Will One' }));
    expect(reusableComments([{ ...wills, students }], column, 'Pupil Two')).toEqual([
      'Will you try Hangman next, Pupil?',
    ]);
    expect(reusableComments([written], column, 'Two, Student')).toEqual([
      'Indent your loops, Student Two.',
    ]);
  });
});

test('feedback has the student’s own marks and program, and nothing of anyone else', () => {
  const [lesson] = lessonsIn(book);
  for (const row of rowsOf(book)) {
    const text = feedbackText(feedbackFor(row, lesson, page.copies()));
    expect(text.match(/Pupil \d+/g)).toEqual([row.name]);
  }
  const { score, parts } = feedbackFor(rowOf(12), lesson, page.copies());
  const { draft, replay } = unpackLink(sharedDraft, parts[0].link.address.split('draft=')[1]);
  const sent = Object.entries(MIXED_FILES).find(([path]) => path.startsWith(pupil(12)))[1];
  expect([score, draft, replay.example.inputs]).toEqual([
    '3 out of 4',
    { text: sent },
    ['40', '20'],
  ]);
  const typed = rowOf(12, edited(book, 12, givingTotal(4)));
  expect(feedbackFor(typed, lesson, page.copies())).toMatchObject({
    score: '4 out of 4, from your teacher',
    parts: [{ criteria: [] }],
  });
});

test('marks from before rubrics stay as they were, with their files added again or not', async () => {
  const old = structuredClone(book);
  for (const each of old.columns) Object.assign(each, { rubric: undefined, activity: undefined });
  for (const mark of old.handIns.flatMap(({ marks }) => Object.values(marks)))
    Object.assign(mark, {
      isUnsure: mark.stages.includes('look'),
      stages: undefined,
      keptWork: undefined,
    });
  const scoresIn = (from) => rowsOf(from).map(({ marks }) => marks[column.key].score);
  expect(scoresIn(old)).toEqual(scoresIn(book));
  expect(rowOf(10, old).marks[column.key].judged.map(({ share }) => share)).toEqual([1, 0, 1, 1]);
  keepRubric(column, [{ ...column.rubric[0], points: 9 }, ...column.rubric.slice(1)]);
  changeBook(undefined, () => old);
  await page.drop({
    ...Object.fromEntries(Object.entries(MIXED_FILES).slice(9, 14)),
    'Z.txt': design('prose'),
  });
  await page.checkAs('higher-lower');
  expect(scoresIn(bookOf())).toEqual([...scoresIn(book), 0]);
  expect(commentOf(12, bookOf()).text).toContain('It shows at line 4');
});

test('a saved rubric starts the next marking of that activity', async () => {
  const stored = readFileSync('app/teach/fixtures/rubric-v1.json', 'utf8');
  keepRubric(column, readStored(rubricFormat, stored));
  changeBook(undefined, (now) => withoutLesson(now, column.lesson.id));
  await page.drop(Object.fromEntries(Object.entries(MIXED_FILES).slice(11, 13)));
  await page.checkAs('higher-lower');
  expect([lessonsIn(bookOf())[0].total, page.scores()[pupil(12)]]).toEqual([7, [3]]);
});

test('a stored class opens with its work, rubric and comments', () => {
  const stored = JSON.parse(readFileSync('app/teach/fixtures/class-v2-marked.json', 'utf8'));
  const { data } = readVersioned(bookFormat, 2, stored);
  expect(data).toEqual(stored);
  expect(Object.values(rowOf(12, data).marks).map((it) => [it.score, commentOn(it).text])).toEqual([
    [4, expect.stringMatching(/line 4 \(WHILE low >= high\)[^]*See me.$/)],
    [6, expect.stringContaining('you wrote 6, and the answer is NOT_FOUND')],
  ]);
});

test('a comment on real code names a known slip', async () => {
  const model = readFileSync('content/games/higher-lower/assignment/cpp/model.cpp', 'utf8');
  changeBook(undefined, () => EMPTY_BOOK);
  await page.drop({ 'Ann.cpp': model.replace('if (Guess > Secret)', 'if (Guess = Secret)') });
  await page.checkAs('higher-lower');
  const [mark] = Object.values(rowsOf(bookOf())[0].marks);
  expect(commentOn(mark).text).toMatch(/Look at line 24 .* To compare, use ==/);
});
