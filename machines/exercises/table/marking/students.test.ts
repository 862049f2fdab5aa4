import { describe, expect, test } from 'vitest';
import { readScenarios } from '@/content/scenarios/scenarios';
import { quickOrSlow, sampled } from '@/scripts/testing/quickOrSlow';
import { seededDraw } from '../../../trace/draws';
import { exerciseFor } from '../../exercise';
import { mark, modelAnswers, prepareExercise } from '../../prepare';
import { exerciseOn } from '../../testing/exercises';
import { TABLE_LAYOUTS } from '../settings';
import { BUBBLE_SORT, CHECK_DIGIT, GRADES, INSERTION_SORT } from '../testing/programs';
import { guessers, honestHalf, miscopiers, misreaders, rowSlippers } from '../testing/students';

const teachers = (id, source, columns, inputs = []) => ({
  ...exerciseOn(source, { start: { inputs } }).scenario,
  ...{ id, columns: columns.split(' ') },
});

const scenarios = sampled(
  [
    teachers('check digit', CHECK_DIGIT, 'Total Place Digit Check OUTPUT', [...'978014']),
    teachers('sort', BUBBLE_SORT, 'arr[0] arr[1] arr[2] arr[3] i j temp'),
    teachers('insertion', INSERTION_SORT, 'a[0] a[1] a[2] a[3] a[4] i k j'),
    teachers('grades', GRADES, 'i OUTPUT'),
    ...readScenarios(),
  ],
  8,
);

const isWhole = (shape) => ['as long', 'shorter', 'longer'].includes(shape);

/** For each kind of slip and each shape of table: how many lost one mark, of how many. */
function reportOn(students) {
  const groups = new Map();
  for (const { kind, shape, score, total } of students) {
    for (const name of [`${kind}, ${shape}`, `all, ${shape}`]) {
      const [one, all] = groups.get(name) ?? [0, 0];
      groups.set(name, [one + Number(total - score === 1), all + 1]);
    }
  }
  return [...groups]
    .map(([name, [one, all]]) => `${name}: ${one} of ${all}`)
    .sort()
    .join('\n');
}

/** How many values are as far down their column as in the key. Two that flip are never out of order. */
function stillInPlace(prepared, answers) {
  const columnsOf = (rows) =>
    prepared.table.columns.map((_, at) => rows.flatMap((row) => row[at] || []));
  return columnsOf(modelAnswers(prepared)).flatMap((column, at) => {
    const written = columnsOf(answers)[at];
    // A column may begin with the value that it starts with.
    const rest = written.slice(Number(written[0] === prepared.table.start[at]));
    const flips = column.length > 2 && new Set(column).size === 2;
    return column.filter((text, row) => flips || text === written[row] || text === rest[row]);
  }).length;
}

describe('simulated students, with the layouts taken in turn', () => {
  const tables = scenarios.map((scenario, at) => ({
    id: `${scenario.id} in ${TABLE_LAYOUTS[at % 3]}`,
    prepared: prepareExercise({ ...exerciseFor(scenario, 'table'), layout: TABLE_LAYOUTS[at % 3] }),
  }));

  const marked = (simulate) =>
    tables.flatMap(({ id, prepared }) =>
      simulate(prepared).map((student) => ({ ...student, id, ...mark(prepared, student.answers) })),
    );
  const named = (students) =>
    students.map(({ id, name, score, total }) => `${id}: ${name} got ${score} of ${total}`);

  test('one misreading costs one mark, unless it leaves too little to mark', async ({
    annotate,
  }) => {
    const students = marked((prepared) => misreaders(prepared, (edits) => sampled(edits, 5)));
    expect(students.filter(({ shape }) => isWhole(shape)).length).toBeGreaterThan(
      quickOrSlow(8, 300),
    );
    const isFair = ({ shape, score, total, answers }) =>
      isWhole(shape)
        ? score === total - 1
        : score <=
          (/faults|just half/.test(shape) ? total - 1 : answers.flat().filter(Boolean).length);
    expect(named(students.filter((student) => !isFair(student)))).toEqual([]);
    await annotate(reportOn(students));
  });

  test('one value copied wrongly, and carried through, costs one mark', async ({ annotate }) => {
    const students = marked(miscopiers);
    // A miscopy that makes a column repeat itself may lose the marks for those repeats, and one
    // that leaves only the key's own values is marked as a table with gaps.
    const carried = students.filter(
      ({ shape, repeats, hasOnlyGaps }) => isWhole(shape) && !repeats && !hasOnlyGaps,
    );
    expect(carried.length).toBeGreaterThan(quickOrSlow(4, 30));
    expect(named(carried.filter(({ score, total }) => score !== total - 1))).toEqual([]);
    expect(named(students.filter(({ score, total }) => score === total))).toEqual([]);
    await annotate(reportOn(students));
  });

  test('the wrong rows cost one mark where rows have line numbers, and otherwise none', () => {
    const students = marked(rowSlippers);
    expect(students.length).toBeGreaterThan(quickOrSlow(10, 100));
    expect(
      named(
        students.filter(({ id, score, total }) => total - score !== Number(id.endsWith('in rows'))),
      ),
    ).toEqual([]);
  });

  test('a constant, random or shuffled table never beats an honest half', async ({ annotate }) => {
    let [draws, tried, unmoved] = [0, 0, 0];
    const roll = (below) => seededDraw(1, draws++, 0, below - 1);
    for (const { id, prepared } of tables) {
      const { score: half, total } = mark(prepared, honestHalf(prepared));
      expect([mark(prepared, []).score, half], id).toEqual([0, Math.ceil(total / 2)]);
      for (const [name, answers] of sampled(Object.entries(guessers(prepared, roll)), 5)) {
        // A shuffle of short columns can leave most of their values where they were.
        const right = name.startsWith('shuffled') ? stillInPlace(prepared, answers) : 0;
        expect
          .soft(mark(prepared, answers).score, `${id}: ${name}: ${answers.join('/')}`)
          .toBeLessThanOrEqual(Math.max(half, right));
        tried++;
        unmoved += Number(right > half);
      }
    }
    await annotate(
      `${tried} guessed tables, of which ${unmoved} are shuffles that leave over half in place`,
    );
  });
});
