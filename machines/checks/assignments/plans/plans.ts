/** The checks of a stage that is answered beside the program: by labels, in words, or with a drawing. */
import type { StageResult } from '../../report';
import type { CheckOf, Stage } from '../assignment';
import type { StageNote } from '../notes';
import { checkMenuGame } from './menuGame';

export type PlanCheck = CheckOf<'chart' | 'written' | 'menu-game'>;

export function checkLabels({ gaps }: { gaps: string[] }, labels: string[] = []): StageResult {
  if (gaps.some((_, at) => !labels[at])) return { status: 'todo' };
  const wrong = gaps.filter((gap, at) => gap !== labels[at]).length;
  if (wrong === 0) return { status: 'pass' };
  const message = `${wrong} of the ${gaps.length} labels ${wrong === 1 ? 'is' : 'are'} in the wrong place. Follow a game through the chart with your finger.`;
  return { status: 'problems', note: { message } };
}

function checkWritten({ prompts, question }: CheckOf<'written'>, written: string[]): StageResult {
  const answers = prompts.map((_, at) => written[at]?.trim() ?? '');
  const left = answers.filter((answer) => !/\p{L}/u.test(answer)).length;
  if (left === prompts.length) return { status: 'todo' };
  if (left > 0)
    return {
      status: 'todo',
      note: { message: `${left} of the ${prompts.length} boxes still to fill in.` },
    };
  return {
    status: 'undecided',
    questions: [{ message: `This is the plan. ${question}`, output: answers.join('\n\n') }],
  };
}

export function checkPlan(
  check: PlanCheck,
  { labels = [], written = [], drawn = '' }: StageNote = {},
): StageResult {
  if (check.kind === 'chart') return checkLabels(check, labels);
  if (check.kind === 'written') return checkWritten(check, written);
  const { gaps = [], onceAll } = check.hint ?? {};
  // Labelling was once the whole stage, with fewer gaps. Whoever did it then keeps their tick.
  const wasDone = labels.length === onceAll && labels.every((label, at) => label === gaps[at]);
  return wasDone ? { status: 'pass' } : checkMenuGame(check, drawn);
}

/** The check whose page takes the program's place while its stage is open. */
export const pageOf = (stage: Stage | undefined) =>
  stage?.checks.find((check) => check.kind === 'written' || check.kind === 'menu-game');

/** The flowchart with labels to place, whether that is the task or a hint. */
export const labellingOf = ({ checks }: Stage) =>
  checks
    .map((check) => (check.kind === 'chart' ? check : check.kind === 'menu-game' && check.hint))
    .find(Boolean) || undefined;
