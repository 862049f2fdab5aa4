import { explain } from '../../trace/explain';
import { isSecret } from '../../compile/values/values';
import { accountAt } from '../../trace/account/account';
import type { Step } from '../../trace/replay';
import { Trace } from '../../trace/trace';
import { HIDDEN_CHARACTER, viewValue } from '../../trace/view';
import { knownAt } from '../answers/known';
import type { Question } from '../answers/question';
import { isCopying } from './chooseQuestions';
import { questionAt } from './questionAt';

/** "Quiz me": one question about a move of the student's own game. */
const showsNoSecret = ({ readings, writes }: Step) =>
  [...readings.values(), ...writes.map(({ after }) => after)].every((cell) => {
    const { kind, text } = viewValue(cell, false);
    return kind !== 'hidden' && !(isSecret(cell) && text.includes(HIDDEN_CHARACTER));
  });

function questionsAbout(trace: Trace, numbers: number[]): Question[] {
  return numbers.flatMap((number) => {
    const step = trace.step(number);
    const question = showsNoSecret(step) && questionAt(step, trace.program, false);
    if (!question || (question.kind !== 'condition' && question.kind !== 'value')) return [];
    // A part that was never worked out may be a secret, so only the line's own working is shown.
    const explanation = explain(step, false, trace.program.tree.notation);
    return isCopying(step) ? [] : { ...question, known: knownAt(step, false), explanation };
  });
}

/** For a move that has been recorded whole. The steps that its account tells of come first. */
export function quizQuestion(trace: Trace, position: number): Question | undefined {
  const { start, end, lines } = accountAt(trace, position, false);
  if (trace.nextInput(start) !== start) return undefined;
  const told = [...new Set(lines.flatMap(({ steps }) => steps))];
  const first = Array.from({ length: Math.min(end - start, 30) }, (_, at) => start + at + 1);
  const turn = trace.contextAt(start).used.inputs;
  for (const numbers of [told, first]) {
    const questions = questionsAbout(trace, numbers);
    if (questions.length > 0) return questions[(turn + 1) % questions.length];
  }
  return undefined;
}
