import { expect, test } from 'vitest';
import { modelAnswers } from '@/machines/exercises/prepare';
import { FRESH } from '@/machines/exercises/session';
import { tryToPrepare } from '@/machines/exercises/tryToPrepare';
import { merge } from './merge';
import { markIn, marksFrom } from './standing';
import { taskFor } from './task';
import { lessonOf, table } from './testing/lessons';

const [activity] = lessonOf(table(102)).activities;
const blank = taskFor(activity, new Map());
const { prepared } = tryToPrepare(blank.exercise);
let time = 0;

/** Finishes a go with the first `rows` right. */
function finished(record, series, rows, before = FRESH) {
  const progress = {
    ...FRESH,
    firstCheck: modelAnswers(prepared).slice(0, rows),
    isFinished: true,
  };
  const news = marksFrom({ record, series }, prepared, [before, progress], ++time);
  return merge(record, { ...record, ...news });
}

const scores = (record) =>
  [undefined, 'a', 'b'].map((series) => markIn({ ...blank, record, series }).score);

test('a finished go counts everywhere, until a lesson has a first go of its own', () => {
  const practised = finished(blank.record, undefined, 2);
  expect(scores(practised)).toEqual([2, 2, 2]);
  const set = finished(practised, 'a', 5);
  expect(scores(set)).toEqual([2, 5, 2]);
  expect(scores(finished(set, 'a', 6))).toEqual([2, 5, 2]);
  expect(scores(finished(set, 'b', 6, { ...FRESH, firstCheck: [] }))).toEqual([2, 5, 2]);
});

test('practising an exercise does not decide a student’s variant of it', () => {
  const [varied] = lessonOf(table(102, 3)).activities;
  const variantAfter = (series) => {
    const record = finished(blank.record, series, 6);
    return taskFor(varied, new Map([[record.id, record]]), { series: 'a', variant: 2 }).exercise
      .variant;
  };
  expect([variantAfter(undefined), variantAfter('b')]).toEqual([3, 1]);
});
