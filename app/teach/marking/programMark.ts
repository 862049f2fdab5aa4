/** From a program's check to its mark. */
import type { Analysis } from '@/app/_shared/checks/analyse';
import { counts } from '@/machines/checks/assignments/questions';
import type { Note, Report, StageReport } from '@/machines/checks/report';
import { isMet, teachersPart, TO_READ, type Mark, type StageOutcome } from '../markbook/book';
import { recordWith, type MarkEdit } from '../markbook/judging';
import { packWork, programWorkIn, reportOn, type ProgramWork } from './keptWork';

/** A line of English is a proper part of a design, so it is no error and gets no advice on code. */
export function findingsIn({ report, diagnostics, english: spans = [] }: Analysis) {
  const isRealCode = report.errors.some(({ code }) => code === 'real-code');
  const english = isRealCode ? [] : spans.map(({ line }) => line).sort((a, b) => a - b);
  const isUnrecognised =
    report.verdict === 'undecided' && report.stages?.every(({ status }) => status === 'todo');
  const needsReading = report.errors.length > 0 || report.isEmpty || isUnrecognised;
  if (english.length === 0) return { report, english, needsReading };
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  const reading: Note = {
    message: 'It has lines in English, so a person needs to read it.',
  };
  const isAboutErrors = ({ message }: Note) => message.startsWith('I cannot check this until');
  const stages = report.stages?.map((stage) =>
    stage.note && isAboutErrors(stage.note) ? { ...stage, note: undefined } : stage,
  );
  const notes = [reading, ...report.notes.filter((note) => !isAboutErrors(note))];
  const isRead = report.verdict === 'unreadable' && errors.length === 0;
  const read: Report = { ...report, errors, notes, stages };
  return {
    report: isRead ? { ...read, verdict: 'undecided' as const } : read,
    english,
    needsReading,
  };
}

/** It was not tried, because something that it builds on does not work. */
export const isHeldUp = ({ status, note }: StageReport): boolean =>
  status === 'todo' && /^I cannot/.test(note?.message ?? '');

/** A crash or an endless loop that costs no stage its mark, as when a loop tests a value before it is set. */
export function crashOutsideStages({ report: { problems, stages = [] } }: ProgramWork) {
  if (stages.some(({ status, isOptional }) => status === 'problems' && !isOptional))
    return undefined;
  return problems.find(({ code }) => /used-before-set|run-fails|loop-without-input/.test(code));
}

function outcomeOf(stage: StageReport | undefined, work: ProgramWork): StageOutcome {
  // Only a stage that was undecided has questions.
  if (stage?.questions?.length && stage.status !== 'undecided')
    return stage.status === 'pass' ? 'ruled yes' : 'ruled no';
  if (stage?.status === 'pass') return 'yes';
  // One slip can hold up a whole sound program, but a stage that follows one not yet written is not done.
  const isUntried = stage && isHeldUp(stage) && work.report.problems.length > 0;
  if (stage?.status === 'todo' && !work.needsReading && !isUntried) return 'no';
  if (stage?.status === 'problems') return 'no';
  return stage && counts(stage) ? 'claimed' : 'look';
}

/** One mark for each set stage that passes, or that counts on the student's word. */
function stagesMark(work: ProgramWork, rulings: Mark['rulings']) {
  const report = reportOn(work, { rulings });
  const found = work.set.map((id) => report.stages?.find((stage) => stage.id === id));
  const stages = found.map((stage) => outcomeOf(stage, work));
  const lastMet = stages.lastIndexOf('yes');
  if (lastMet >= 0 && crashOutsideStages(work)) stages[lastMet] = 'doubted';
  return {
    score: stages.filter(isMet).length,
    stages,
    missed: found.flatMap((stage, at) => (stage?.status === 'problems' ? at : [])),
    reached: found.findLastIndex((stage) => stage && stage.status !== 'todo') + 1,
    rulings,
  };
}

const VERDICT_WORDS = {
  pass: 'No problems',
  problems: 'Has a problem',
  unreadable: 'Cannot run',
  undecided: TO_READ,
};

export function programMark(work: ProgramWork, editionNote?: string): Omit<Mark, 'answers'> {
  const { verdict, stages, notes, nearCopy } = work.report;
  const helped = (stages ?? []).flatMap(({ title, help }) => (help ? `${title} (${help})` : []));
  // The check itself failed, which says nothing of the program.
  const failure = work.set.length > 0 && verdict === 'undecided' && !stages && notes[0]?.message;
  const unread = work.unread && 'Their file cannot be read here, so open it yourself';
  const said = [
    failure,
    unread,
    editionNote,
    helped[0] && `Help used: ${helped.join(', ')}`,
    nearCopy,
  ];
  return {
    ...stagesMark(work, undefined),
    keptWork: packWork(work),
    words: work.set.length === 0 ? VERDICT_WORDS[verdict] : undefined,
    note: said.flatMap((each) => (each ? each.replace(/\.$/, '') : [])).join('. ') || undefined,
    isUnmarked: failure ? true : undefined,
  };
}

/** The teacher's answers to "Look for yourself", by id. Undefined takes one back. */
export const ruling =
  (answers: Record<string, boolean | undefined>): MarkEdit =>
  (mark) => {
    const work = programWorkIn(mark);
    return work ? { ...mark, ...stagesMark(work, recordWith(mark.rulings, answers)) } : mark;
  };

/** The new mark, with all that the teacher said of the old one. */
export const replacedBy =
  (mark: Mark): MarkEdit =>
  (kept) =>
    ruling({})({ ...mark, ...teachersPart(kept), answers: kept.answers });
