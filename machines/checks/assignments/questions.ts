/** "Look for yourself": what a person's answers make of a stage. */
import type { Finding, Note, Question, Report, StageReport } from '../report';
import { verdictOf } from './verdict';

/** A stage that only needs a look counts once the student has said yes to each question. */
export const counts = ({ status, questions = [] }: StageReport): boolean =>
  status === 'pass' ||
  (status === 'undecided' && questions.length > 0 && questions.every(({ answer }) => answer));

/** The stage to work on: the first that is not done or, if that is only waiting, what holds it up. */
export function dueStage(reports: StageReport[], isStarter = false): StageReport | undefined {
  const firstNeeded = reports.findIndex(({ isOptional }) => !isOptional);
  // An optional stage that comes first, such as a plan, is offered until a later one is begun.
  const lastBegun = reports.findLastIndex(
    ({ status, note }, at) => status !== 'todo' || (at < firstNeeded && note),
  );
  const first = reports.find(
    (report, at) =>
      !counts(report) && (!report.isOptional || (isStarter && lastBegun <= at && at < firstNeeded)),
  );
  if (!first?.isWaiting) return first;
  const awaited = reports.find(({ id, isWaiting }) => id === first.waitsFor && !isWaiting);
  return awaited ?? reports.find((it) => it.status === 'problems' && !it.isOptional) ?? first;
}

/** What was seen, and the question about it, which is the message's last sentence. */
export function splitQuestion({ message }: Note): { fact: string; question: string } {
  const [, fact = '', question = message] = /^([^]*[.!?]”?) ([A-Z][^.“”]*\?)$/.exec(message) ?? [];
  return { fact, question };
}

/** False if the program has to be read or run, so that the same question may have another answer for another. */
export const isAboutWhatIsShown = ({ message }: Note): boolean =>
  !/Does your program|yourself\.|Play until|Try your own|Is that what you meant/.test(message);

/** On one line: the message, what was printed, and the student's answer if it is a question. */
export function noteInWords(note: Note & Partial<Question>): string {
  const { message, output, answer } = note;
  const flat = output?.trim().replace(/\s*\n\s*/g, ' / ');
  const printed = flat && (note.isComparison ? `(${flat})` : `Printed: “${flat}”.`);
  const said = answer !== undefined && `The student said ${answer ? 'yes' : 'no'}.`;
  return [message, printed, said].filter(Boolean).join(' ');
}

/** The report with a teacher's answers, by the id of each question. They outrank the student's. */
export function withRulings(report: Report, rulings: Record<string, boolean>): Report {
  if (!report.stages || Object.keys(rulings).length === 0) return report;
  const asked = report.stages.flatMap(({ questions = [] }) => questions);
  const settled = asked.filter(({ id }) => id in rulings).map(({ message }) => message);
  const problems: Finding[] = [...report.problems];
  const stages = report.stages.map((stage): StageReport => {
    const { questions = [], id, isOptional } = stage;
    const wrong = questions.find((each) => rulings[each.id] === false);
    if (!wrong) {
      const isRight = questions.length > 0 && questions.every((each) => rulings[each.id]);
      return isRight ? { ...stage, status: 'pass' } : stage;
    }
    const message = `${noteInWords({ ...wrong, answer: undefined })} The teacher said no.`;
    const note = { message, line: wrong.line };
    if (!isOptional) problems.push({ ...note, code: 'stage-fails', stage: id });
    return { ...stage, status: 'problems', note };
  });
  const agreed = asked
    .filter(({ id }) => rulings[id])
    .map((it) => ({ message: `${noteInWords(it)} The teacher said yes.`, isRemark: true }));
  const notes = [...report.notes.filter(({ message }) => !settled.includes(message)), ...agreed];
  const ruled = { ...report, stages, problems, notes };
  return { ...ruled, verdict: verdictOf(ruled) };
}
