/** The everyday methods of text and lists. */
import { isTrue } from '../../compile/values/operators';
import { withCellsAdded, type ArrayValue, type Plain } from '../../compile/values/values';
import type { Workspace } from '../../compile/workspace';
import { lookUp, type LikeOurs } from '../shared/Builder';
import { cannotFollow } from '../shared/running';
import { raised, typeError } from './errors';
import { padded, withFormat } from './formatting';
import { areEqual, order } from './operators';
import { placeIn, sliceOf } from './parts';
import type { ChangeList } from './sharing';
import {
  aKind,
  itemsOf,
  kindOf,
  lettersOf,
  listOf,
  NONE,
  textFor,
  wholeFor,
  withinSize,
} from './values';

/** What a function or method has, beside its arguments. */
export interface Call {
  named: Map<string, Plain>;
  workspace: Workspace;
  change: ChangeList;
}

export interface Known {
  /** The fewest and the most arguments that are read. */
  takes: [number, number];
  /** With more than it takes, Python may have a meaning that we lack. */
  takesMore?: boolean;
  names?: string[];
  like?: LikeOurs;
  changes?: boolean;
  /** It goes through its first argument once, so that may be a generator or the like. */
  consumes?: boolean;
  run(args: never[], call: Call): Plain;
}

export const known = <Args extends unknown[]>(
  least: number,
  most: number,
  run: (args: Args, call: Call) => Plain,
  more?: Partial<Known>,
): Known => ({
  ...{ takes: [least, most], run: run as unknown as Known['run'] },
  ...more,
});

const ofText = (run: (text: string) => Plain) => known(0, 0, ([text]: [string]) => run(text));
const matches = (pattern: RegExp) => ofText((text) => pattern.test(text));

function plainText(text: string): string {
  if (/[^\0-\x7fà-þÀ-Þ]/.test(text)) throw cannotFollow('this method on such characters');
  return text;
}

const stripping = (start: boolean, end: boolean) =>
  known(0, 1, ([text, given = NONE]: [string, Plain?]) => {
    const letters = [...text];
    const unwanted = given === NONE ? undefined : textFor('strip', given);
    const stays = (letter: string) => !(unwanted?.includes(letter) ?? /\s/.test(letter));
    const first = letters.findIndex(stays);
    return first < 0
      ? ''
      : letters
          .slice(start ? first : 0, end ? letters.findLastIndex(stays) + 1 : undefined)
          .join('');
  });

function find(text: string, wanted: Plain, given: Plain = 0, isLast = false): number {
  const { length } = lettersOf(text);
  const start = wholeFor('find', given);
  const rest = sliceOf(text, start) as string;
  const at = rest[isLast ? 'lastIndexOf' : 'indexOf'](textFor('find', wanted));
  return at < 0 || start > length ? -1 : length - lettersOf(rest.slice(at)).length;
}

function piecesOf(text: string, separator: string, most = -1): string[] {
  const pieces = separator ? text.split(separator) : ['', ...text, ''];
  return most < 0 || most >= pieces.length
    ? pieces
    : [...pieces.slice(0, most), pieces.slice(most).join(separator)];
}

const aligned = (align: string) =>
  known(1, 2, ([text, given, fill = ' ']: [string, Plain, Plain?]) => {
    const width = wholeFor('A width', given);
    if (lettersOf(textFor('The filler', fill)).length !== 1)
      throw typeError`The filler must be one character.`;
    // Unlike a format, center puts an odd space on the left when the width is odd.
    const isOdd =
      align === '^' &&
      width % 2 === 1 &&
      width > lettersOf(text).length &&
      lettersOf(text).length % 2 === 0;
    return padded(isOdd ? `${fill}${text}` : text, width, align, fill as string);
  });

const affix = (name: 'startsWith' | 'endsWith') =>
  known(
    1,
    1,
    ([text, given]: [string, Plain]) =>
      (kindOf(given) === 'tuple' ? itemsOf('', given) : [given]).some((it) =>
        text[name](textFor(name.toLowerCase(), it)),
      ),
    { takesMore: true },
  );

const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1).toLowerCase();
const isDigits = ofText((text) =>
  /^\d+$/.test(/\p{N}/u.test(text.replace(/\d/g, '')) ? plainText(text) : text),
);
const searches = { takesMore: true, like: 'find' } as const;

const OF_TEXT: Record<string, Known> = {
  lower: ofText((text) => text.toLowerCase()),
  upper: ofText((text) => text.toUpperCase()),
  casefold: ofText((text) => plainText(text).toLowerCase()),
  capitalize: ofText((text) => capitalised(plainText(text))),
  title: ofText((text) => plainText(text).replace(/\p{L}+/gu, capitalised)),
  ...{
    strip: stripping(true, true),
    lstrip: stripping(true, false),
    rstrip: stripping(false, true),
  },
  ...{ isdigit: isDigits, isnumeric: isDigits, isdecimal: isDigits },
  isalpha: matches(/^\p{L}+$/u),
  isalnum: matches(/^[\p{L}\p{N}]+$/u),
  isspace: matches(/^\s+$/),
  islower: ofText((text) => /\p{Ll}/u.test(text) && !/\p{Lu}/u.test(text)),
  isupper: ofText((text) => /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text)),
  ...{ startswith: affix('startsWith'), endswith: affix('endsWith') },
  ...{ center: aligned('^'), ljust: aligned('<'), rjust: aligned('>') },
  find: known(
    1,
    2,
    ([text, wanted, start]: [string, Plain, Plain?]) => find(text, wanted, start),
    searches,
  ),
  rfind: known(
    1,
    2,
    ([text, wanted, start]: [string, Plain, Plain?]) => find(text, wanted, start, true),
    searches,
  ),
  index: known(
    1,
    2,
    ([text, wanted, start]: [string, Plain, Plain?]) => {
      const at = find(text, wanted, start);
      if (at < 0)
        throw raised(
          'ValueError',
          'substring not found',
        )`${{ value: wanted }} is not in the text. Test with in first, or use find.`;
      return at;
    },
    searches,
  ),
  count: known(
    1,
    1,
    ([text, wanted]: [string, Plain]) => piecesOf(text, textFor('count', wanted)).length - 1,
    searches,
  ),
  replace: known(2, 3, ([text, old, fresh, most = -1]: [string, Plain, Plain, Plain?]) => {
    const [pieces, added] = [
      piecesOf(text, textFor('replace', old), wholeFor('replace', most)),
      textFor('replace', fresh),
    ];
    withinSize((pieces.length - 1) * added.length);
    return pieces.join(added);
  }),
  split: known(
    0,
    1,
    ([text, separator = NONE]: [string, Plain?]) => {
      if (separator === '')
        throw raised(
          'ValueError',
          'empty separator',
        )`split cannot cut at empty text. list(text) gives its letters.`;
      return listOf(
        separator === NONE ? (text.match(/\S+/g) ?? []) : text.split(textFor('split', separator)),
      );
    },
    { takesMore: true },
  ),
  join: known(
    1,
    1,
    ([text, items]: [string, Plain]) => {
      const pieces = itemsOf('join', items).map((it) => textFor('Each item for join', it));
      withinSize((pieces.length - 1) * text.length);
      return pieces.join(text);
    },
    { consumes: true },
  ),
  format: known(
    0,
    Infinity,
    ([text, ...args]: [string, ...Plain[]], { named }) => withFormat(text, args, named),
    { names: ['*'] },
  ),
};

/** `edit` changes a copy of the items. */
const editing = (
  least: number,
  most: number,
  edit: (items: Plain[], args: [Plain, Plain], call: Call) => unknown,
  more?: Partial<Known>,
) =>
  known(
    least,
    most,
    ([list, ...args]: [ArrayValue, Plain, Plain], call) => {
      const items = itemsOf('', list);
      edit(items, args, call);
      call.change(list, listOf(items));
      return NONE;
    },
    { changes: true, ...more },
  );

function indexIn(list: Plain[], wanted: Plain): number {
  const at = list.findIndex((item) => areEqual(item, wanted));
  if (at < 0)
    throw raised('ValueError')`${{ value: wanted }} is not in the list. Test with in first.`;
  return at;
}

export const sorted = (items: Plain[], { named }: Call): Plain[] =>
  items.sort((a, b) => order('<', a, b) * (isTrue(named.get('reverse') ?? false) ? -1 : 1));

const OF_TUPLE: Record<string, Known> = {
  index: known(
    1,
    1,
    ([list, wanted]: [Plain, Plain]) => indexIn(itemsOf('', list), wanted),
    searches,
  ),
  count: known(
    1,
    1,
    ([list, wanted]: [Plain, Plain]) =>
      itemsOf('', list).filter((it) => areEqual(it, wanted)).length,
    { like: 'find' },
  ),
};

const OF_LIST: Record<string, Known> = {
  ...OF_TUPLE,
  copy: known(0, 0, ([list]: [Plain]) => listOf(itemsOf('', list))),
  append: known(
    1,
    1,
    ([list, item]: [ArrayValue, Plain], { change }) => (
      change(list, withCellsAdded(list, [item])),
      NONE
    ),
    { changes: true, like: 'append' },
  ),
  pop: known(
    0,
    1,
    ([list, index = -1]: [ArrayValue, Plain?], { change }) => {
      const items = itemsOf('', list);
      const [item = NONE] = items.splice(placeIn('The list', list, index), 1);
      change(list, listOf(items));
      return item;
    },
    { changes: true },
  ),
  extend: editing(
    1,
    1,
    (items, [more]) => itemsOf('extend', more).forEach((it) => items.push(it)),
    { consumes: true },
  ),
  insert: editing(2, 2, (items, [index, item]) => items.splice(wholeFor('insert', index), 0, item)),
  remove: editing(1, 1, (items, [wanted]) => items.splice(indexIn(items, wanted), 1)),
  clear: editing(0, 0, (items) => items.splice(0)),
  reverse: editing(0, 0, (items) => items.reverse()),
  sort: editing(0, 0, (items, _, call) => sorted(items, call), { names: ['reverse'] }),
};

/** Python's other methods of text and numbers. Any name in neither list is an AttributeError. */
export const OTHER_METHODS =
  /^(__\w+|encode|expandtabs|format_map|isascii|isidentifier|isprintable|istitle|maketrans|r?partition|remove(pre|suf)fix|rindex|rsplit|splitlines|swapcase|translate|zfill|as_integer_ratio|bit_\w+|conjugate|\w+_bytes|is_integer|(from)?hex|with_traceback|add_note)$/;

export const methodsCalled = (name: string): Known[] =>
  [OF_TEXT, OF_LIST].flatMap((table) => lookUp(table, name) ?? []);

export function methodOf(value: Plain, name: string, written: string): Known {
  const table = { str: OF_TEXT, list: OF_LIST, tuple: OF_TUPLE, range: OF_TUPLE }[
    kindOf(value) as string
  ];
  const method = table && lookUp(table, name);
  if (method) return method;
  const advice = typeof value === 'string' && name === 'append' ? ' To add to text, use +=.' : '';
  throw raised(
    'AttributeError',
  )`${written} is ${aKind(value)}, which has no method called ${name}.${advice}`;
}
