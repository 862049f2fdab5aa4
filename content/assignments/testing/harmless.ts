import { compile } from '@/machines/compile/compile';

const NAMED_BY_BRIEFS =
  /^(SecretWord|GuessWord|BadGuesses|Letter|LettersGuessed|Human|Computer|Winner|Choice|Letters|GridSize|BoatCount|Name|Boats)$/i;
const PROMPTS = [
  'INPUT "Press Enter", Dummy',
  'INPUT "Who is playing?", who',
  'x9 = input("Go on?")',
];

function reworded(source) {
  // The words that a brief fixes stay, and so does whatever has a digit or draws a grid.
  const isFree = (text) => /\p{L}{3}/u.test(text) && !/\d|win|won|los[et]|too |correct/i.test(text);
  return source.replace(/^\s*(OUTPUT|PRINT|INPUT)\b.*/gim, (line) =>
    line.replace(/"([^"]*)"/g, (whole, text) =>
      isFree(text) ? `"${[...text].reverse().join('')} :)"` : whole,
    ),
  );
}

function renamed(source) {
  const { globals, routines } = compile(source).names;
  const names = [globals, ...routines.values()]
    .flatMap(({ variables }) => [...variables.values()].map(({ name }) => name.toLowerCase()))
    .filter((name) => !NAMED_BY_BRIEFS.test(name) && name !== 'step');
  return source.replace(/"[^"]*"|\/\/.*|(?<![.\w])\w+\b(?!\()/g, (word) =>
    names.includes(word.toLowerCase()) ? `thing${names.indexOf(word.toLowerCase())}` : word,
  );
}

const otherSymbols = (source) =>
  source
    .replace(/"( ?)[.~]"/g, '"$1*"')
    .replace(/"( ?)S"/g, '"$1#"')
    .replace(/"( ?)H"/g, '"$1X"');

/** A loop that starts with its question asks it once before, and again at its foot. */
const readAhead = (source) =>
  source.replace(
    /^( *)REPEAT\n((?: .*\n)*?)\1UNTIL (.*)$/m,
    (_, margin, body, condition) =>
      `${body.replace(/^ {2}/gm, '')}${margin}WHILE NOT (${condition})\n${body}${margin}ENDWHILE`,
  );

/** After each line that prints, outside the loops that draw a grid. */
function withPrompts(source) {
  const lines = source.split('\n');
  const { states, displayRoutines } = compile(source);
  const printing = states.filter(
    ({ work, scope, span }) =>
      work.kind === 'do' &&
      /^\s*(OUTPUT|PRINT)/i.test(lines[span.line - 1]) &&
      !(displayRoutines.has(scope.routine) && scope.routine.parameters.length > 0),
  );
  return printing.map(({ span: { line } }, at) => {
    const prompt = /^\s*/.exec(lines[line - 1])[0] + PROMPTS[at % PROMPTS.length];
    return [`${prompt.trim()} after line ${line}`, lines.toSpliced(line, 0, prompt).join('\n')];
  });
}

/** Changes that leave a sound program sound, as `{ label, source }`. */
export function harmlessChangesTo(source) {
  const changes = { reworded, renamed, otherSymbols, readAhead };
  return [
    ...Object.entries(changes).map(([label, change]) => [label, change(source)]),
    ...withPrompts(source),
  ].flatMap(([label, changed]) => (changed === source ? [] : { label, source: changed }));
}
