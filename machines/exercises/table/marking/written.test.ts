import { describe, expect, test } from 'vitest';
import { mark } from '../../prepare';
import { preparedOn } from '../../testing/exercises';
import { grid } from '../testing/programs';

const verdicts = ({ items }) => items.map(({ verdict }) => verdict[0]).join('');

test.each([
  [
    '5',
    [
      '5',
      ' 5 ',
      '5.0',
      '+5',
      '"5"',
      '５',
      '£5',
      '5p',
      '5.',
      '5 kg',
      '2+3=5',
      'v = 5',
      '5 (2+3)',
      '(5)',
    ],
    ['', '6', '55', 'five', '2+3', '2+3=6', '5 or 6', '4, 5', 'not 5', '5 (or 6)', '5e3', '£6'],
  ],
  ['2.5', ['£2.50', '2.5 m/s', '5/2 = 2.5', '2.5 = 5/2', '2.50€'], ['25', '£2', '5/2']],
  ['0 - 1', ['-1', '−1', '- 1', 'NOT_FOUND', 'not found'], ['1', '-']],
  ['1000', ['1000', '1,000', '1 000'], ['1,00']],
  ['1 / 3', ['0.33', '0.333', '.3333'], ['0.3', '0.34']],
  ['1 < 2', ['TRUE', 'true', 'T', '"True"', '1 < 2 = TRUE'], ['FALSE', '1']],
  ['"a..."', ['a...', '"a..."', "'a...'", '“a...”', 'a . . .', 'a…'], ['A...', 'a..', 'a']],
  ['"é"', ['é', 'e\u0301'], ['e']],
  ['"-"', ['-', '"-"'], ['']],
])('the value %s may be written in several ways', (value, fine, wrong) => {
  for (const layout of ['rows', 'columns']) {
    const prepared = preparedOn(`SET v = ${value}`, { columns: ['v'], layout });
    expect([...fine, ...wrong].filter((text) => mark(prepared, [[text]]).score === 1)).toEqual(
      fine,
    );
  }
});

test('in a printed line, capitals and punctuation do not matter unless the punctuation is a value', () => {
  const prepared = preparedOn('SET w = "a.."\nOUTPUT 3, "is too low."\nOUTPUT "Word: ", w', {
    columns: ['OUTPUT'],
  });
  expect(verdicts(mark(prepared, grid('"3 Is too low"', 'word a..')))).toBe('rr');
  expect(verdicts(mark(prepared, grid('3 is too high', 'Word: a.')))).toBe('ww');
});

test.each(['rows', 'columns'])(
  'a line printed twice is needed twice, in the %s layout',
  (layout) => {
    const prepared = preparedOn('OUTPUT "No"\nOUTPUT "No"', { columns: ['OUTPUT'], layout });
    expect([grid('No', 'No'), grid('No')].map((rows) => mark(prepared, rows).score)).toEqual([
      2, 1,
    ]);
  },
);

test('storing the same value again, or empty text, earns no mark and needs no entry', () => {
  const prepared = preparedOn('SET t = ""\nSET t = "a"\nSET t = "a"', { columns: ['t'] });
  for (const rows of [grid('', 'a', ''), grid('""', 'a', 'a')]) {
    expect(mark(prepared, rows)).toMatchObject({ score: 1, total: 1 });
  }
});

describe.each(['rows', 'columns'])('what is under OUTPUT, in the %s layout', (layout) => {
  const source = `REPEAT
  INPUT "Your guess:", Guess
  IF Guess < 6 THEN
    OUTPUT Guess, "is too low."
  ELSE IF Guess > 6 THEN
    OUTPUT Guess, "is too high."
  ELSE
    OUTPUT Guess, "is correct!"
  ENDIF
UNTIL Guess = 6`;
  const inputs = ['3', '8', '6'];
  const prepared = preparedOn(source, { layout, columns: ['Guess', 'OUTPUT'], start: { inputs } });
  const LINES = ['3 is too low', '8 is too high', '6 is correct'];
  const marked = (prompts, lines) =>
    mark(
      prepared,
      inputs.flatMap((guess, at) => [
        [guess, prompts[at] ?? ''],
        ['', lines[at]],
      ]),
    );

  test.each([
    [['Your guess:', 'Your guess:', 'Your guess:']],
    [['Your guess: 3', '"Your guess:" 8', 'your guess 6']],
    [['', 'Your guess', '']],
  ])('a prompt costs nothing: %j', (prompts) => {
    expect(marked(prompts, LINES)).toMatchObject({ score: 6, total: 6, firstSlip: undefined });
  });

  test('a prompt earns nothing, and other text still costs', () => {
    expect(marked([], ['Your guess:', LINES[1], LINES[2]]).score).toBe(5);
    expect(marked(['Hello'], LINES).score).toBe(5);
  });

  test('a prompt that is also printed is needed only where it is printed', () => {
    const both = preparedOn('INPUT "Next", a\nOUTPUT "Next"\nOUTPUT "Bye"', {
      layout,
      columns: ['a', 'OUTPUT'],
      start: { inputs: ['1'] },
    });
    for (const first of ['1', '1|Next'])
      expect(mark(both, grid(first, '|Next', '|Bye')).score).toBe(3);
  });

  test('a scrap of each line, or the wrong line, is not excused', () => {
    expect(marked([], ['is', 'is', 'is']).score).toBe(3);
    expect(marked([], inputs).score).toBe(3);
    expect(marked([], ['too low', 'too low', 'too low']).score).toBe(3);
  });

  test('a value that has no column must be written each time', () => {
    const squares = preparedOn('FOR n = 2 TO 4\n  OUTPUT "It is", n * n\nNEXT n', {
      layout,
      columns: ['OUTPUT'],
    });
    expect(mark(squares, grid('It is', 'It is', 'It is')).score).toBe(0);
  });
});

test.each([
  [
    '"The total is", 13',
    ['The total is £13', 'the total is 13p', 'The total is 11+2=13', '"The total is", 13'],
    ['13', 'The total is 1 3p 2'],
  ],
  ['8, 3', ['8 3', '8, 3'], ['83']],
  [
    '"Mean", 20 / 3',
    ['Mean 6.67', 'mean 6.666...', 'Mean 6.667'],
    ['Mean 6.7', 'Mean 6.66', 'Mean 6'],
  ],
  [
    '"Pay", 7.4, "for", 2',
    ['Pay 7.40 for 2', 'Pay £7.40 for 2.0'],
    ['Pay 7.04 for 2', 'Pay 74 for 2'],
  ],
  ['4 * 3', ['12', '£12', '4*3=12', '12.0'], ['4*3', '1 2 3']],
  [
    '[2, 5, 6, 8]',
    ['2, 5, 6, 8', '2 5 6 8', '(2,5,6,8)', '{2, 5, 6, 8}'],
    ['25 68', '2 5 6', '8 6 5 2'],
  ],
  ['["a", "b"]', ['a, b', '[a, b]', "['a', 'b']"], ['b, a']],
  ['"£", 5', ['£5'], ['$5', '5']],
])('OUTPUT %s may be written in several ways', (parts, fine, wrong) => {
  const prepared = preparedOn(`OUTPUT ${parts}`, { columns: ['OUTPUT'] });
  expect([...fine, ...wrong].filter((text) => mark(prepared, [[text]]).score === 1)).toEqual(fine);
});
