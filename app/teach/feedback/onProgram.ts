import { counted } from '@/content/words/entries';
import { isAboutWhatIsShown, splitQuestion } from '@/machines/checks/assignments/questions';
import type { Example, Note } from '@/machines/checks/report';
import { shorten } from '@/machines/compile/values/print';
import { splitLines } from '@/machines/language/lines/splitLines';
import { realLanguageOf } from '@/machines/language/realLanguages';
import { isChecked, type Judged, type ReadMark } from '../markbook/rubric';
import { stageFor, type ProgramWork } from '../marking/keptWork';
import { crashOutsideStages, isHeldUp } from '../marking/programMark';
import { adviceOn, isDone, isLost, sentences, THANKS, titlesOf } from './wording';
import type { DraftComment } from './wording';

const MOST_NAMED = 5;
const MOST_INPUTS = 12;
const KNOWN_SLIPS = /empty-body|no-effect|no-f|stores-in-condition|never-negative|draw-brackets/;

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
  const drawn =
    draws.length === 1
      ? `, and take the random ${typeof draws[0] === 'string' ? `word to be “${draws[0]}”` : `number to be ${draws[0]}`}`
      : '';
  const given = inputs.length === 1 ? 'the input' : 'the inputs';
  return `To see it, trace it with ${given} ${typed}${drawn}.`;
}

/** A finding's line is where it showed, which may be sound. So it is given only if the message speaks of it. */
function told(work: ProgramWork, { line, message, example }: Note): string {
  const where =
    line !== undefined && /\b(this|here|line|told)\b/i.test(message) && lineIn(work, line);
  const rest = where ? message.replace(` stops at line ${line}.`, ' stops there.') : message;
  return sentences(where && `It shows at ${where}.`, rest, howToSee(example));
}

const replayOf = ({ message, example }: Note) => example && { message, example };

/** What was seen to go wrong in a stage, by the checks or in a question that the teacher said no to. */
function factIn(work: ProgramWork | undefined, { criterion }: Judged, { stored }: ReadMark) {
  const stage = work && stageFor(work, criterion);
  if (!work || !stage) return undefined;
  const isDoubted = stored.stages?.[Number(criterion.id)] === 'doubted';
  const problem = isDoubted ? crashOutsideStages(work) : stage.status === 'problems' && stage.note;
  if (problem) return { note: problem, saysHow: true };
  // What the checks did not find may be there in words that they could not read.
  const isRead = work.english.length + work.report.errors.length === 0 && !work.report.isEmpty;
  if (stage.status === 'todo' && stage.note && isRead && !isHeldUp(stage))
    return {
      note: { ...stage.note, message: stage.note.message.replace(/^I could/, 'The checks could') },
    };
  const asked = stage.questions?.find(({ id }) => stored.rulings?.[id] === false);
  if (!asked || !isAboutWhatIsShown(asked)) return undefined;
  const { fact } = splitQuestion(asked);
  // Without a fact, it is not known which of the runs the teacher said no to.
  if (asked.isComparison) return fact ? { note: { ...asked, message: fact } } : undefined;
  const printed = asked.output && `It printed “${shorten(asked.output.trim(), 120)}”.`;
  return { note: { ...asked, message: sentences(fact, printed) } };
}

function mendIn(work: ProgramWork | undefined, mark: ReadMark, lost: Judged[], isPassed: boolean) {
  const stageOf = ({ criterion }: Judged) => work && stageFor(work, criterion);
  // In a design there is no one right way to write a line, and real code that is refused may well be right.
  const error =
    !isPassed &&
    work?.english.length === 0 &&
    work.report.errors.find(({ code }) =>
      realLanguageOf(work.source) ? code === 'code-mistake' : code !== 'real-code',
    );
  if (error) {
    const why = error.code !== 'unreadable' && error.message;
    const where = `${lineIn(work, error.span.line)}, which stops it from running.`;
    return { text: sentences(`The first thing to mend is ${where}`, why) };
  }
  // A problem may belong to a stage that the teacher has passed, or left out of the rubric.
  const isOfStage = mark.judged.some((each) => /problems|todo/.test(stageOf(each)?.status ?? ''));
  const problem = !isOfStage && work?.report.problems[0];
  const first =
    lost.find((each) => factIn(work, each, mark)?.saysHow) ??
    lost.find(({ criterion }) => !problem || isChecked(criterion));
  if (!first)
    return problem
      ? { text: `There is something to mend. ${told(work, problem)}`, replay: replayOf(problem) }
      : undefined;
  const { note, saysHow } = factIn(work, first, mark) ?? {};
  // Real code's warnings are of known slips, such as = for ==, which are most likely the cause.
  const warnings =
    work && realLanguageOf(work.source) && isChecked(first.criterion) && work.report.warnings;
  const slip = (warnings || []).find(({ code }) => KNOWN_SLIPS.test(code));
  const text = sentences(
    // An assignment of one stage has only its own title.
    work?.set.length === 1 && isChecked(first.criterion)
      ? 'There is something to mend.'
      : `The first thing to work on is ${titlesOf([first])}.`,
    work && note && told(work, note),
    work && slip && `Look at ${lineIn(work, slip.span.line)}. ${slip.message}`,
    !saysHow && adviceOn(first),
  );
  return { text, about: first, replay: note && replayOf(note) };
}

function nextStepFor({ report, source, needsReading }: ProgramWork): string {
  const extra = report.stages?.find(({ isOptional, status }) => isOptional && status !== 'pass');
  if (extra && !needsReading) return `To go further, try “${extra.title}”.`;
  return /\binput\b/i.test(source)
    ? 'To go further, try to break it: what happens with an input that the task does not mention?'
    : '';
}

export function onProgram(work: ProgramWork | undefined, mark: ReadMark): DraftComment {
  // A criterion that everyone gets was not looked at, so it is not praised.
  const all = mark.judged.filter(
    ({ criterion, by, isOpen }) => criterion.points > 0 && (by ?? isOpen),
  );
  const [done, lost] = [all.filter(isDone), all.filter(isLost)];
  const mend = mendIn(work, mark, lost, all.length > 0 && done.length === all.length);
  const named =
    done.length > MOST_NAMED ? `${done.length} of the ${all.length} parts` : titlesOf(done);
  if (!mend && all.length > 0 && done.length === all.length) {
    const parts = all.length > 1 && all.length <= MOST_NAMED ? `: ${named}` : '';
    const works = `Well done. You have met every part of the task${parts}.`;
    return { paragraphs: [works, '', work ? nextStepFor(work) : ''] };
  }
  const isSound = all.length === 0 && work?.report.verdict === 'pass';
  const opening = isSound ? 'No problems showed when your program was run.' : THANKS;
  const works =
    done.length > 0 ? `You did well on ${named}.` : work && (mend || isSound) && opening;
  const others = lost.filter((each) => each !== mend?.about).slice(0, 3);
  const advice = others.flatMap((each) => (isChecked(each.criterion) ? [] : adviceOn(each)));
  const after =
    others.length > 0 ? sentences(`After that, work on ${titlesOf(others)}.`, ...advice) : '';
  return { paragraphs: [works || '', mend?.text ?? '', after], replay: mend?.replay };
}
