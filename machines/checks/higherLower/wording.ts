/** What a message says, where it says so plainly. Any other wording is left to a person. */

const anyOf = (...patterns: string[]) => new RegExp(patterns.join('|'));

const WIN = anyOf(
  "(^(yes )?|\\b(is|was|are|were|guessed) (the )?|('s|'re|thats|youre) (the )?)correct(ly)?\\b(?! \\w+ (is|was))",
  "^right$|(\\b(is|was|are|were|guessed|got it)|'s|'re|thats|youre) right$",
  '^(congrat|well done|spot on)',
  "^(you |you have |you've )?(win|won|(got|guessed|found) (it|(the|my) (\\w+ )?number))\\b",
);

/** `guess` are the words for where the guess is, and `number` for where the number is. */
const hint = (guess: string, number: string) =>
  anyOf(
    `\\btoo (${guess})\\b|(^|\\b(is|was|thats) )to (${guess})$`,
    `\\byour guess (is|was) (${guess})\\b`,
    `\\b(go|guess|try|aim|think|pick|choose) (a |a bit |a little |something )?(${number})\\b(?! (to|than|bound))`,
    `^(the|my) (secret |hidden )?(number|answer) is (${number})( than (that|your guess|-?\\d+))?$`,
  );
const TOO_LOW = hint('low|small|lower|smaller|less', 'higher|up|bigger|larger|greater');
const TOO_HIGH = hint('high|big|large|higher|bigger|greater', 'lower|down|smaller|less');

const HEDGES = /\b(not|never|isnt|dont|if|whether|when|until|or|for trying)\b|n't\b|\?/;

/** The parts of a message that state something outright. */
const statementsIn = (text: string): string[] =>
  text
    .toLowerCase()
    .replaceAll('’', "'")
    .split(/[.,!;:()[\]"“”*]|(?<=\?)| [-–—] /)
    .map((part) => part.trim())
    .filter((part) => !HEDGES.test(part));

/** Whether it tells the player that their guess was too low, too high or correct. */
export function outcomeIn(text: string): 'tooLow' | 'tooHigh' | 'correct' | undefined {
  const says = (pattern: RegExp) => statementsIn(text).some((part) => pattern.test(part));
  const [isLow, isHigh] = [says(TOO_LOW), says(TOO_HIGH)];
  if (isLow !== isHigh) return isLow ? 'tooLow' : 'tooHigh';
  return !isLow && says(WIN) ? 'correct' : undefined;
}
