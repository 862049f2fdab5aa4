/** Parts of a game of Higher/Lower. Any one of each, in order, makes a correct game. */

const loop = (test, ...body) =>
  `WHILE ${test}\n${body.map((line) => `  ${line}\n`).join('')}ENDWHILE\n`;
const until = (test, ...body) =>
  `REPEAT\n${body.map((line) => `  ${line}\n`).join('')}UNTIL ${test}\n`;
const forever = (...body) => loop('TRUE', ...body);

export const BOUNDS = {
  both: `INPUT lo\nINPUT hi\n${loop('lo >= hi', 'INPUT lo', 'INPUT hi')}`,
  upperFirst: until('hi > lo', 'INPUT hi', 'INPUT lo'),
  primed: `lo = 0\nhi = 0\n${loop('lo >= hi', 'INPUT lo, hi')}`,
  flag: `ok = FALSE\n${loop('NOT ok', 'INPUT lo, hi', 'ok = lo < hi')}`,
  positive: `${until('lo > 0', 'INPUT lo')}${until('hi > lo', 'INPUT hi')}`,
  small: until('lo < hi AND lo >= 1 AND hi <= 10', 'INPUT lo, hi'),
  roomy: until('hi - lo >= 25', 'INPUT lo, hi'),
  whole: until('IS_INTEGER(lo) AND IS_INTEGER(hi) AND lo < hi', 'INPUT lo, hi'),
  repaired: 'INPUT lo, hi\nIF lo >= hi THEN\n  hi = lo + 10\nENDIF\n',
  defaulted: 'INPUT lo, hi\nIF lo >= hi THEN\n  lo = 1\n  hi = 100\nENDIF\n',
  confirmed: until('lo < hi AND sure = "yes"', 'INPUT lo, hi', 'INPUT "Sure?", sure'),
  menu: `INPUT "1 to play, 2 to leave", pick\nIF pick <> 1 THEN\n  STOP\nENDIF\n${until('lo < hi', 'INPUT lo, hi')}`,
  array: `DECLARE b : ARRAY[1:2] OF INTEGER\n${until('b[1] < b[2]', 'INPUT b[1]', 'INPUT b[2]')}lo = b[1]\nhi = b[2]\n`,
  counted: `DECLARE b : ARRAY[1:2] OF INTEGER\n${until('b[1] < b[2]', 'FOR i = 1 TO 2', '  INPUT b[i]', 'NEXT i')}lo = b[1]\nhi = b[2]\n`,
};

export const DRAWS = {
  plain: 'n = RANDOM(lo, hi)\n',
  offset: 'n = lo + RANDOM(0, hi - lo)\n',
  fromOne: 'width = hi - lo + 1\nn = lo - 1 + RANDOM(1, width)\n',
  secondDraw: 'mood = RANDOM(1, 3)\nn = RANDOM(lo, hi)\n',
  paused: 'n = RANDOM(lo, hi)\nINPUT "Press Enter", key\n',
  fraction: 'n = lo + INT(RANDOM() * (hi - lo + 1))\n',
};

const judge = (low, high, ...right) => [
  'IF g < lo OR g > hi THEN',
  '  OUTPUT "Out"',
  'ELSE IF g < n THEN',
  ...low.map((line) => `  ${line}`),
  'ELSE IF g > n THEN',
  ...high.map((line) => `  ${line}`),
  'ELSE',
  ...right.map((line) => `  ${line}`),
  'ENDIF',
];
const HINTS = [['OUTPUT "Too low"'], ['OUTPUT "Too high"']];
const usual = judge(...HINTS, 'OUTPUT "Correct"');

export const GUESSING = {
  usual: until('g = n', 'INPUT g', ...usual),
  stop: forever('INPUT g', ...judge(...HINTS, 'OUTPUT "Correct"', 'STOP')),
  quit: until('g = n OR g = 0', 'INPUT g', ...usual),
  offered: until(
    'g = n OR more = "no"',
    'INPUT g',
    ...usual,
    'IF g <> n THEN',
    '  INPUT "Go on?", more',
    'ENDIF',
  ),
  paused: until('g = n', 'INPUT g', ...usual, 'INPUT "Press Enter", key'),
  warmer: until(
    'g = n',
    'INPUT g',
    ...usual,
    'IF g <> n AND ABS(g - n) < 3 THEN',
    '  OUTPUT "Close"',
    'ENDIF',
  ),
  distance: until(
    'g = n',
    'INPUT g',
    ...judge(['OUTPUT n - g, "under"'], ['OUTPUT g - n, "over"'], 'OUTPUT "Correct"'),
  ),
  taunts: until(
    'g = n',
    'INPUT g',
    ...usual,
    'IF RANDOM(1, 2) = 1 THEN',
    '  OUTPUT "Hmm"',
    'ENDIF',
  ),
  manyTries: `FOR t = 1 TO 1000\n${['INPUT g', ...judge(...HINTS, 'OUTPUT "Correct"', 'BREAK')].map((line) => `  ${line}\n`).join('')}NEXT t\n`,
  firstTime: `t = 0\n${until('g = n', 'INPUT g', 't = t + 1', ...judge(...HINTS, 'IF t = 1 THEN', '  OUTPUT "Wow"', 'ELSE', '  OUTPUT "Correct"', 'ENDIF'))}`,
  rangeLast: until(
    'g = n',
    'INPUT g',
    'IF g = n THEN',
    '  OUTPUT "Correct"',
    'ELSE IF g < lo OR g > hi THEN',
    '  OUTPUT "Out"',
    'ELSE IF g < n THEN',
    '  OUTPUT "Too low"',
    'ELSE',
    '  OUTPUT "Too high"',
    'ENDIF',
  ),
  rangeInside: until(
    'g = n',
    'INPUT g',
    'IF g < n THEN',
    '  IF g < lo THEN',
    '    OUTPUT "Out"',
    '  ELSE',
    '    OUTPUT "Too low"',
    '  ENDIF',
    'ELSE IF g > hi THEN',
    '  OUTPUT "Out"',
    'ELSE IF g > n THEN',
    '  OUTPUT "Too high"',
    'ELSE',
    '  OUTPUT "Correct"',
    'ENDIF',
  ),
  ordered: until(
    'g = n',
    'INPUT g',
    'IF g < lo OR g > hi THEN',
    '  OUTPUT "Out"',
    'ELSE IF g = n THEN',
    '  OUTPUT "Correct"',
    'ELSE',
    '  OUTPUT MIN(g, n) = g',
    'ENDIF',
  ),
  noRepeats: `last = lo - 2\n${until('g = n', 'INPUT g', 'IF g = last THEN', '  OUTPUT "Again?"', '  CONTINUE', 'ENDIF', 'last = g', ...usual)}`,
  chosenLimit: `INPUT "Tries?", most\nt = 0\n${until('g = n OR t = most', 'INPUT g', 't = t + 1', ...usual)}`,
  winInPrompt: `${until('g = n', 'INPUT g', ...judge(...HINTS, 't = 0'))}INPUT "You won! Your name?", who\n`,
  nullStart: `g = NULL\n${loop('g <> n', 'INPUT g', ...usual)}`,
  anotherRound: until(
    'again <> "y"',
    'INPUT g',
    ...judge(
      ['OUTPUT "Too low"', 'again = "y"'],
      ['OUTPUT "Too high"', 'again = "y"'],
      'OUTPUT "Correct"',
      'INPUT "Again?", again',
      'n = RANDOM(lo, hi)',
    ).with(1, '  again = "y"'),
  ),
  endlessRounds: forever(
    'INPUT g',
    ...judge(...HINTS, 'OUTPUT "Yes. Here is a new number."', 'n = RANDOM(lo, hi)'),
  ),
};
