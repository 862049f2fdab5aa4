import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readAssignments } from '@/content/assignments/builtIn';
import { quickOrSlow } from '@/scripts/testing/quickOrSlow';
import { compileByHand } from '../../compile/byHand/compileByHand';
import { splitLines } from '../../language/lines/splitLines';
import { EXAMS } from '../../language/print/exams';
import { slipped } from '../../language/testing/sources';
import { History } from '../../language/editing/History';
import { layOutChart } from '../chart/layout';
import { flawsIn } from '../testing/flaws';
import { nestings } from '../testing/nestings';
import { everyProgram } from '../testing/programs';
import { copy, insert, move, placeWithout, remove, unwrap } from './edits';
import { addBranch, addRoutine, addShape, NEW_SHAPES, shapesFor } from './newShapes';
import { allParts, partAt, readSketch, wordsOf } from './sketch';
import { chartOfSketch } from './sketchChart';
import { retype } from './typing';

const lines = (...all) => all.join('\n');
const at = (...path) => ({ path, count: 0 });
const one = (...path) => ({ path, count: 1 });

/** Adds a shape at the end of the main program and types in it. */
function typed(source, name, text, isEnglish = undefined) {
  const sketch = readSketch(source);
  const path = [0, sketch.root.parts[0].parts.length];
  const added = addShape(sketch, { path, count: 0 }, name);
  return retype(added, name === 'decision' ? [...path, 0] : path, text, isEnglish)
    .source.slice(source.length)
    .trim();
}

describe('typing in a shape', () => {
  test.each([
    ['process', 'Total = Score + 1', 'SET Total = Score + 1'],
    ['process', 'add 1 to Score', 'add 1 to Score'],
    ['process', 'SET n = RANDOM(1, 6) // secret', 'SET n = RANDOM(1, 6) // secret'],
    ['output', 'OUTPUT "Hi", Score', 'OUTPUT "Hi", Score'],
    ['output', 'OUTPUT Total', 'OUTPUT Total'],
    ['output', 'OUTPUT "Hi', 'OUTPUT "Hi'],
    ['output', 'OUTPUT output Score', 'OUTPUT Score'],
    ['call', 'CALL Fire()', 'CALL Fire()'],
    ['call', 'CALL Fire(Score)()', 'CALL Fire(Score)'],
    ['call', 'CALL play the game()', '<CALL play the game>'],
    ['for', '1 to 5', 'FOR i = 1 to 5\nNEXT i'],
    ['for', '3 times', 'FOR i = 1 TO 3\nNEXT i'],
    ['decision', 'Score > 3?', 'IF Score > 3 THEN\nENDIF'],
    ['decision', 'IF Score is 3 THEN', 'IF Score is 3 THEN\nENDIF'],
    ['decision', 'Is Score > 10?', 'IF Score > 10 THEN\nENDIF'],
    ['output', 'OUTPUT print "Hi"', 'OUTPUT "Hi"'],
    ['output', 'OUTPUT Score x 2', 'OUTPUT Score x 2'],
    ['decision', 'Score >', 'IF Score > THEN\nENDIF'],
    ['decision', 'Game over?', 'IF <Game over> THEN\nENDIF'],
    ['decision', 'Winner?', 'IF <Winner> THEN\nENDIF'],
    ['while', 'nobody has won', 'WHILE <nobody has won>\nENDWHILE'],
    ['repeat', 'they quit', 'REPEAT\nUNTIL <they quit>'],
    ['for', 'Row = 1 TO 8', 'FOR Row = 1 TO 8\nNEXT Row'],
    ['for', 'all of the boats', 'FOR <all of the boats>\nNEXT'],
    ['forEach', 'EACH c IN "ab"', 'FOR EACH c IN "ab"\nNEXT c'],
  ])('%s: %s', (name, text, made) => {
    expect(typed('SET Score = 0\n', name, text)).toBe(made);
  });

  test.each([
    ...['Start new game', 'Repeat the game', 'Next player', 'Play Game', 'Show menu', 'Load game'],
    ...[
      "The player's turn",
      'Menu',
      'If it is a hit, say so',
      'ENDIF',
      'ELSE',
      'IF a > 1 THEN',
      '// a note',
    ],
    ...[
      'Main menu:',
      'End turn',
      'press <Enter>',
      'get a random card',
      'read the rules',
      'Quit game',
      'Return to menu',
      'Continue game',
      '1. Place boats',
      'and so on',
      'Until later',
      'a = 1; b = 2',
      'do nothing',
    ],
  ])('“%s” stays one shape, and is traced by hand', (text) => {
    for (const source of ['', 'REPEAT\n  OUTPUT 1\nUNTIL TRUE\n']) {
      const made = typed(source, 'process', text);
      const { states, errors } = compileByHand(source + made);
      expect([made, errors, states.at(-1).byHand]).toEqual([`<${text}>`, [], { text }]);
    }
  });

  test('in a plan, words that are doubtful as code are English too', () => {
    for (const text of ['OUTPUT goodbye', 'OUTPUT show the menu'])
      expect(typed('<Play>\n', 'output', text)).toBe(`<${text}>`);
    expect(typed('<Play>\n', 'input', 'INPUT Choice')).toBe('INPUT Choice');
  });

  test('a board has its own arrow, and with no CASE its choice tests the last input', () => {
    const sketch = readSketch('n ← USERINPUT\n// notation: AQA');
    expect(retype(addShape(sketch, at(0, 1), 'process'), [0, 1], 'n=n+1').lines[1]).toBe('n ← n+1');
    expect(addShape(sketch, at(0, 1), 'choice').lines[2]).toBe('ELSE IF <n = ...> THEN');
  });

  test('a label can be typed as it is drawn', () => {
    const sketch = readSketch('INPUT Choice\nCASE OF Choice\n  <...> :\nENDCASE');
    expect(retype(sketch, [0, 1, 0], 'choice = 2?').lines[2]).toBe('  2 :');
  });

  test('the student can say which it is', () => {
    expect(typed('', 'process', 'Total = all the marks', true)).toBe('<Total = all the marks>');
    expect(typed('', 'decision', 'game over', false)).toBe('IF game over THEN\nENDIF');
  });

  test('keeps the keywords and the comment as they were spelt', () => {
    const sketch = readSketch('if x == 1:   # why\n\tprint(x)');
    expect(retype(sketch, [0, 0, 0], 'x == 2').source).toBe('if x == 2:   # why\n\tprint(x)');
  });
});

test.each([undefined, ...EXAMS])('every new shape can run by hand in %s notation', (exam) => {
  const blank = addRoutine(readSketch(exam ? `\n// notation: ${exam}` : ''), 'function');
  for (const place of [at(0, 0), at(1, 0)])
    for (const name of shapesFor(blank, place)) {
      const { program, source } = addShape(blank, place, name);
      expect([name, program.errors, program.tree.notation.name]).toEqual([name, [], exam]);
      expect(source).toMatch(exam ? /notation: \w+$/ : /./);
    }
});

test.each([
  ['IF a THEN OUTPUT 1', at(0, 0, 0, 1), lines('IF a THEN', '  OUTPUT 1', '  STOP', 'ENDIF')],
  [
    'IF a THEN\n  OUTPUT 1\nENDIF',
    at(0, 0, 1, 0),
    lines('IF a THEN', '  OUTPUT 1', 'ELSE', '  STOP', 'ENDIF'),
  ],
  ['IF a\n  THEN\nENDIF', at(0, 0, 0, 0), lines('IF a', '  THEN', '  STOP', 'ENDIF')],
  [
    lines('CASE OF a', '  1 : OUTPUT 1', '  2 : OUTPUT 2', 'ENDCASE'),
    at(0, 0, 0, 0),
    lines('CASE OF a', '  1 :', '    STOP', '    OUTPUT 1', '  2 : OUTPUT 2', 'ENDCASE'),
  ],
  ['if a:\n    b()\nc()', at(0, 0, 1, 0), 'if a:\n    b()\nelse:\n  STOP\nc()'],
  ['IF (a)\n{\n  b()\n}', at(0, 0, 1, 0), 'IF (a)\n{\n  b()\n}\nELSE\n{\n  STOP\n}'],
  [
    'REPEAT 2 TIMES { DISPLAY(1) }\n// notation: AP',
    at(0, 0, 1),
    'REPEAT 2 TIMES {\n  DISPLAY(1)\n  STOP\n}\n// notation: AP',
  ],
  ['START\nEND', at(0, 0), 'START\n  STOP\nEND'],
  ['// One\n\n// Two\n', at(0, 1), '// One\nSTOP\n\n// Two\n'],
  ['OUTPUT 1,\n   2\nOUTPUT 3', at(0, 1), 'OUTPUT 1,\n   2\nSTOP\nOUTPUT 3'],
])('a shape is added to %j', (source, place, result) => {
  expect(addShape(readSketch(source), place, 'stop').source).toBe(result);
});

test('a block that only indentation closed is closed before it is emptied', () => {
  const sketch = readSketch('while a:\n    b = 1\nprint(b)');
  expect(remove(sketch, one(0, 0, 0)).source).toBe('while a:\nendwhile\nprint(b)');
});

test('OCR’s empty `do` loop can be the first shape in another loop', () => {
  const sketch = readSketch('while a\nendwhile\n// notation: OCR');
  expect(addShape(sketch, at(0, 0, 0), 'repeat').lines.slice(1, 3)).toEqual([
    '  do',
    '  until <...>',
  ]);
});

test('unwrapping keeps the comments on the lines that go', () => {
  const sketch = readSketch('IF a THEN # why\n  b()\nELSE // or\n  c() // mine\nENDIF // done');
  expect(unwrap(sketch, [0, 0]).source).toBe('# why\nb()\n// or\nc() // mine\n// done');
});

test('a routine among the shapes stays where it is when they go', () => {
  const routine = lines('// Greets', 'PROCEDURE Hi()', 'ENDPROCEDURE');
  const sketch = readSketch(lines('OUTPUT 1', routine, 'OUTPUT 2'));
  expect(remove(sketch, { path: [0, 0], count: 2 }).source).toBe(routine);
});

test('text that cannot be read is a shape, as it was written', () => {
  const { shapes } = chartOfSketch(readSketch('OUTPUT (1 +\nENDIF\nWHILE a >\nENDWHILE\n%%%'), 0);
  expect(shapes.map(({ text }) => text).join(' | ')).toMatch(
    /^Start \| OUTPUT \(1 \+ \| ENDIF \| a >.* \| %%% \| End$/,
  );
});

const runnable = everyProgram().filter(
  ({ name, program }) => !program.errors[0] && !name.startsWith('limits'),
);

test.each(runnable)('the chart of $name has the arrows of its machine', ({ program }) => {
  const sketch = readSketch(program.source);
  const lineOf = new Map(program.states.map(({ id, span }) => [id, span.line]));
  const isAlone = (line) =>
    program.states.filter(({ span }) => span.line === line).length === 1 &&
    !program.tree.givenLines?.includes(line);
  sketch.root.parts.forEach((_, scope) => {
    const { edges } = chartOfSketch(sketch, scope);
    for (const { from, to, kind } of edges) {
      const state = program.states.find(({ span }) => span.line === from.line);
      if (
        !isAlone(from.line) ||
        !isAlone(to.line) ||
        program.tree.givenLines ||
        state.work.kind === 'leave'
      )
        continue;
      const target = state.resumesAt ?? state.exits.find((exit) => exit.kind === kind)?.to;
      expect([from.line, kind, lineOf.get(target)]).toEqual([from.line, kind, to.line]);
    }
  });
});

/** Every shape in reading order, with its depth. It is all that a chart shows. */
const listed = (sketch, part = sketch.root, depth = 0) =>
  part.role === 'note'
    ? []
    : [
        `${depth} ${part.role} ${part.role === 'otherwise' ? '' : wordsOf(sketch, part)}`,
        ...part.parts.flatMap((it) => listed(sketch, it, depth + 1)),
      ];
const wordsIn = (sketch, parts = [sketch.root]) =>
  parts
    .flatMap(allParts)
    .flatMap((it) => (/note|otherwise/.test(it.role) ? [] : wordsOf(sketch, it) || []));
const without = (all, gone) =>
  gone.reduce((rest, it) => rest.toSpliced(rest.indexOf(it), Number(rest.includes(it))), all);

const TEXTS = [
  'n = n + 1',
  'Show the menu',
  'OUTPUT "a',
  'n > 2',
  'END',
  '',
  'x <',
  'NEXT',
  '"',
  'Is it over?',
  '<b>',
];

/** One edit, chosen by three numbers. It gives the parts that it may touch, and the words that should be left. */
function randomEdit(sketch, [kind, first, second]) {
  const spots = sketch.root.parts.flatMap((_, scope) => [
    ...chartOfSketch(sketch, scope, true).spots.values(),
  ]);
  const pick = (wanted, number) => {
    const all = spots.filter(wanted);
    return all[number % all.length]?.path;
  };
  const gap = pick((it) => it.kind === 'gap', second);
  const shape = pick((it) => it.kind === 'part', first);
  const path = shape && (partAt(sketch, shape).role === 'branch' ? shape.slice(0, -1) : shape);
  const all = wordsIn(sketch);
  if (!path || path.length < 2 || kind === 0) {
    const names = shapesFor(sketch, { path: gap, count: 0 });
    return {
      result: addShape(sketch, { path: gap, count: 0 }, names[first % names.length]),
      keeps: all,
    };
  }
  const siblings = partAt(sketch, path.slice(0, -1)).parts.slice(path.at(-1));
  const parts = siblings.slice(0, 1 + (second % 2));
  const range = { path, count: parts.length };
  const wrapper = Object.keys(NEW_SHAPES).filter((name) => NEW_SHAPES[name].canWrap)[second % 4];
  const [block] = parts;
  if (kind === 1)
    return {
      isKept: false,
      result: remove(sketch, range),
      parts,
      leaves: without(all, wordsIn(sketch, parts)),
    };
  if (kind === 2 && placeWithout(range, gap))
    return { result: move(sketch, range, gap), parts, leaves: all };
  if (kind === 3)
    return {
      result: copy(sketch, range) && insert(sketch, gap, copy(sketch, range)),
      leaves: [...all, ...wordsIn(sketch, parts)],
    };
  if (kind === 4) return { result: addShape(sketch, range, wrapper), parts, keeps: all };
  if (kind === 5 && block.role === 'case') {
    const place = [...path, block.parts.length - 1];
    return { result: addBranch(sketch, place), keeps: all };
  }
  if (kind === 5 && block.role !== 'step' && block.role !== 'note') {
    const inner = block.role === 'if' ? block.parts.flatMap((it) => it.parts) : block.parts;
    return {
      result: unwrap(sketch, path),
      parts: [block],
      leaves: [...without(all, wordsIn(sketch, [block])), ...wordsIn(sketch, inner)],
    };
  }
  const part = partAt(sketch, shape);
  return {
    isKept: false,
    result: retype(sketch, shape, TEXTS[second % TEXTS.length]),
    parts: [part],
    keeps: without(all, [wordsOf(sketch, part)]),
  };
}

function isSubsequence(some, all) {
  let next = 0;
  return some.every((line) => (next = all.indexOf(line, next) + 1) > 0);
}

/** Gives how many of the edits were refused. */
function tryEdits(source, choices, isTidy) {
  let sketch = readSketch(source);
  const history = new History(sketch.source);
  const versions = [sketch.source];
  let refused = 0;
  for (const choice of choices) {
    const { result, parts = [], leaves, keeps, isKept = true } = randomEdit(sketch, choice);
    if (!result) refused++;
    // In a CASE that is in no loop, a BREAK only ends its branch. An edit that put one there would lose it.
    if (!result && isTidy) expect(sketch.source).toMatch(/^(?=.*BREAK)(?=.*CASE OF)/s);
    if (!result || result.source === sketch.source) continue;
    expect(listed(readSketch(result.source))).toEqual(listed(result));
    if (leaves) expect(wordsIn(result).sort()).toEqual(leaves.sort());
    else expect(without(keeps, wordsIn(result))).toEqual([]);

    if (isKept) {
      const comments = ({ program }) => program.tree.comments.map(({ text }) => text);
      expect(without(comments(sketch), comments(result))).toEqual([]);
    }
    // A line that holds several clauses may be split, where the edit is at or inside it.
    const shared = new Set(
      allParts(sketch.root)
        .flatMap(({ words, closer }) => [words?.line, closer?.line !== words?.line && closer?.line])
        .filter((line, index, every) => line && every.indexOf(line) !== index),
    );
    const untouched = sketch.lines.filter(
      (text, index) =>
        text.trim() &&
        !shared.has(index + 1) &&
        !parts.some(({ first, last }) => first <= index + 1 && index + 1 <= last),
    );
    expect(
      isSubsequence(untouched, splitLines(result.source)),
      `${sketch.source}\n-----\n${result.source}`,
    ).toBe(true);
    if (isTidy)
      for (const scope of result.root.parts.keys())
        expect(flawsIn(layOutChart(chartOfSketch(result, scope, true)))).toEqual([]);
    history.write(result.source);
    versions.push((sketch = result).source);
  }
  for (const version of versions.toReversed().slice(1)) expect(history.undo()).toBe(version);
  for (const version of versions.slice(1)) expect(history.redo()).toBe(version);
  return refused;
}

const choices = fc.array(fc.tuple(fc.nat(6), fc.nat(999), fc.nat(999)), {
  minLength: 8,
  maxLength: 8,
});

test('random edits to tidy programs change only their own lines, and can be undone', () => {
  const given = readAssignments().flatMap(({ starter, model }) => [starter, model]);
  const sources = fc.oneof(
    nestings,
    fc.constantFrom('', ...EXAMS.map((exam) => `\n// notation: ${exam}`), ...given),
  );
  let refused = 0;
  fc.assert(
    fc.property(
      sources,
      choices,
      (source, edits) => void (refused += tryEdits(source, edits, true)),
    ),
    { seed: 29, numRuns: quickOrSlow(15, 300), endOnFailure: true },
  );
  expect(refused).toBe(quickOrSlow(0, 1));
});

test('the same holds for programs with slips in them, where under 1 edit in 40 is refused', () => {
  const runs = quickOrSlow(40, 800);
  let refused = 0;
  fc.assert(
    fc.property(
      slipped,
      choices,
      (source, edits) => void (refused += tryEdits(source, edits, false)),
    ),
    { seed: 29, numRuns: runs, endOnFailure: true },
  );
  expect(refused).toBeLessThan((runs * 8) / 40);
});
