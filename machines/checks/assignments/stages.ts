import type { Report } from '../report';
import type { Program } from '../../compile/assemble';
import { check } from '../check';
import { higherLowerStage } from '../higherLower/stage';
import type { StageReport, StageStatus } from '../report';
import { checkAgreement } from './agreement';
import type { Assignment, Check, CheckOf, Stage } from './assignment';
import { Attempt } from './attempt';
import { checkLoop } from './loop';
import { helpInWords, takeNotes, type StageNote } from './notes';
import { PASS, worstOf, type Outcome } from './outcome';
import { checkRules } from './rules';

/** Checks a program against an assignment, a stage at a time. */

function checkChart({ gaps }: CheckOf<'chart'>, { labels = [] }: StageNote = {}): Outcome {
  if (gaps.some((_, at) => !labels[at])) return { status: 'todo' };
  const wrong = gaps.filter((gap, at) => gap !== labels[at]).length;
  if (wrong === 0) return PASS;
  const message = `${wrong} of the ${gaps.length} labels ${wrong === 1 ? 'is' : 'are'} in the wrong place. Follow a game through the chart with your finger.`;
  return { status: 'problems', note: { message } };
}

function has({ names }: Program, name: string): boolean {
  const key = name.toLowerCase();
  return (
    names.routines.has(key) ||
    [names.globals, ...names.routines.values()].some(({ variables }) => variables.get(key)?.isSet)
  );
}

function checkStage(attempt: Attempt, stage: Stage, report: Report, note?: StageNote): Outcome {
  const { program, assignment } = attempt;
  function run(check: Check): Outcome {
    switch (check.kind) {
      case 'rules':
        return checkRules(attempt, check);
      case 'agreement':
        return isSameCode(program.source, assignment.starter) || report.isEmpty
          ? { status: 'todo' }
          : checkAgreement(attempt, check);
      case 'loop':
        return checkLoop(attempt, check);
      case 'higher-lower':
        return higherLowerStage(check.codes, report);
      case 'chart':
        return checkChart(check, note);
    }
  }
  const missing = stage.needs?.find((name) => !has(program, name));
  if (missing) return { status: 'todo' };
  const outcomes: Outcome[] = [];
  for (const check of stage.checks) {
    outcomes.push(run(check));
    if (/problems|todo/.test(worstOf(outcomes).status)) break;
  }
  const outcome = worstOf(outcomes);
  return outcome.status === 'todo' && stage.meanwhile ? worstOf(stage.meanwhile.map(run)) : outcome;
}

const isSameCode = (a: string, b: string) =>
  takeNotes(a).text.replace(/\s/g, '') === b.replace(/\s/g, '');

/** The general checks, and then each stage. The verdict is `pass` only if every required stage is. */
export function checkAssignment(program: Program, assignment: Assignment): Report {
  const kinds = assignment.stages.flatMap(({ checks }) => checks.map(({ kind }) => kind));
  const isJudged = kinds.includes('higher-lower');
  // The plays reach further than blind exploring would, and they report their own faults.
  const report = check(program, isJudged ? 'higher-lower' : undefined, { explores: isJudged });
  const attempt = new Attempt(assignment, program);
  const { stages: notes } = takeNotes(program.source);
  const stages = assignment.stages.map((stage): StageReport => {
    const { id, title, isOptional } = stage;
    const note = Object.hasOwn(notes, id) ? notes[id] : undefined;
    return {
      id,
      title,
      isOptional,
      help: helpInWords(note),
      ...checkStage(attempt, stage, report, note),
    };
  });

  const required = stages.filter(({ isOptional }) => !isOptional);
  const problems = [...report.problems];
  const remarks = [...report.notes];
  for (const { id, status, note } of required) {
    if (!note || [...problems, ...remarks].some(({ message }) => message === note.message))
      continue;
    if (status === 'problems') problems.push({ ...note, code: 'stage-fails', stage: id });
    else if (status === 'undecided') remarks.push(note);
  }
  const isAny = (status: StageStatus) => required.some((stage) => stage.status === status);
  let { verdict } = report;
  if (verdict === 'pass' && isAny('undecided')) verdict = 'undecided';
  // Unfinished work has not met its brief, but the judge may only have failed to recognise it.
  if (verdict !== 'unreadable' && isAny('todo') && !report.isEmpty)
    verdict = isJudged && verdict !== 'pass' ? verdict : 'problems';
  if (problems.length > 0) verdict = 'problems';
  return { ...report, verdict, problems, notes: remarks, stages };
}
