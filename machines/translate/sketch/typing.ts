/** What is typed in a shape, and the line that it makes. */
import { variablesReadBy } from '../../compile/byHand/compileByHand';
import { BLANK, isUnsaid } from '../../compile/byHand/english';
import { asMeant, inNotation } from './asMeant';
import { shows, skeletonOf, spliced } from './edits';
import { partAt, readSketch, wordsOf, type Part, type Path, type Sketch } from './sketch';

/** A shape's words. Those that give a block its structure are kept apart, and cannot be typed over. */
export interface Field {
  before: string;
  text: string;
  after: string;
  isEnglish: boolean;
  /** A comment at the end of a step's line, with the space before it. */
  comment: string;
}

const OPENING =
  /^(?:else ?if|elif|if|(?:repeat|loop|do) (?:until|while)|while|until|for|case of|case|switch|procedure|function|subroutine|def)\b\s*|^(?:\/\/|#)\s*/i;
const CLOSING = /\s*(?:\b(?:then|do)\s*:?|:)$/i;
const COMMENT = /^\s*(?:\/\/|#).*/;
const ONLY_WORDS = /^[\p{L}\p{N}\s,.'’!?/&-]+$/u;

export function fieldOf(sketch: Sketch, part: Part): Field {
  const { role, words } = part;
  const whole = wordsOf(sketch, part);
  const before = (role !== 'step' && OPENING.exec(whole)?.[0]) || '';
  const after =
    (role !== 'step' && role !== 'note' && CLOSING.exec(whole.slice(before.length))?.[0]) || '';
  const text = whole.slice(before.length, whole.length - after.length);
  const isEnglish = role !== 'note' && /^<[^\s=>].*>$/.test(text);
  const rest = sketch.lines[(words?.endLine ?? 1) - 1]?.slice((words?.endColumn ?? 1) - 1) ?? '';
  const comment = COMMENT.exec(rest)?.[0] ?? '';
  return { before, after, isEnglish, comment, text: isEnglish ? text.slice(1, -1) : text };
}

export const isBlank = ({ isEnglish, text }: Field): boolean => isEnglish && isUnsaid(text);

/** What a shape's box holds when it opens, and the part of that to type over. */
export function openedText(sketch: Sketch, part: Part) {
  const field = fieldOf(sketch, part);
  if (isBlank(field)) {
    const at = field.text.indexOf(BLANK);
    return { text: field.text.replace(BLANK, ''), from: at, to: at };
  }
  const { text, before, comment } = field;
  // The words that a new loop or routine comes with are there to be typed over.
  const isGiven =
    /^(My(Procedure|Function)\d*\(\)|[i-k]\d* [=←] 1 (TO|to) 10)$/.test(text) && before !== '';
  return {
    text: text + (part.role === 'step' ? comment : ''),
    from: isGiven ? 0 : text.length,
    to: text.length,
  };
}

/** The sketch with other words in one shape, unless they would be read as another kind of line. */
function withWords(sketch: Sketch, path: Path, part: Part, words: string): Sketch | undefined {
  if (!part.words) return undefined;
  const { line, column, endLine, endColumn } = part.words;
  const rest = sketch.lines[endLine - 1]?.slice(endColumn - 1) ?? '';
  const lines = [...sketch.lines];
  const counter = /^for\s+(?:each\s+)?(\w*)/i.exec(words)?.[1];
  const next = (part.closer?.line ?? 0) - 1;
  if (counter !== undefined)
    lines[next] &&= lines[next].replace(/^(\s*next)\b( +\w+)?/i, `$1 ${counter}`).trimEnd();
  const edited =
    (lines[line - 1] ?? '').slice(0, column - 1) +
    words +
    (part.role === 'step' ? rest.replace(COMMENT, '') : rest);
  const result = readSketch(lines.toSpliced(line - 1, endLine - line + 1, edited).join('\n'));
  const typed = partAt(result, path);
  if (typed?.role !== part.role || typed.words?.line !== line) return undefined;
  // A line such as ENDIF closes nothing, and is no statement.
  if (part.role === 'step' && !typed.of) return undefined;
  const wanted = { ...skeletonOf(sketch, part), words: wordsOf(result, typed) };
  return shows(result, spliced(skeletonOf(sketch), { path, count: 1 }, [wanted]))
    ? result
    : undefined;
}

/**
 * Whether words with no signs in them make no sense as code. A slip that has a fix is still code,
 * except in a plan, where anything doubtful is taken for English.
 */
function isOnlyEnglish(
  { program }: Sketch,
  line: number,
  isOneName: boolean,
  isPlan: boolean,
): boolean {
  const states = program.states.filter(({ span }) => span.line === line);
  if (states.some(({ byHand }) => byHand)) return true;
  // One name may be that of a variable or a routine that is still to be drawn.
  if (isOneName && !isPlan) return false;
  const read = states.flatMap((state) => variablesReadBy(state, program));
  return (
    read.some(({ isSet, type }) => !isSet && !type) ||
    program.diagnostics.some(
      ({ span, fix, severity }) => span.line === line && (isPlan || (severity === 'error' && !fix)),
    )
  );
}

/**
 * Types in a shape. Words that are not code go in angle brackets, as plain English, unless
 * `isEnglish` says which they are.
 */
export function retype(
  sketch: Sketch,
  path: Path,
  typed: string,
  isEnglish?: boolean,
): Sketch | undefined {
  const part = partAt(sketch, path);
  if (!part?.words) return undefined;
  const { role, words } = part;
  const field = fieldOf(sketch, part);
  const { before, after } = field;
  const write = (text: string) => withWords(sketch, path, part, before + text + after);
  let text = typed.replace(/\s*[\r\n]\s*/g, ' ').trim();
  if (
    text === openedText(sketch, part).text.trim() &&
    (isEnglish ?? field.isEnglish) === field.isEnglish
  )
    return sketch;
  if (role === 'note') return write(text || BLANK);

  text = asMeant(sketch, path, field, role === 'step' ? text : text.replace(CLOSING, ''));
  if (role === 'routine') return write(text);
  const isAsked = role !== 'step' && text.endsWith('?');
  if (isAsked) text = text.replace(/\s*\?+$/, '');

  const [, said = text, comment = ''] =
    (role === 'step' && /^(.+?)(\s+(?:\/\/|# ).*)$/.exec(text)) || [];
  const asEnglish = () =>
    withWords(
      sketch,
      path,
      part,
      `${before}<${said.replace(/^<([^<>]*)>$/, '$1').replace(/^[=>\s-]+/, '') || BLANK}>${after}${comment}`,
    );
  // A comparison with nothing after it would run on into whichever line came next.
  const runsOn = !after && /([<>]=?|\b(than|between))$/.test(said.replace(/^<.*>$/, ''));
  if (isEnglish || !text || runsOn) return asEnglish();
  const asCode = write(role === 'step' && field.isEnglish ? inNotation(sketch, text) : text);
  if (!asCode) return asEnglish();
  // In `Price x 3`, the x is a slip that has its own message.
  if (isEnglish === false || !ONLY_WORDS.test(said) || /\w x \w/.test(said)) return asCode;
  // "End turn" is not meant to stop the program, nor "Get a card" to ask for one.
  const kind = partAt(asCode, path)?.of?.kind ?? '';
  const isLoose =
    /^(stop|break|continue)$/.test(kind) || (kind === 'input' && !/input/i.test(said));
  if (isLoose && said.includes(' ')) return asEnglish();
  const keyword = (role === 'step' && /^(OUTPUT|INPUT|CALL|RETURN) /.exec(said)?.[0]) || '';
  const isLabel = role === 'branch' && !/if/i.test(before);
  if (role !== 'step' && role !== 'case' && !isLabel && /^\d+$/.test(said)) return asEnglish();
  const isOneName =
    !/\s/.test(said.slice(keyword.length)) &&
    !isAsked &&
    !isLabel &&
    (role !== 'step' || keyword !== '');
  const isPlan = sketch.program.states.some(
    ({ byHand, span }) => byHand && span.line !== words.line && !isUnsaid(byHand.text),
  );
  const isProse = isOnlyEnglish(asCode, words.line, isOneName, isPlan);
  return (isProse && asEnglish()) || asCode;
}
