/** The few words that a check reads. Anything else is left to a person. */

/** "B3" is b and 3, as "B, 3" is. */
const wordsOf = (text: string) =>
  ` ${(
    text
      .toLowerCase()
      .replaceAll('’', "'")
      .match(/[\p{L}']+|\d+/gu) ?? []
  ).join(' ')} `;

/** Whether one line has these words in a row, whatever its capitals and punctuation. */
export const hasWords = (text: string, words: string): boolean =>
  text.split('\n').some((line) => wordsOf(line).includes(wordsOf(words)));

const WINS = "(win|wins|won|has won|have won|'ve won|(is|are|'re) the winner)";
const LOSES = "(lose|loses|lost|has lost|have lost|'ve lost)";
/** "You lose a life" is about something else. */
const ENDS = '( $| (the game|the word|the battle|in|with|after) )';
const HEDGES = /\?|\b(if|when|unless|or|not)\b/i;

function winnersIn(clause: string, [player = '', computer = '']: string[]): string[] {
  const words = wordsOf(clause).replace(/(?<=\S)'(ve|re) /g, " '$1 ");
  const says = (name: string, verb: string) => {
    const subject = wordsOf(name).trim();
    const plain = `^ (but |so |sorry |congratulations |well done )?(the )?${subject} ${verb}${ENDS}`;
    const announced = new RegExp(` winner (of the game )?(is )?(the )?${subject} $`);
    const isNamed = verb === WINS && announced.test(words);
    return subject !== '' && (isNamed || new RegExp(plain).test(words));
  };
  const isPlayer = (verb: string) => says('you', verb) || says(player, verb);
  return [
    ...(isPlayer(WINS) || says(computer, LOSES) ? ['player'] : []),
    ...(isPlayer(LOSES) || says(computer, WINS) ? ['computer'] : []),
  ];
}

/** Who a text plainly says has won: "player", "computer", "both" or "". `names` are theirs. */
export function winnerIn(text: string, names: string[]): string {
  const clauses = text
    .split(/\n|(?<=[.!?])\s/)
    .filter((sentence) => !HEDGES.test(sentence))
    .flatMap((sentence) =>
      sentence.replace(/winner( is)?\s*(:|\.+)/i, 'winner ').split(/[.!,;:]| - /),
    );
  const winners = new Set(clauses.flatMap((clause) => winnersIn(clause, names)));
  return winners.size > 1 ? 'both' : [...winners].join();
}
