/** What the headings and cells of a class list say about themselves. */
import { fold } from '@/machines/language/characters';

const FIRST = '(first|given|fore|christian) ?names?|first|prenom|vorname';
const LAST = '(last|family|sur) ?names?|last|nom( de famille)?|nachname|apellidos?';

/** The first that fits says what a heading means. Ids are in order of preference. */
const HEADINGS = [
  [
    'other',
    /\b(parent|guardian|contact|teacher|tutor|\w*phone|mobile|birth|dob|points|score|total)/,
  ],
  ['whole', new RegExp(`^(${FIRST}) .*\\b(${LAST})\\b`)],
  ['reversed', new RegExp(`^(${LAST}) .*\\b(${FIRST})\\b`)],
  ['first', new RegExp(`^(preferred|chosen) (name|${FIRST})$`)],
  ['first', new RegExp(`^(legal )?(${FIRST})$`)],
  ['last', new RegExp(`^(legal |preferred )?(${LAST})$`)],
  [
    'whole',
    /^((full|display|sortable|legal) ?)?names?$|^(name of )?(student|pupil|learner)s?$|^nombre$/,
  ],
  ['id', /^(user ?|student|school )?id( number)?$/],
  [
    'id',
    /^(sis (user )?id|upn|uln|ad ?no|number|(admission|candidate|roll) (number|no)|arbor .*id)$/,
  ],
  ['id', /^e ?mail( address)?$/],
  ['id', /^(user ?name|(sis )?login( id)?)$/],
] as const;

export type Meaning = (typeof HEADINGS)[number][0];

/** `rank` is lower for the better of two headings with one meaning. */
export function readHeading(cell = ''): { meaning?: Meaning; rank: number } {
  const words = fold(cell.slice(0, 100))
    .replace(/\(s\)/g, '')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim()
    .replace(/^(student|pupil|learner)( s)? /, '');
  const rank = HEADINGS.findIndex(([, form]) => form.test(words));
  return { meaning: HEADINGS[rank]?.[0], rank: rank < 0 ? HEADINGS.length : rank };
}

export function isNameHeading(cell: string): boolean {
  const { meaning = 'other' } = readHeading(cell);
  return meaning !== 'other' && meaning !== 'id';
}

/** A gender, a role, or a year or form. */
const DETAIL =
  /^([mfx]|(fe)?male|boy|girl|student|learner|teacher|yes|no|(year|yr|grade|form|class|set|period|group) ?(\d\S*|\w))$/i;
/** A date, a mark, or a form such as `10A/Cs`. */
const NO_ID =
  /^(\d{1,4}[-/.](\d\d?|\p{L}{3})([-/.]\d{1,4})?|[\d.,]+[%/]\d*|\d+[.,]\d+|100|(y|yr)?\d\d?(\p{L}{1,3}\d?(\/\w+)?)?)$/iu;

export const couldBeName = (cell: string): boolean =>
  /^\P{N}*\p{L}(\P{N}*| ?\P{N}* \d+)$/u.test(cell.slice(0, 100)) &&
  !cell.includes('@') &&
  !DETAIL.test(cell);

export const couldBeId = (cell: string): boolean =>
  /[\d@]/.test(cell) && !cell.includes(' ') && !NO_ID.test(cell);
