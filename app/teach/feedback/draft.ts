/** A comment for the student, from the facts and the teacher's marks: what works, then what to mend first. */
import type { Replay } from '@/content/drafts';
import { counted } from '@/content/words/entries';
import { isAboutWhatIsShown, splitQuestion } from '@/machines/checks/assignments/questions';
import type { Example, Note, StageReport } from '@/machines/checks/report';
import { shorten } from '@/machines/compile/values/print';
import { labelsOf } from '@/machines/exercises/answers/labels';
import { scores } from '@/machines/exercises/answers/marks';
import { splitLines } from '@/machines/language/lines/splitLines';
import { isChecked, pointsIn, type Judged, type ReadMark } from '../markbook/rubric';
import { stageFor, workIn, type AnswersWork, type ProgramWork } from '../marking/keptWork';

export interface DraftComment {
  /** What works, the first thing to mend, and what comes after. Any may be empty. */
  paragraphs: [string, string, string];
  /** What shows the thing to mend: a run of their program, or a step of the exercise. */
  replay?: Replay;
  step?: number;
}

const MOST_NAMED = 5;
const MOST_INPUTS = 12;

const list = new Intl.ListFormat('en-GB');
const titlesOf = (all: Judged[]) => list.format(all.map(({ criterion }) => `“${criterion.title}”`));
const sentences = (...all: (string | false | undefined)[]) => all.filter(Boolean).join(' ');
const isDone = ({ share, isOpen }: Judged) => share === 1 && !isOpen;
const isLost = ({ share = 1, isOpen }: Judged) => share < 1 && !isOpen;

/** A page has no listing, so a line is quoted. */
function lineIn({ source }: ProgramWork, line: number): string {
  const text = splitLines(source)[line - 1]?.trim();
  return text ? `line ${line} (${shorten(text, 60)})` : `line ${line}`;
}

function howToSee(example: Example | undefined): string | undefined {
  // Where the checks added lines of their own, the inputs alone would not show it.
  if (!example || example.program || example.inputs.length === 0) return undefined;
  const { inputs, draws } = example;
  if (inputs.length > MOST_INPUTS) return `It shows after ${counted(inputs.length, 'input')}.`;
  const typed = inputs.map((each) => each.trim() || '(nothing)').join(', ');
  const drawn = draws.length === 1 ? `, with ${draws[0]} as the random choice` : '';
  const given = inputs.length === 1 ? 'the input' : 'the inputs';
  return `To see it, trace it with ${given} ${typed}${drawn}.`;
}

const told = (work: ProgramWork, { line, message, example }: Note) =>
  sentences(line !== undefined && `Look at ${lineIn(work, line)}.`, message, howToSee(example));

const replayOf = ({ message, example }: Note) => example && { message, example };

/** What was seen to go wrong in a stage, by the checks or in a question that the teacher said no to. */
function factIn(stage: StageReport | undefined, { stored }: ReadMark) {
  if (stage?.status === 'problems' && stage.note) return { note: stage.note, saysHow: true };
  if (stage?.status === 'todo' && stage.note?.example && !stage.note.message.startsWith('I '))
    return { note: stage.note };
  const asked = stage?.questions?.find(({ id }) => stored.rulings?.[id] === false);
  if (!asked || !isAboutWhatIsShown(asked)) return undefined;
  const printed = asked.output && `It printed “${shorten(asked.output.trim(), 120)}”.`;
  return { note: { ...asked, message: sentences(splitQuestion(asked).fact, printed) } };
}

function mendIn(work: ProgramWork | undefined, mark: ReadMark, lost: Judged[]) {
  const stageOf = ({ criterion }: Judged) => work && stageFor(work, criterion);
  // In a design there is no one right way to write a line, and real code is for the teacher to read.
  const error =
    work?.english.length === 0 && work.report.errors.find(({ code }) => code !== 'real-code');
  if (error) {
    const why = error.code !== 'unreadable' && error.message;
    const where = `${lineIn(work, error.span.line)}, which stops it from running.`;
    return { text: sentences(`The first thing to mend is ${where}`, why) };
  }
  const first = lost.find((each) => factIn(stageOf(each), mark)) ?? lost[0];
  if (first) {
    const { note, saysHow } = factIn(stageOf(first), mark) ?? {};
    const { brief } = first.criterion;
    const text = sentences(
      `The first thing to work on is ${titlesOf([first])}.`,
      work && note && told(work, note),
      !saysHow && brief && `The task says: ${brief.replaceAll('`', '')}`,
    );
    return { text, about: first, replay: note && replayOf(note) };
  }
  // A problem may belong to a stage that the teacher has passed, or left out of the rubric.
  const isOverruled = mark.judged.some((each) => stageOf(each)?.status === 'problems');
  const problem = !isOverruled && !work?.report.isEmpty && work?.report.problems[0];
  if (!problem || mark.judged.some((each) => stageOf(each)?.status === 'todo')) return undefined;
  return { text: `There is something to mend. ${told(work, problem)}`, replay: replayOf(problem) };
}

function nextStepFor({ report, english, source, needsReading }: ProgramWork): string {
  const extra = report.stages?.find(({ isOptional, status }) => isOptional && status !== 'pass');
  if (english.length > 0)
    return 'To go further, make each line of English exact enough for a computer to run.';
  if (needsReading) return '';
  if (extra) return `To go further, try “${extra.title}”.`;
  return /\binput\b/i.test(source)
    ? 'To go further, try to break it: what happens with an input that the task does not mention?'
    : '';
}

function onProgram(work: ProgramWork | undefined, mark: ReadMark): DraftComment {
  const all = mark.judged.filter(({ criterion }) => criterion.points > 0);
  const [done, lost] = [all.filter(isDone), all.filter(isLost)];
  const mend = mendIn(work, mark, lost);
  const named =
    done.length > MOST_NAMED
      ? `${done.length} of the ${all.length} parts, from ${titlesOf(done.slice(0, 1))} to ${titlesOf(done.slice(-1))}`
      : titlesOf(done);
  if (!mend && all.length > 0 && done.length === all.length) {
    const parts = all.length > 1 && all.length <= MOST_NAMED ? `: ${named}` : '';
    const works = `Well done. You have met every part of the task${parts}.`;
    return { paragraphs: [works, '', work ? nextStepFor(work) : ''] };
  }
  const isSound = all.length === 0 && work?.report.verdict === 'pass';
  const opening = isSound
    ? 'No problems showed when your program was run.'
    : 'Thank you for handing this in.';
  const works =
    done.length > 0 ? `You did well on ${named}.` : work && (mend || isSound) && opening;
  // A stage that could not be tried until another works may have nothing wrong with it.
  const isHeldUp = ({ criterion, by }: Judged) =>
    by !== 'teacher' && work && stageFor(work, criterion)?.note?.message.startsWith('I ');
  const others = lost.filter((each) => each !== mend?.about && !isHeldUp(each)).slice(0, 3);
  const after = others.length > 0 ? `After that, work on ${titlesOf(others)}.` : '';
  return { paragraphs: [works || '', mend?.text ?? '', after], replay: mend?.replay };
}

function slipIn({ marks: { items, extras, misreading }, isPuzzle }: AnswersWork): string {
  const at = items.findIndex(({ verdict }) => !scores(verdict));
  const [item, extra] = [items[at], extras[0]];
  if (misreading) return misreading;
  if (!item)
    return extra
      ? `Look again at ${extra.label}: you wrote ${extra.given}, but nothing changes there.`
      : '';
  const { given, expected, verdict } = item;
  if (isPuzzle)
    return `${given ? `Your first try, ${given}, did not work. ` : ''}One answer that works is ${expected}`;
  const what = {
    missing: `you left it blank, and the answer is ${expected}`,
    misplaced: `${given} is the right value, but it is in the wrong row`,
  }[verdict as string];
  return `The first one to look at again is “${labelsOf(items)[at]}”: ${what ?? `you wrote ${given}, and the answer is ${expected}`}.`;
}

function onAnswers(work: AnswersWork, mark: ReadMark): DraftComment {
  const { items, score, total, firstSlip } = work.marks;
  const right = items.filter(({ verdict }) => verdict === 'right').length;
  const follows = items.some(({ verdict }) => verdict === 'followed' || verdict === 'excused');
  const own = mark.judged.filter((each) => !isChecked(each.criterion) && isLost(each));
  const after = own.length > 0 ? `Next time, work on ${titlesOf(own)}.` : '';
  const isPassed =
    mark.isTeachers && mark.score === pointsIn(mark.judged.map((it) => it.criterion));
  if (score === total)
    return {
      paragraphs: [
        work.isPuzzle
          ? 'Well done. It worked at your first try.'
          : 'Well done. Your answers are right.',
        '',
        after,
      ],
    };
  if (isPassed || mark.judged[0]?.share === 1) return { paragraphs: ['Well done.', '', after] };
  const works = work.isPuzzle
    ? right > 0 && 'You kept trying, and made it work.'
    : right > 0 &&
      sentences(
        `You got ${right} of the ${items.length} answers right.`,
        follows && 'After a slip you carried on correctly from your own values.',
      );
  return {
    paragraphs: [works || 'Thank you for handing this in.', slipIn(work), after],
    step: firstSlip,
  };
}

export function draftFor(mark: ReadMark): DraftComment {
  const work = workIn(mark.stored);
  if (work?.kind === 'answers') return onAnswers(work, mark);
  // With no work, only what the teacher judged against a brief is known.
  const judged = mark.judged.filter(({ criterion }) => criterion.brief || !isChecked(criterion));
  const isKnown = work ? mark.stored.stages : !mark.stored.stages && mark.stored.isUnmarked;
  return isKnown && (work || judged.length === mark.judged.length)
    ? onProgram(work, mark)
    : { paragraphs: ['', '', ''] };
}
