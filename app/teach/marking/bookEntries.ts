/** What the markbook keeps of a marked activity. */
import {
  requiredStages,
  variantOf,
  type OpenActivity,
  type OpenLesson,
} from '@/content/lessons/openLesson';
import { exerciseAddress } from '@/content/scenarios/exerciseFormat';
import { counted } from '@/content/words/entries';
import type { Assignment } from '@/machines/checks/assignments/assignment';
import { counts, noteInWords, withRulings } from '@/machines/checks/assignments/questions';
import type { Report } from '@/machines/checks/report';
import { labelsOf } from '@/machines/exercises/answers/labels';
import { scores, type Marks } from '@/machines/exercises/answers/marks';
import { exerciseFor } from '@/machines/exercises/exercise';
import { KINDS } from '@/machines/exercises/kinds';
import { mark, type PreparedExercise } from '@/machines/exercises/prepare';
import { tryToPrepare } from '@/machines/exercises/tryToPrepare';
import { checksum } from '@/machines/trace/checksum';
import { NO_CODE, type Column, type Mark } from '../markbook/book';
import { hasNoCode } from './hasNoCode';
import { ideaOf } from './ideaOf';
import type { CheckedProgram } from './marker';

type Place = Pick<Column, 'key' | 'lesson' | 'title'>;
type Marking = Omit<Mark, 'answers'>;

export function exerciseColumn(place: Place, prepared: PreparedExercise): Column {
  const { exercise, trace, kind } = prepared;
  const { items, total } = mark(prepared, []);
  const labels = labelsOf(items);
  const { asksAboutSteps, name, idea } = KINDS[kind];
  // Any other kind asks one thing, whatever it is marked out of.
  const questions = items.slice(0, asksAboutSteps ? undefined : 1).map(({ step, line }, at) => {
    const state = asksAboutSteps
      ? trace.stateAt(step - 1)
      : trace.program.states.find(({ span }) => span.line === line);
    const label = asksAboutSteps ? (labels[at] ?? '') : `Line ${line}`;
    return { label, idea: idea ?? (state ? ideaOf(state) : name), step };
  });
  const watch = total > 0 ? exerciseAddress(exerciseFor(exercise.scenario, 'watch')) : undefined;
  return { ...place, total, questions, watch };
}

export function activityColumn(lesson: OpenLesson, activity: OpenActivity, at: number): Column {
  const place = {
    key: `${lesson.id}:${at}`,
    lesson: { id: lesson.id, series: lesson.series, title: lesson.title },
    title: `${activity.task}: ${activity.title}`,
  };
  const prepared = activity.type === 'exercise' && tryToPrepare(variantOf(activity, 0)).prepared;
  if (prepared) return exerciseColumn(place, prepared);
  return activity.type === 'stages'
    ? stagesColumn(place, activity.assignment, activity.stages)
    : { ...place, total: 0, questions: [] };
}

function stagesColumn(place: Place, { stages }: Assignment, set: string[]): Column {
  const questions = stages
    .filter(({ id }) => set.includes(id))
    .map(({ title }) => ({ label: title, idea: 'Writing a program' }));
  return { ...place, total: questions.length, questions };
}

/** For an assignment that was set alone. */
export function assignmentColumn(assignment: Assignment): Column {
  const { id, title } = assignment;
  const set = requiredStages(assignment);
  const key = checksum([id, ...set].join());
  const place = { key, title: `Write: ${title}`, lesson: { id: key, series: id, title } };
  return stagesColumn(place, assignment, set);
}

export function exerciseMark({ score, items }: Marks, attempt: number): Marking {
  const reached = items.findLastIndex(({ verdict }) => verdict !== 'missing') + 1;
  const missed = items.slice(0, reached).flatMap(({ verdict }, at) => (scores(verdict) ? [] : at));
  const unreached = items.length - reached;
  const notes = [
    // One blank at the end is more often a slip than a lack of time.
    unreached > 1 && `Last ${unreached} left blank`,
    attempt > 1 && `Attempt ${attempt}: started again`,
  ];
  return { score, missed, reached, note: notes.filter(Boolean).join('. ') || undefined };
}

export const unmarked = (note: string): Marking => ({
  score: 0,
  missed: [],
  reached: 0,
  note,
  isUnsure: true,
  isUnmarked: true,
});

/** A mark for each of the set stages that passes, or that counts on the student's word. */
function stagesMark(report: Report, set: string[]): Marking {
  const stages = report.stages?.filter(({ id }) => set.includes(id)) ?? [];
  const unsure = set.length - stages.filter(({ status }) => status !== 'undecided').length;
  const asked = stages.filter(({ questions }) => questions?.length);
  const helped = stages.filter(({ help }) => help).map(({ title, help }) => `${title} (${help})`);
  const notes = [
    unsure > asked.length && `${counted(unsure - asked.length, 'stage')} could not be checked.`,
    ...asked.map(
      ({ title, questions = [] }) =>
        `Look for yourself at ${title}. ${questions.map(noteInWords).join(' ')}`,
    ),
    helped.length > 0 && `Help used: ${helped.join(', ')}.`,
    report.nearCopy,
  ];
  return {
    score: stages.filter(counts).length,
    missed: stages.flatMap(({ status }, at) => (status === 'problems' ? at : [])),
    reached: stages.findLastIndex(({ status }) => status !== 'todo') + 1,
    note: notes.filter(Boolean).join(' ').replace(/\.$/, '') || undefined,
    isUnsure: unsure > 0 || undefined,
  };
}

/** `set` is the ids of the stages that carry its marks. */
export function programMark(
  { analysis, set, edition }: CheckedProgram,
  rulings?: Mark['rulings'],
): Marking {
  const report = withRulings(analysis.report, rulings ?? {});
  const marking = { ...stagesMark(report, set), rulings };
  const isUnsure = report.verdict === 'undecided' || undefined;
  // The check itself failed, which says nothing of the program.
  const failure = isUnsure && !report.stages && report.notes[0]?.message;
  if (failure) return { ...unmarked(failure), rulings };
  if (hasNoCode(analysis)) {
    const note =
      'No line of it can run. Read it: it may be a design in English, or no answer at all';
    return { score: 0, missed: [], reached: 0, words: NO_CODE, note, isUnsure: true };
  }
  const english = report.isTraceable && 'Its lines of English need reading';
  const note = [edition, english, marking.note].filter(Boolean).join('. ') || undefined;
  return { ...marking, note, isUnsure: marking.isUnsure ?? (report.isTraceable || undefined) };
}
