/** An exercise with its questions worked out, and their marking. */
import { compile } from '../compile/compile';
import { withCommas } from '../language/limits';
import { Trace } from '../trace/trace';
import { stepsIn } from './columns';
import type { Answers, Exercise } from './exercise';
import { ExerciseError } from './ExerciseError';
import { LIMITS } from './limits';
import { markColumns } from './markColumns';
import { markRows } from './markRows';
import { addUp, type MarkedItem, type Marks } from './marks';
import { chooseQuestions } from './predict';
import { bugQuestion, type Question } from './questions';
import { suppliedIn, type Supplied } from './supplied';
import { filledTable, setTable, type Table } from './table';

export type Paper = { exercise: Exercise; trace: Trace; supplied: Supplied } & (
  | { kind: 'watch' }
  | { kind: 'predict' | 'bug'; questions: Question[] }
  | { kind: 'table'; table: Table }
);

function record({ scenario: { run, stretch } }: Exercise): Trace {
  const program = compile(run.program);
  const [error] = program.errors;
  if (error) {
    throw new ExerciseError(
      `Line ${error.span.line} of the program has a mistake. ${error.message}`,
    );
  }
  const trace = new Trace(program, run).record(stretch.to);
  if (trace.length < stretch.to) {
    throw new ExerciseError('The run stops before the end of the stretch to work on.');
  }
  return trace;
}

/** Throws ExerciseError. */
export function setPaper(exercise: Exercise): Paper {
  const { kind, scenario } = exercise;
  const { stretch, bug } = scenario;
  const isStepwise = kind === 'predict' || kind === 'table';
  if (isStepwise && stretch.to - stretch.from > LIMITS.steps) {
    throw new ExerciseError(
      `Questions can cover at most ${withCommas(LIMITS.steps)} steps. Pick a shorter stretch.`,
    );
  }
  const trace = record(exercise);
  const steps = isStepwise ? stepsIn(trace, stretch) : [];
  const table = kind === 'table' ? setTable(trace, steps, exercise) : undefined;
  const supplied = suppliedIn(trace, stretch, steps);
  const common = { exercise, trace, supplied };

  if (table) return { ...common, kind: 'table', table };
  if (kind === 'bug' && bug) return { ...common, kind, questions: [bugQuestion(bug, stretch.to)] };
  if (kind !== 'predict') return { ...common, kind: 'watch' };
  const questions = chooseQuestions(trace.program, steps);
  if (questions.length === 0) {
    throw new ExerciseError('There is nothing to predict in this stretch. Pick a longer one.');
  }
  return { ...common, kind, questions };
}

/** The answer key, in the form that a student hands in. */
export function modelAnswers(paper: Paper): Answers {
  if (paper.kind === 'watch') return [];
  if (paper.kind === 'table') return filledTable(paper.table);
  return paper.questions.map(({ answer }) => [answer]);
}

function markQuestion(question: Question, given = ''): MarkedItem {
  const { prompt: label, step, line, answer: expected } = question;
  const wrong = given.trim() === '' ? 'missing' : 'wrong';
  return { label, step, line, expected, given, verdict: question.accepts(given) ? 'right' : wrong };
}

/** Answers of any shape can be marked: whatever is not there is missing. */
export function mark(paper: Paper, answers: Answers): Marks {
  if (paper.kind === 'watch') return addUp([]);
  if (paper.kind !== 'table') {
    return addUp(paper.questions.map((question, at) => markQuestion(question, answers[at]?.[0])));
  }
  const markTable = paper.table.layout === 'rows' ? markRows : markColumns;
  return markTable(paper.trace, paper.table, answers);
}
