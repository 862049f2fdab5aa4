/** Tells a step in English, or a mistyped one, from a name or a title. The checks must hear of a step. */
import { distance } from 'fastest-levenshtein';
import { looksLikeCode, type Line } from './document';

const STEP_WORD =
  /\b(random(ly)?|(pick|choose|store|save|make|create|think|take|tell|show|enter|type|ask|decide|calculate|assign|shuffle|reset)s?|initiali[sz]e|start|keep|loop|let)\b|^\W*(add|roll|load|open|clear|draw|fill|work out) (an?|the|two|up|\d)/i;
const DESCRIPTION = /^\W*(this|my|here|below|the following|i|in this|task|question)\b/i;
/** A call, an index, a message, an operator, or a line of real code. */
const SYNTAX =
  /^\s*(\w+([([]| ?["“])|(import|using) |(CLASS|class) [A-Z][a-z])|\w [<>*] \w|[;{]\s*$/;
const KEYWORDS = 'input output print display read get set declare if while repeat for'.split(' ');

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}_][\p{L}\d_]*/gu) ?? [];

/** Two letters swapped count as two changes. */
const isNearKeyword = (word: string) =>
  KEYWORDS.some((keyword) => distance(word, keyword) <= (keyword.length > 3 ? 2 : 1));

/** A test for the lines that cannot run, given those that can. */
export function mayBeAStepOf(code: Line[]): (line: Line) => boolean {
  const known = new Set(code.flatMap(({ text }) => wordsIn(text.replace(/["“][^"”]*["”]?/g, ''))));
  return (line) => {
    const text = line.text.slice(0, 200);
    if (looksLikeCode(line)) return true;
    if (DESCRIPTION.test(text)) return false;
    const [first = '', second = ''] = wordsIn(text);
    const isCommand = isNearKeyword(first) || /^\W*[A-Z]{3,} .*[a-z]/.test(text);
    // `inpt guess` and `total 0` use the program's own words.
    const isMistyped =
      (isCommand && known.has(second)) || (known.has(first) && /^\s*\w+\W+\d+\s*$/.test(text));
    return isMistyped || STEP_WORD.test(text) || SYNTAX.test(text);
  };
}
