/**
 * Simulated students. They share nothing with the marker's own idea of a slip: a student who
 * misreads the program is given a changed copy of its text, and copies out that copy's key.
 */
import { expressionsIn } from '../../../analysis/states';
import { compile } from '../../../compile/compile';
import { splitLines } from '../../../language/lines/splitLines';
import { allExpressions } from '../../../language/tree/walk';
import { show } from '../../answers/written';
import { mark, modelAnswers } from '../../prepare';
import { traceOf } from '../../scenario';
import { layOut, textOf } from '../layouts';
import { keyFor } from '../table';

const OTHER_OPERATORS = {
  '<': ['<=', '>'],
  '<=': ['<', '>='],
  '>': ['>=', '<'],
  '>=': ['>', '<='],
  '=': ['<>'],
  '<>': ['='],
  AND: ['OR'],
  OR: ['AND'],
  DIV: ['MOD'],
  MOD: ['DIV'],
  '+': ['-'],
  '-': ['+'],
  '*': ['+'],
};

/** Each is its kind, the span to replace, and what to do with the text there. */
function editsTo({ state: { work, scope }, readings }) {
  const nudged = ({ span }) =>
    ['+', '-'].map((sign) => ['one more or fewer', span, (text) => `((${text}) ${sign} 1)`]);
  const ends = work.kind === 'count' && work.statement.kind === 'for' ? work.statement : undefined;
  const { kind, value, parts = [] } = work.statement ?? {};
  const names = [...scope.variables.values()].map(({ name }) => name);
  return [
    ...(kind === 'assign' && typeof readings.get(value) === 'number' ? nudged(value) : []),
    ...(ends ? [ends.from, ends.to].flatMap(nudged) : []),
    ...parts
      .filter((part) => part.kind === 'variable')
      .map(({ span }) => ['a name for its value', span, (text) => `"${text}"`]),
    ...expressionsIn(work)
      .flatMap(allExpressions)
      .flatMap((part) => {
        if (part.kind === 'index') return part.indexes.flatMap(nudged);
        if (part.kind === 'variable' && readings.has(part) && names.length < 10)
          return names.map((name) => ['a variable', part.span, () => name]);
        if (part.kind !== 'binary') return [];
        const { left, right, operator } = part;
        const between = { ...left.span, column: left.span.endColumn, endColumn: right.span.column };
        const start = right.kind === 'binary' && {
          ...part.span,
          endColumn: right.left.span.endColumn,
        };
        return [
          ...(OTHER_OPERATORS[operator] ?? []).map((other) => [
            'an operator',
            between,
            (text) => text.replace(operator, other),
          ]),
          ...(start && operator === '+' ? [['the order', start, (text) => `(${text})`]] : []),
        ];
      }),
  ];
}

/** What a student writes who traces another run by this table's instructions. */
function tracing({ exercise, trace, table }, run) {
  const { stretch } = exercise.scenario;
  if (compile(run.program).errors.length > 0) return undefined;
  const own = traceOf({ run, stretch: { to: 2 * stretch.to + 20 } });
  const stop = trace.stateAt(stretch.to)?.id;
  let visits = table.key.steps.filter(({ state }) => state.id === stop).length;
  const steps = [];
  for (const step of own.steps(stretch.from + 1, own.length)) {
    if (step.state.id === stop && visits-- === 0) break;
    if (step.after.used.inputs > trace.contextAt(stretch.to).used.inputs) break;
    steps.push(step);
  }
  // Its variables are the other program's, with the same names.
  const others = [...own.program.names.routines.values(), own.program.names.globals].flatMap(
    (scope) => [...scope.variables.values()],
  );
  const twin = ({ name, routine }) =>
    others.find(
      (each) => each.name.toLowerCase() === name.toLowerCase() && each.routine === routine,
    );
  const columns = table.key.columns.map(({ place, ...column }) => ({
    ...column,
    place: place && { ...place, variable: twin(place.variable) },
  }));
  const key = keyFor(columns, steps);
  return {
    faults: steps.at(-1)?.exit === 'fault',
    answers: textOf(layOut(table.layout, key, own.program.states)).slice(0, 200),
    values: valuesIn(key),
    repeats: repeatsIn(key).some((place) => !repeatsIn(table.key).includes(place)),
  };
}

const repeatsIn = ({ entries }) =>
  entries.flatMap((row, step) =>
    row.flatMap((entry, at) => (entry?.isRepeat ? `${step} ${at}` : [])),
  );

const valuesIn = ({ columns, entries }) =>
  columns.map((_, at) => entries.flatMap((row) => (row[at]?.isChange ? show(row[at]) : [])));

/** How a student's table compares with the key. None is dropped. */
function shapeOf({ table }, { values, faults }) {
  const truth = valuesIn(table.key);
  const [count, total] = [values.flat().length, truth.flat().length];
  const isBeginning = values.every((column, at) =>
    column.every((text, row) => text === truth[at][row]),
  );
  const { line, cells } = table.rows.at(-1);
  const closes =
    table.columns.at(-1) === 'OUTPUT' &&
    table.rows.filter((row) => row.line === line).length === 1 &&
    values.at(-1).at(-1) === cells.at(-1);
  if (isBeginning && count === total) return 'the same as the key';
  if (isBeginning && !closes) return 'only stops short';
  if (faults) return 'faults';
  if (2 * count < total) return 'under half';
  // Whether half of these score turns on whether one of them is the slip.
  if (2 * (count - 1) < total) return 'just half';
  return count === total ? 'as long' : count < total ? 'shorter' : 'longer';
}

function student(prepared, name, kind, run) {
  const own = tracing(prepared, run);
  if (!own) return [];
  const hasOnlyGaps = valuesIn(prepared.table.key).every(
    (truth, at) =>
      truth.reduce((found, text) => found + Number(text === own.values[at][found]), 0) ===
      own.values[at].length,
  );
  return { name, kind, hasOnlyGaps, shape: shapeOf(prepared, own), ...own };
}

/** Those who misread one part of one line, each time that it runs. */
export function misreaders(prepared, choose = (edits) => edits) {
  const { run, stretch } = prepared.exercise.scenario;
  const lines = splitLines(run.program);
  const earlier = new Set([...prepared.trace.steps(1, stretch.from)].map(({ state }) => state));
  // A line that also ran before the stretch would change where the student starts from.
  const edits = [
    ...new Map(prepared.table.key.steps.toReversed().map((step) => [step.state, step])).values(),
  ]
    .filter(({ state }) => !earlier.has(state))
    .flatMap(editsTo);
  return choose(edits).flatMap(([kind, { line, column, endColumn }, change]) => {
    const old = lines[line - 1];
    const part = change(old.slice(column - 1, endColumn - 1));
    const text = old.slice(0, column - 1) + part + old.slice(endColumn - 1);
    const program = lines.with(line - 1, text).join('\n');
    return text === old
      ? []
      : student(prepared, `line ${line} as ${text.trim()}`, kind, { ...run, program });
  });
}

/** Those who copy one typed number wrongly into its column, and work on from that. */
export function miscopiers(prepared) {
  const { run } = prepared.exercise.scenario;
  const { steps, entries } = prepared.table.key;
  return steps
    .filter(
      ({ state }, at) => state.work.kind === 'ask' && entries[at].some((entry) => entry?.isChange),
    )
    .map(({ before }) => before.used.inputs)
    .filter((at) => /^\d+$/.test(run.inputs[at]))
    .flatMap((at) =>
      [1, -1].flatMap((by) => {
        const typed = String(Number(run.inputs[at]) + by);
        const inputs = run.inputs.with(at, typed);
        return student(prepared, `input ${at + 1} as ${typed}`, 'a miscopy', { ...run, inputs });
      }),
    );
}

const withColumn = (key, column, change) =>
  key.map((row, at) => row.with(column, change(row[column], at)));

/** Those who write one column, or the rest of the table, a row early or late. */
export function rowSlippers(prepared) {
  const key = modelAnswers(prepared);
  const blank = key[0].map(() => '');
  const marked = mark(prepared, key).cells;
  return [
    ...blank.flatMap((_, column) =>
      [-1, 1]
        .filter((by) => !(by < 0 ? key[0] : key.at(-1))[column])
        .filter(() => marked.some((cell) => cell.column === column))
        // A value that the next line stores again is right in either row.
        .filter(() => !key.some((row, at) => row[column] && row[column] === key[at + 1]?.[column]))
        .map((by) => ({
          name: `column ${column} moved ${by}`,
          answers: withColumn(key, column, (_, row) => key[row - by]?.[column] ?? ''),
        })),
    ),
    ...[0, marked.at(-1).row].map((row) => ({
      name: `a gap at row ${row}`,
      answers: key.toSpliced(row, 0, blank),
    })),
  ];
}

/** Those who do no tracing at all. `roll(n)` gives a whole number below n. */
export function guessers(prepared, roll) {
  const key = modelAnswers(prepared);
  const shuffled = (items) =>
    items
      .map((item) => [roll(1e6), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  const values = key.flat().filter(Boolean);
  const cells = shuffled(key.flat());
  const grid = (cell) =>
    Array.from({ length: prepared.table.height }, (_, row) =>
      key[0].map((_, column) => cell(row, column)),
    );
  const inCells = (text) => key.map((row) => row.map((cell) => cell && text()));
  const columns = key[0].map((_, at) => shuffled(key.flatMap((row) => row[at] || [])));
  return {
    ...Object.fromEntries(
      ['0', '1', '3', 'TRUE'].flatMap((value) => [
        [`constant: ${value} everywhere`, grid(() => value)],
        [`constant: ${value} in the key’s cells`, inCells(() => value)],
      ]),
    ),
    'random: everywhere': grid(() => String(roll(10))),
    'random: in the key’s cells': inCells(() => String(roll(10))),
    'random: values from the key': grid(() => values[roll(values.length)]),
    'shuffled: cells': key.map((row) => row.map(() => cells.pop())),
    'shuffled: rows': shuffled(key),
    'shuffled: each column': key.map((row) => row.map((cell, at) => cell && columns[at].pop())),
    'everything: in every cell': grid(() => values.join(' ')),
    'everything: down every column': values.map((value) => key[0].map(() => value)),
  };
}

/** The first half of the values, in the order that the run gives them. */
export function honestHalf(prepared) {
  const { items } = mark(prepared, []);
  const done = items.slice(0, Math.ceil(items.length / 2));
  return prepared.table.filled.map((row) =>
    row.map((cell, at) =>
      done.some(({ step, column }) => step === cell?.step && column === at) ? cell.text : '',
    ),
  );
}
