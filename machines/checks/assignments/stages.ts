/** Checks a program against an assignment, a stage at a time. */
import type { Program } from '../../compile/assemble';
import { checksum } from '../../trace/checksum';
import { check } from '../check';
import type { Finding, Note, Report, StageReport } from '../report';
import { isFreeStyle, type Assignment } from './assignment';
import { Attempt } from './attempt';
import { inLanguage } from './inLanguage';
import { helpInWords } from './notes';
import { pageOf } from './plans/plans';
import { verdictOf } from './verdict';

/** The general checks, and then each stage. The verdict is `pass` only if every required stage is. */
export function checkAssignment(program: Program, given: Assignment): Report {
  const assignment = inLanguage(given, program.tree.notation.language);
  const isJudged = isFreeStyle(assignment);
  // The stages reach further than blind exploring would, and they report their own faults.
  const general = check(program, isJudged ? 'higher-lower' : undefined, { explores: isJudged });
  const attempt = new Attempt(assignment, program, general);
  const { results, strays } = attempt.judge();
  const stages = assignment.stages.map((stage, at): StageReport => {
    const { id, title, isOptional } = stage;
    const { status = 'todo', questions: asked, ...result } = results[at] ?? {};
    const kept = attempt.noteOn(stage);
    const questions = asked?.map((question) => {
      const id = checksum(JSON.stringify([question.message, question.output]));
      return { ...question, id, answer: kept?.answers?.find((each) => each.id === id)?.isYes };
    });
    const hasLabelled = kept?.labels && pageOf(stage) && status !== 'pass';
    const help = [helpInWords(kept), hasLabelled && 'a flowchart to label']
      .filter(Boolean)
      .join(', ');
    return { id, title, isOptional, status, ...result, questions, help };
  });

  const required = stages.filter(({ isOptional }) => !isOptional);
  const isListed = (note: Note, list: Note[]) => list.some((it) => it.message === note.message);
  const failures = required.flatMap(({ id, status, note }): Finding[] =>
    status === 'problems' && note && !isListed(note, general.problems)
      ? [{ ...note, code: 'stage-fails', stage: id }]
      : [],
  );
  // One fault is told once: by its stage if it has one, and otherwise by the general checks.
  const others = general.problems.filter(
    ({ code, line }) =>
      !(code === 'loop-without-input' && attempt.awaitsStage(line)) &&
      (isJudged || !failures.some((failure) => failure.line === line)),
  );
  const unowned = strays
    .filter(({ line }) => !others.some((other) => other.line === line))
    .map((note): Finding => ({ ...note, code: 'run-fails' }));
  const problems = [...others, ...unowned, ...failures];
  const doubts = required.flatMap(({ status, note, questions = [] }) =>
    status === 'undecided' ? [note ?? [], questions].flat() : [],
  );
  const notes = [...doubts, ...general.notes].filter(
    (note, at, all) => !isListed(note, all.slice(0, at)),
  );

  const report = { ...general, problems, notes, stages };
  return { ...report, verdict: verdictOf(report) };
}
