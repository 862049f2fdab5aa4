/** Tells a line of English from a line of code with a slip in it. Neither could be read. */
import { spanOf } from '../../language/clauses/cursor';
import type { KnownNames } from '../../language/clauses/names';
import { isOneSlipFrom } from '../../language/clauses/spelling';
import type { Token } from '../../language/lines/tokens';
import { misspeltKeyword } from '../../language/problems';
import type { Diagnostic } from '../../language/tree/syntax';

const anyOf = (words: string) => new RegExp(`^(${words})$`);

/** These begin a statement, so a line that has little else is a statement gone wrong. */
const KEYWORD = anyOf(
  'set|let|declare|constant|const|input|output|print|display|if|elseif|elif|else|while|until|' +
    'for|case|switch|call|return|procedure|function|subroutine|def|type|save|load',
);
const STRUCTURE = anyOf(
  'if|then|else|do|and|or|not|to|step|mod|div|of|as|true|false|' +
    'integer|real|string|char|boolean|array|returns|byref|byval',
);
/** Small words that sentences have and code lacks. */
const OF_A_SENTENCE = anyOf(
  "the|a|an|is|are|was|were|be|been|isn't|has|have|does|doesn't|it|its|they|them|their|we|you|" +
    'all|any|each|every|no|some|more|than|of|from|with|in|on|by|that|this|there|still',
);
const OPERATOR = /^([-+*/<>:]?=|[←→<>+*^[\]{}|\\]|<>)$/;
/** Other languages' features, which passing over would hide. */
const FOREIGN =
  /^(class|endclass|public|private|(open|read|write|close)file|except|catch|finally|endtry)\b|^try( :)?$|^end\w+$|^open .*(["']|for (in|out)put)|^create ["']/;

const MISSPELT = ['while', 'until', 'repeat', 'output', 'input', 'display', 'print', 'declare'];
const REAL_WORD = /^(white|whole|whale|whine|point|paint|sprint|repeal|outpost|\w+[sd])$/;

/** `WHIEL the game goes on` is English after a misspelt keyword. */
export function misspellingIn([first]: Token[], names: KnownNames): Diagnostic | undefined {
  if (first?.kind !== 'word' || REAL_WORD.test(first.key) || names.has(first.key)) return undefined;
  const keyword = MISSPELT.find((word) => isOneSlipFrom(first.key, word));
  return keyword ? misspeltKeyword(spanOf(first), first.text, keyword.toUpperCase()) : undefined;
}

export function isEnglish(tokens: Token[], names: KnownNames): boolean {
  const [first] = tokens;
  if (!first || FOREIGN.test(tokens.map(({ key }) => key).join(' '))) return false;
  const rest = KEYWORD.test(first.key) ? tokens.slice(1) : tokens;
  const isSmallWord = ({ key }: Token) => OF_A_SENTENCE.test(key) && !names.has(key);
  const isCall = (token: Token, at: number) =>
    token.key === '(' && token.column === rest[at - 1]?.endColumn && rest[at + 1]?.key !== 's';

  if (rest.some((token, at) => OPERATOR.test(token.key) || isCall(token, at))) {
    // Among symbols, it takes three words in a row: `SET total = the sum of the marks`.
    return rest.some((_, at) => {
      const run = rest.slice(at, at + 3);
      const areWords = run.length === 3 && run.every(({ kind }) => kind === 'word');
      const isCode = run.some(({ key }) => STRUCTURE.test(key) && key !== 'of');
      return (
        areWords && !isCode && (run.some(isSmallWord) || !run.some(({ key }) => names.has(key)))
      );
    });
  }
  const words = rest.filter(({ kind, key }) => kind === 'word' && !STRUCTURE.test(key));
  const unknown = words.filter(({ key }) => !names.has(key));
  if (unknown.length === 0) return false;
  const isCondition = /^(if|elseif|elif|else|while|until)$/.test(first.key);
  const hasValue = rest.some(({ kind }) => kind !== 'word' && kind !== 'symbol');
  return rest === tokens || words.length > 1 || (isCondition && !hasValue);
}

/** Where a new shape's words go. Until then the shape is English, so the program still runs. */
export const BLANK = '...';

/** English such as `OUTPUT ...`, whose words are still to be typed. */
export const isUnsaid = (text: string): boolean =>
  /(^|[ (])\.{3}($|[ ()])/.test(text) && text.split(' ').length <= 5;
