import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { assignmentFormat } from '@/content/assignments/format';
import { readJsonFile } from '@/content/formats/jsonFile';
import { unpackLink } from '@/content/formats/link';
import { zip } from '@/content/formats/testing/files';
import { readVersioned } from '@/content/formats/versioned';
import { lessonAddress, lessonFormat, writeLessonFile } from '@/content/lessons/lesson';
import { lessonResultCode, writeLessonResultFile } from '@/content/lessons/lessonResult';
import { marksFor, openLesson, variantOf } from '@/content/lessons/openLesson';
import { resultCode } from '@/content/scenarios/result';
import { checkAssignment } from '@/machines/checks/assignments/stages';
import { compile } from '@/machines/compile/compile';
import { exerciseFor } from '@/machines/exercises/exercise';
import { sampled } from '@/scripts/testing/quickOrSlow';
import { bookOf } from '../markbook/placing';
import { readFiles, readText } from '../marking/arrivals';
import { exerciseColumn } from '../marking/bookEntries';
import { copiesOf, sortResults } from '../marking/classMarks';
import { lessonResultFor, readLibrary } from '../testing/lessons';
import { preparedFrom, resultFor } from '../testing/results';
import { withVariants } from './lessonVariants';
import { ownLessonFormat } from './ownLessons';

const library = readLibrary();
const course = library.course.map((lesson) => openLesson(lesson, library));
const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));

function marked(lesson, arrivals) {
  const copies = {
    exercises: copiesOf(library.scenarios, []),
    lessons: new Map([[lesson.id, lesson]]),
  };
  const { jobs } = sortResults(arrivals, copies);
  const reports = new Map(
    jobs.map((job) => [job.key, checkAssignment(compile(job.program), job.assignment)]),
  );
  return sortResults(arrivals, { ...copies, reports });
}

const pasted = (...results) => readText('pasted', results.map(lessonResultCode).join('\n'));
const scoresIn = ({ entries }) => entries.map(({ mark }) => mark?.score);

function varied(lesson, count) {
  const search = withVariants(lesson, count, library);
  for (;;) {
    const { done, value } = search.next();
    if (done) return value;
  }
}

describe('the course', () => {
  test('keeps its ids, which students’ work and results name', () => {
    expect(course.map(({ id }) => id)).toMatchInlineSnapshot(`
      [
        "368a4acf",
        "37563f83",
        "d641bc4e",
        "f4844233",
        "e5ac73f0",
        "6481100a",
        "cbcf3483",
        "63910e06",
      ]
    `);
  });

  test.each(sampled(course, 4))(
    '$title: right answers get every mark, and a starter none',
    (lesson) => {
      const starters = lesson.activities.flatMap((each, at) =>
        each.type === 'stages'
          ? [[at, { program: `${each.assignment.starter}\nOUTPUT "Hello"` }]]
          : [],
      );
      const results = [
        lessonResultFor(lesson, 'Right'),
        lessonResultFor(lesson, 'Idle', Object.fromEntries(starters)),
      ];
      const [right, idle] = marked(lesson, pasted(...results)).handIns.map(scoresIn);
      expect(right).toEqual(lesson.activities.map((each) => marksFor(each)));
      expect(starters.map(([at]) => idle[at])).toEqual(starters.map(() => 0));
      expect(starters.length).toBeGreaterThan(0);
    },
  );
});

test('a short task wants its answers printed, in any words and beside any other numbers', () => {
  const { assignment } = course[0].activities.at(-1);
  const statusWith = (ending) =>
    checkAssignment(
      compile(`INPUT W\nINPUT H\nArea = W * H\nPerimeter = 2 * (W + H)\n${ending}`),
      assignment,
    ).stages[0].status;
  const endings = [
    '',
    'OUTPUT "Area"\nOUTPUT "Perimeter"',
    'OUTPUT Area',
    'OUTPUT W, "by", H, "has", Perimeter, "and", Area',
    'OUTPUT W, "by", H, "has", Area, "and", Perimeter',
    'OUTPUT "The perimeter is", Perimeter\nOUTPUT "The area is", Area',
  ];
  expect(endings.map(statusWith).join()).toBe('problems,problems,problems,undecided,pass,pass');
});

test('a lesson goes out without the model of a teacher’s own assignment, and marks alike', async () => {
  const bytes = readFileSync('content/fixtures/assignment-v2.json');
  const assignment = await readJsonFile(assignmentFormat, bytes);
  const activities = [{ type: 'stages', instruction: '', assignment, stages: ['task'] }];
  const lesson = { title: 'Own', summary: '', notes: '', activities };
  const received = unpackLink(lessonFormat, lessonAddress(lesson).split('=')[1]);
  expect(JSON.stringify(received) + writeLessonFile(lesson).text).not.toContain('OUTPUT');
  const [own, theirs] = [lesson, received].map((each) => openLesson(each, library));
  expect(theirs.id).toBe(own.id);
  const report = checkAssignment(compile(assignment.model), theirs.activities[0].assignment);
  expect(report.verdict).toBe('pass');
});

test('one link holds every variant, and each is marked against its own key', () => {
  const scenario = {
    ...library.scenarios.find(({ number }) => number === 105),
    title: 'Mine',
    notes: 'Hush',
  };
  const activities = ['/s/14/#table', exerciseFor(scenario, 'table')].map((first) => ({
    type: 'exercise',
    instruction: '',
    variants: [first],
  }));
  const lesson = varied({ title: 'Two', summary: '', notes: 'Hush', activities }, 3);
  const received = unpackLink(lessonFormat, lessonAddress(lesson).split('=')[1]);
  expect(JSON.stringify(received) + writeLessonFile(lesson).text).not.toContain('Hush');

  const [own, theirs] = [lesson, received].map((each) => openLesson(each, library));
  expect(theirs.activities.map((each) => variantOf(each, 2).variant)).toEqual([3, 3]);
  const honest = lessonResultFor(theirs, 'Honest', {}, 2);
  const [right, copied] = marked(
    own,
    pasted(honest, { ...honest, name: 'Copier', variant: 1 }),
  ).handIns;
  expect(scoresIn(right)).toEqual(own.activities.map((each) => marksFor(each)));
  scoresIn(copied).forEach((score, at) => expect(score).toBeLessThan(scoresIn(right)[at]));
});

test('a question’s idea is that of the line that answers it', () => {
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

test('a hand-in waits for its programs, and odd ones are flagged', () => {
  const [lesson] = course;
  const whole = lessonResultFor(lesson, 'Whole');
  const arrivals = pasted(
    whole,
    { ...whole, name: 'Empty', activities: [] },
    { ...whole, lesson: 'x' },
    whole,
  );
  const { handIns, flags, jobs } = sortResults(arrivals, {
    exercises: new Map(),
    lessons: new Map([[lesson.id, lesson]]),
  });
  expect([handIns.length, jobs.length]).toEqual([0, 2]);
  expect(flags.map(({ kind }) => kind)).toEqual(['Empty', 'Another exercise', 'Duplicate']);
});

test('one student’s codes for a lesson and two exercises make one row', () => {
  const alone = ['a-miss', 'losing'].map((id) =>
    resultCode(resultFor(preparedFrom(id), 'Pupil 1')),
  );
  const text = `Here: ${alone[0]}\n${lessonResultCode(lessonResultFor(course[0], 'pupil 1'))} and ${alone[1]}`;
  const { handIns, flags } = marked(course[0], readText('pasted', text));
  expect(flags).toEqual([]);
  expect(bookOf(handIns).students.map(({ marks }) => Object.keys(marks).length)).toEqual([8]);
});

test('a course site’s zip gives each result with its sender, past a bad file', async () => {
  const { text } = writeLessonResultFile(lessonResultFor(course[0], 'Ada'));
  const file = new Blob([
    zip({
      'Alan Turing_12_assignsubmission_file_/work.txt': text.slice(0, -40),
      'Ada Lovelace_13_assignsubmission_file_/work.txt': text,
    }),
  ]);
  const arrivals = await readFiles([{ path: 'class.zip', file }]);
  expect(
    Object.fromEntries(
      arrivals.map((each) => [each.sentBy.name, each.problem ?? each.result.name]),
    ),
  ).toEqual({
    'Alan Turing': expect.stringContaining('cut off'),
    'Ada Lovelace': 'Ada',
  });
});

test('a lesson’s file, link, stored copy and result at version 1 still open and mark', async () => {
  const fromFile = await readJsonFile(lessonFormat, fixture('lesson-v1.json'));
  const fromLink = unpackLink(lessonFormat, String(fixture('lesson-link-v1.txt')));
  const { data } = readVersioned(ownLessonFormat, 1, JSON.parse(fixture('own-lesson-v1.json')));
  for (const lesson of [fromFile, fromLink, data.lesson]) {
    const arrivals = readText('old', String(fixture('lesson-result-v1.txt')));
    expect(marked(openLesson(lesson, library), arrivals).handIns.map(scoresIn)).toEqual([
      [0, 7, 1],
    ]);
  }
});

test('a lesson’s file, link and stored copy at version 2 open whole', async () => {
  const { data: written } = JSON.parse(fixture('lesson-v2.json'));
  expect([
    await readJsonFile(lessonFormat, fixture('lesson-v2.json')),
    unpackLink(lessonFormat, String(fixture('lesson-link-v2.txt'))),
    readVersioned(ownLessonFormat, 2, JSON.parse(fixture('own-lesson-v2.json'))).data.lesson,
  ]).toEqual([written, written, written]);
});
