import {
  characterCount,
  charactersOf,
  fold,
  isLetter,
  lowerCase,
  sliceCharacters,
  splitCharacters,
  isTurkish,
  upperCase,
} from '../../language/characters';
import { LIMITS } from '../../language/limits';
import { fault } from '../faults';
import { same } from '../values/operators';
import {
  checkedText,
  isArray,
  tooLarge,
  arrayOf,
  withCellsAdded,
  type Value,
} from '../values/values';
import type { BuiltIn, BuiltInCall } from './builtIn';
import { kindOf } from '../values/print';
import { itemAt } from '../values/vector';
import { CELL_WORK, operatorWork, textWork } from '../work';

const NOT_FOUND = -1;

/** The text argument of a function that picks characters out of it. */
export function indexedText(call: BuiltInCall, at = 0): string {
  call.workspace.measure(call.any(at));
  return call.text(at);
}

function findText(call: BuiltInCall, first: number): number {
  const { workspace } = call;
  const [text, part] = [indexedText(call), call.text(1)];
  const from = Math.max(call.whole(2, first) - first, 0);
  const characters = charactersOf(text);
  if (from > characters.length) return NOT_FOUND;
  workspace.spend(textWork(part));
  if (typeof characters === 'string') {
    const at = text.indexOf(part, from);
    workspace.spend(((at === NOT_FOUND ? text.length : at) - from) / 4);
    return at;
  }
  const wanted = splitCharacters(part);
  for (let at = from; at + wanted.length <= characters.length; at++) {
    const differsAt = wanted.findIndex(
      (character, offset) => character !== characters[at + offset],
    );
    if (differsAt < 0) return at;
    workspace.spend(1 + differsAt);
  }
  return NOT_FOUND;
}

function find(call: BuiltInCall): number | undefined {
  const whole = call.any(0);
  if (!isArray(whole)) {
    const first = call.notation.firstTextIndex;
    const at = findText(call, first);
    return at === NOT_FOUND ? undefined : at + first;
  }
  const { low, cells } = whole;
  const item = call.any(1);
  const workForEach =
    (typeof item === 'object' ? 8 : 1) + Math.floor(operatorWork('=', item, item));
  for (let at = Math.max(call.whole(2, low) - low, 0); at < cells.length; at++) {
    call.workspace.spend(workForEach);
    if (same(itemAt(cells, at), item)) return at + low;
  }
  return undefined;
}

export function atLeast(least: number, call: BuiltInCall, at: number, otherwise?: number): number {
  const value = call.whole(at, otherwise);
  if (value >= least) return value;
  throw fault`${call.name} needs ${String(least)} or more here, not ${{ value }}.`;
}

/** How many characters come before the index that an argument gives. */
const offsetAt = (call: BuiltInCall, at: number, otherwise?: number) =>
  Math.max(0, atLeast(0, call, at, otherwise) - call.notation.firstTextIndex);

const conversion = (convert: (text: string) => string, workForEach = 0): BuiltIn => ({
  parameters: ['text'],
  returns: 'text',
  run(call) {
    call.workspace.spend(workForEach * call.text(0).length);
    return checkedText(convert(call.text(0)));
  },
});

/** A guessed letter must change as it did in the word, though alone it shows no language. */
const changeOfCase = (change: (text: string) => string, [from, to]: [string, string]): BuiltIn => ({
  ...conversion(change),
  run(call) {
    const [text, { workspace }] = [call.text(0), call];
    if (text.length > 1) workspace.isTurkish = isTurkish(text);
    return workspace.isTurkish && text === from ? to : checkedText(change(text));
  },
});

function slice(call: BuiltInCall): Value {
  const whole = call.any(0);
  if (!isArray(whole)) {
    return sliceCharacters(indexedText(call), offsetAt(call, 1), offsetAt(call, 2, Infinity));
  }
  const { low, cells } = whole;
  const [start = 0, end = 0] = [1, 2].map((at) => {
    const index = atLeast(Math.min(0, low), call, at, Infinity);
    return Math.min(Math.max(0, index - low), cells.length);
  });
  call.workspace.spend(CELL_WORK * Math.max(end - start, 0));
  return arrayOf(
    Array.from({ length: end - start }, (_, at) => itemAt(cells, start + at)),
    low,
  );
}

export const TEXT: Record<string, BuiltIn> = {
  LENGTH: {
    parameters: ['text'],
    returns: 'count',
    isPublic: true,
    readsPart: true,
    run(call) {
      const value = call.any(0);
      call.workspace.measure(value, true);
      return isArray(value) ? value.cells.length : characterCount(call.text(0));
    },
  },
  LOWER: changeOfCase(lowerCase, ['I', 'ı']),
  UPPER: changeOfCase(upperCase, ['i', 'İ']),
  FOLD: conversion(fold, 32),
  TRIM: conversion((text) => text.trim()),
  FIND: {
    looksInside: true,
    parameters: ['text', 'part', 'from?'],
    returns: 'index',
    isPublic: true,
    readsPart: true,
    run: (call) => find(call) ?? NOT_FOUND,
  },
  CONTAINS: {
    looksInside: true,
    parameters: ['text', 'part'],
    returns: 'boolean',
    isPublic: true,
    readsPart: true,
    run: (call) => find(call) !== undefined,
  },
  REPLACE: {
    parameters: ['text', 'old', 'new'],
    returns: 'text',
    run(call) {
      if (call.text(1) === '') throw fault`${call.name} needs some text to look for.`;
      const pieces = call.text(0).split(call.text(1));
      call.workspace.spend(2 * pieces.length);
      if ((pieces.length - 1) * characterCount(call.text(2)) > LIMITS.valueSize) throw tooLarge();
      return checkedText(pieces.join(call.text(2)));
    },
  },
  SLICE: {
    looksInside: 'fromIndex',
    parameters: ['text', 'start', 'end?'],
    returns: 'sliced',
    readsPart: true,
    run: slice,
  },
  APPEND: {
    parameters: ['array', 'item'],
    returns: 'appended',
    readsPart: true,
    run(call) {
      const value = call.any(0);
      if (isArray(value)) return withCellsAdded(value, [call.any(1)]);
      throw fault`${call.name} needs an array, but ${{ value }} is ${kindOf(value)}. To join text, use &.`;
    },
  },
  LEFT: {
    looksInside: true,
    parameters: ['text', 'count'],
    returns: 'text',
    readsPart: true,
    run: (call) => sliceCharacters(indexedText(call), 0, atLeast(0, call, 1)),
  },
  RIGHT: {
    looksInside: true,
    parameters: ['text', 'count'],
    returns: 'text',
    readsPart: true,
    run: (call) =>
      atLeast(0, call, 1) === 0 ? '' : sliceCharacters(indexedText(call), -call.whole(1)),
  },
  IS_LETTER: {
    parameters: ['character'],
    returns: 'boolean',
    isPublic: true,
    run: (call) => characterCount(call.text(0)) === 1 && isLetter(call.text(0)),
  },
};
