/** What the markbook keeps of a marked activity. */
import { variantOf, type OpenActivity, type OpenLesson } from '@/content/lessons/openLesson';
import { exerciseAddress } from '@/content/scenarios/exerciseFormat';
import { counted } from '@/content/words/entries';
import { counts, noteInWords } from '@/machines/checks/assignments/questions';
import type { Report } from '@/machines/checks/report';
import { labelsOf } from '@/machines/exercises/answers/labels';
import { scores } from '@/machines/exercises/answers/marks';
import { exerciseFor } from '@/machines/exercises/exercise';
import { KINDS } from '@/machines/exercises/kinds';
import { mark, type PreparedExercise } from '@/machines/exercises/prepare';
import { tryToPrepare } from '@/machines/exercises/tryToPrepare';
import type { Column, Mark } from '../markbook/book';
import { ideaOf } from '../markbook/ideas';
import type { MarkedResult } from './classMarks';
import { noteOn } from './report';

type Place = Pick<Column, 'key' | 'lesson' | 'title'>;
type Marking = Omit<Mark, 'from' | 'answers'>;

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
  const stages =
    activity.type === 'stages'
      ? activity.assignment.stages.filter(({ id }) => activity.stages.includes(id))
      : [];
  const questions = stages.map(({ title }) => ({ label: title, idea: 'Writing a program' }));
  return { ...place, total: stages.length, questions };
}

export function exerciseMark(marked: MarkedResult): Marking {
  const { score, items } = marked.marks;
  const reached = items.findLastIndex(({ verdict }) => verdict !== 'missing') + 1;
  const missed = items.slice(0, reached).flatMap(({ verdict }, at) => (scores(verdict) ? [] : at));
  return { score, missed, reached, note: noteOn({ ...marked, sharesName: false }) || undefined };
}

/** A mark for each of the set stages that passes, or that counts on the student's word. */
export function stagesMark(report: Report, set: string[]): Marking {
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
