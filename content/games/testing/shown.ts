import { quizQuestion } from '@/machines/exercises/predict/quiz';
import { accountAt } from '@/machines/trace/account/account';
import { checksum } from '@/machines/trace/checksum';
import { explain } from '@/machines/trace/explain';
import { notesAt } from '@/machines/trace/flow';
import { momentAt } from '@/machines/trace/moment';
import { originOfRead, originOfSpot } from '@/machines/trace/origin';
import { picturesAt } from '@/machines/trace/pictures/pictures';
import { readsOf } from '@/machines/trace/reads';
import { finish } from '@/machines/trace/testing/drawn';
import { viewChanges } from '@/machines/trace/view';
import { workedLines } from '@/machines/trace/workedLine';

const unfolded = new WeakMap();

function unfold(view) {
  if (view.kind !== 'array' && view.kind !== 'record') return JSON.stringify(view);
  if (!unfolded.has(view)) {
    const parts =
      view.kind === 'record'
        ? view.names.map((name) => view.field(name))
        : Array.from({ length: view.length }, (_, at) => view.cell(view.low + at));
    unfolded.set(view, checksum(`${view.text} ${parts.map(unfold)}`));
  }
  return unfolded.get(view);
}

/** Values are written out whole, and variables and parts of lines by their names and places. */
function written(key, value) {
  if (key === 'variable') return value.name;
  if (key === 'part') return value.span;
  if (value instanceof Map) return [...value.values()];
  return value?.kind && value.text !== undefined ? unfold(value) : value;
}

/** Where each value leads when it is pressed, and a few characters or cells of it. */
function originsAt(trace, { position, scopes, revealed }) {
  const pressable = scopes
    .flatMap(({ variables }) => variables)
    .filter(({ value, variable }) => value.kind !== 'unset' && !variable.isConstant);
  return pressable.flatMap(({ spot, value }) =>
    (value.kind === 'record' ? [[]] : [[], [0], [1], [3]]).map((path) =>
      finish(originOfSpot(trace, position, { ...spot, path: [...spot.path, ...path] }, revealed)),
    ),
  );
}

function moveAt(trace, moment) {
  const { position, revealed } = moment;
  const { prompt, answer, known, explanation } = quizQuestion(trace, position) ?? {};
  const { lines } = accountAt(trace, position, revealed);
  const pictures = picturesAt(trace, moment, 'move');
  return [lines, prompt, answer, known, explanation, pictures, originsAt(trace, moment)];
}

function stepAt(trace, position, revealed) {
  const step = trace.step(position);
  const reads = readsOf(step, trace.program.names.routines, revealed);
  const isSecret = ({ value }) => value.kind === 'hidden' || value.isPartlyHidden;
  return [
    explain(step, revealed),
    viewChanges(step, revealed),
    workedLines(trace, step, revealed),
    reads,
    reads.filter(isSecret).map((read) => finish(originOfRead(trace, position, read, revealed))),
  ];
}

/**
 * Everything that a page could show at one position, as text. If two runs with different secrets
 * give the same text at every position, nothing on the page can tell the secrets apart.
 */
function shownAt(trace, position, reveal = false) {
  const moment = momentAt(trace, position, reveal);
  const { ran, next, scopes, console, request, problem, revealed } = moment;
  const shown = {
    next: next?.id,
    step: ran && [stepAt(trace, position, revealed), ran.touched],
    scopes,
    pictures: picturesAt(trace, moment, 'step'),
    notes: notesAt(trace, position, false),
    console: console.slice(-3),
    move: trace.nextInput(position) === position && moveAt(trace, moment),
    request,
    problem,
  };
  return JSON.stringify(shown, written);
}

/** The first position, from `from` on, at which the two runs look different. */
export function firstDifference(one, other, { from = 0, reveal = false } = {}) {
  for (let position = from; position <= Math.max(one.length, other.length); position++) {
    if (shownAt(one, position, reveal) !== shownAt(other, position, reveal)) return position;
  }
  return undefined;
}
