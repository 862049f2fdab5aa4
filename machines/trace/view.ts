/** The one place where secrets are masked. Whatever shows a value to a player gets it from here. */
import type { Place } from '../compile/context';
import { HIDDEN } from '../compile/outcome';
import { printPlace } from '../compile/places';
import type { Variable } from '../analysis/scopes';
import { fieldNumber } from '../compile/values/parts';
import { NO_VALUE, printValue, shorten } from '../compile/values/print';
import { asExact } from '../compile/values/typed';
import {
  isSecret,
  plain,
  type ArrayValue,
  type Cell,
  type RecordValue,
} from '../compile/values/values';
import { itemAt } from '../compile/values/vector';
import { charactersOf, splitCharacters } from '../language/characters';
import type { Expression } from '../language/tree/syntax';
import type { Step } from './replay';

export const HIDDEN_CHARACTER = '•';

/** `text` is the value as a program would write it, cut short where it is long. */
export type ValueView = { text: string } & (
  | { kind: 'unset' | 'hidden' }
  | { kind: 'number'; value: number }
  | { kind: 'boolean'; value: boolean }
  /** Secret characters are `HIDDEN_CHARACTER`. With `mayGoOn`, how many end the text is secret too. */
  | { kind: 'text'; value: string; isPartlyHidden?: boolean; mayGoOn?: boolean }
  | { kind: 'member'; value: string }
  /** `cell` takes an index as the program counts it. */
  | { kind: 'array'; low: number; length: number; cell(index: number): ValueView }
  | { kind: 'record'; type: string; names: readonly string[]; field(name: string): ValueView }
);

export const UNSET: ValueView = { kind: 'unset', text: NO_VALUE };
export const HIDDEN_VALUE: ValueView = { kind: 'hidden', text: HIDDEN };
const NOT_FOUND: ValueView = { kind: 'number', value: -1, text: 'NOT_FOUND' };
const LONGEST = 120;

export const isBulky = ({ kind }: ValueView): boolean => kind === 'array' || kind === 'record';

/** Real code often keeps a word as a list of its letters. */
export function textIn(value: ValueView): string | undefined {
  if (value.kind !== 'array') return value.kind === 'text' ? value.value : undefined;
  const cells = Array.from({ length: Math.min(value.length, 200) }, (_, at) =>
    value.cell(value.low + at),
  );
  return cells
    .map((cell) =>
      cell.kind === 'text' ? cell.value : cell.kind === 'hidden' ? HIDDEN_CHARACTER : '',
    )
    .join('')
    .split('\0')[0];
}

function listed(count: number, item: (at: number) => string): string {
  let text = '';
  for (let at = 0; at < count && text.length <= LONGEST; at++) text += (at ? ', ' : '') + item(at);
  return shorten(text, LONGEST);
}

function viewRecord(record: RecordValue, revealed: boolean): ValueView {
  const { type, names, fields } = record;
  const field = (name: string) => viewValue(fields[fieldNumber(record, name)], revealed);
  const item = (at: number) => `${names[at]}: ${viewValue(fields[at], revealed).text}`;
  return {
    kind: 'record',
    type,
    names,
    field,
    get text() {
      return `${type}(${listed(names.length, item)})`;
    },
  };
}

function viewArray({ low, cells, isTuple }: ArrayValue, revealed: boolean): ValueView {
  const at = (offset: number) =>
    offset >= 0 && offset < cells.length ? viewValue(itemAt(cells, offset), revealed) : UNSET;
  return {
    kind: 'array',
    low,
    length: cells.length,
    cell: (index) => at(index - low),
    get text() {
      const items = listed(cells.length, (offset) => at(offset).text);
      return isTuple ? `(${items})` : `[${items}]`;
    },
  };
}

/** An array or record that has not changed keeps its view, so a page can skip drawing it again. */
const keptViews = {
  masked: new WeakMap<ArrayValue | RecordValue, ValueView>(),
  revealed: new WeakMap<ArrayValue | RecordValue, ValueView>(),
};

export function viewValue(cell: Cell, revealed: boolean): ValueView {
  const value = plain(cell);
  if (isSecret(cell) && !revealed) {
    const { visible } = cell;
    if (!visible || typeof value !== 'string') return HIDDEN_VALUE;
    const known = splitCharacters(value)
      .slice(0, visible.lastIndexOf(true) + 2)
      .map((character, at) => (visible[at] ? character : HIDDEN_CHARACTER))
      .join('');
    const mayGoOn = !visible.at(-1);
    const text = printValue(shorten(mayGoOn ? `${known}…` : known, LONGEST));
    return { kind: 'text', value: known, text, isPartlyHidden: true, mayGoOn };
  }
  if (value === undefined) return UNSET;
  if (typeof value === 'number') return { kind: 'number', value, text: printValue(value) };
  if (typeof value === 'boolean') return { kind: 'boolean', value, text: printValue(value) };
  if (typeof value === 'string') {
    return { kind: 'text', value, text: printValue(shorten(value, LONGEST)) };
  }
  if (value.kind === 'typed') {
    const number = asExact(value);
    if (typeof number === 'string') return viewValue(number, revealed);
    return { kind: 'number', value: number, text: shorten(value.text.trim(), LONGEST) };
  }
  if (value.kind === 'member') return { kind: 'member', value: value.name, text: value.name };
  const views = keptViews[revealed ? 'revealed' : 'masked'];
  const view =
    views.get(value) ??
    (value.kind === 'record' ? viewRecord(value, revealed) : viewArray(value, revealed));
  views.set(value, view);
  return view;
}

function spelled(view: ValueView, isSearchResult = false, isChar = false): ValueView {
  if (isChar && view.kind === 'text') return { ...view, text: `'${view.text.slice(1, -1)}'` };
  return isSearchResult && view.kind === 'number' && view.value === -1 ? NOT_FOUND : view;
}

/** What a variable holds. */
export const viewHeld = (variable: Variable, cell: Cell, revealed: boolean): ValueView =>
  spelled(viewValue(cell, revealed), variable.isSearchResult, variable.isChar);

/** What a part of a step's line came to. */
export const viewReading = ({ state, readings }: Step, part: Expression, revealed: boolean) =>
  spelled(
    viewValue(readings.get(part), revealed),
    state.scope.searchResults.has(part),
    part.isChar,
  );

/** A character, cell or field of a value. */
export function partAt(whole: ValueView, path: Spot['path'], firstTextIndex: number): ValueView {
  return path.reduce((value: ValueView, key) => {
    if (typeof key === 'string') return value.kind === 'record' ? value.field(key) : UNSET;
    if (value.kind === 'array') return value.cell(key);
    if (value.kind !== 'text') return value.kind === 'hidden' ? value : UNSET;
    const character = charactersOf(value.value)[key - firstTextIndex];
    const isHidden = value.isPartlyHidden && (character ?? HIDDEN_CHARACTER) === HIDDEN_CHARACTER;
    return isHidden ? HIDDEN_VALUE : viewValue(character, true);
  }, whole);
}

/** A place as the screen may know it. `path` holds indexes and lower-case field names. */
export interface Spot {
  variable: Variable;
  depth: number;
  path: (number | string)[];
}

/** Its path stops short of the first secret index. */
export function viewSpot({ variable, depth, path }: Place, revealed: boolean): Spot {
  const keys: Spot['path'] = [];
  for (const key of path) {
    const index = 'index' in key && viewValue(key.index, revealed);
    if (index && index.kind === 'hidden') break;
    keys.push(
      'field' in key ? key.field.toLowerCase() : Number(index && 'value' in index && index.value),
    );
  }
  return { variable, depth, path: keys };
}

/** Whether a spot is another one, or a part of it. */
export const isWithin = (part: Spot, whole: Spot): boolean =>
  part.variable === whole.variable &&
  part.depth === whole.depth &&
  whole.path.every((key, at) => key === part.path[at]);

/** `Grid[2, 3]`, with any secret index left out. */
export const viewPlace = (place: Place, revealed: boolean): string =>
  printPlace(place, (index) => viewValue(index, revealed).text);

export interface ChangeView {
  variable: Variable;
  spot: Spot;
  /** The variable's name, or the path to the cell or field. */
  name: string;
  before: ValueView;
  after: ValueView;
}

export const viewChanges = ({ writes }: Step, revealed: boolean): ChangeView[] =>
  writes.map(({ place, before, after }) => ({
    variable: place.variable,
    name: viewPlace(place, revealed),
    spot: viewSpot(place, revealed),
    before: viewHeld(place.variable, before, revealed),
    after: viewHeld(place.variable, after, revealed),
  }));

/** A character, cell or field that a step read or wrote. */
export interface TouchView extends Spot {
  use: 'read' | 'write';
}

export function viewTouched({ touched }: Step, revealed: boolean): TouchView[] {
  return touched.flatMap(({ place, use }) => {
    const spot = viewSpot(place, revealed);
    return spot.path.length < place.path.length ? [] : { ...spot, use };
  });
}
