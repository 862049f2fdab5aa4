/** What to say after a wrong answer. None of it gives the answer. */

import { expressionsIn } from '../../analysis/states';
import { standardName } from '../../compile/builtIns/builtIns';
import { HELP } from '../../compile/builtIns/help';
import type { Program } from '../../compile/compile';
import { keywordNamed } from '../../language/editing/keywords';
import { splitLines } from '../../language/lines/splitLines';
import { allExpressions, allStatements } from '../../language/tree/walk';
import { mainExpression, type Explanation } from '../../trace/explain';
import type { Step } from '../../trace/replay';
import { isCopying } from '../predict/chooseQuestions';
import { hintFor } from '../predict/questionAt';
import { printedBy } from '../table/columns';
import { loopAt } from '../table/layouts';

/** What the functions, DIV and MOD on a line do. */
function helpWith({ state }: Step, { names, source }: Program): string[] {
  const text = splitLines(source)[state.span.line - 1]?.toUpperCase() ?? '';
  const told = expressionsIn(state.work)
    .flatMap(allExpressions)
    .flatMap((part) => {
      if (part.kind === 'binary' && /^(DIV|MOD)$/.test(part.operator))
        return `${part.operator}: ${keywordNamed(part.operator)?.help}`;
      const name =
        part.kind === 'call' && names.builtIn(part.name.key) && standardName(part.name.key);
      // The help counts as the standard notation does, and FIND has a hint of its own.
      const isTrue = names.notation.firstTextIndex === 0 && name !== 'FIND';
      return name && isTrue && HELP[name] ? `${name}: ${HELP[name]}` : [];
    });
  // A board's own spelling may be read as another function, which counts in another way.
  return [...new Set(told)].filter((help) => text.includes(help.replace(/:.*/, '')));
}

export function valueHint(step: Step, answer: string, explanation: Explanation, program: Program) {
  const { state, before, after, exit } = step;
  const { work } = state;
  if (work.kind === 'ask') return 'INPUT stores just what the player types.';
  if (work.kind === 'count') {
    if (work.statement.kind === 'forEach') return 'Each turn takes the next item, in order.';
    const by = work.statement.by ? 'by its STEP' : 'up by 1';
    return `The counter starts at the number before TO, and goes ${by} at each turn.`;
  }
  if (exit === 'call') return 'Each parameter takes the value in the same place in the call.';
  if (before.resumed) return 'Use the value that the function has just given back.';
  if (before.used.loads < after.used.loads) return 'Look at what the save holds.';
  const value = mainExpression(work);
  const isFixed = value?.kind === 'variable' && !state.scope.find(value.name);
  const isWritten = (isFixed || value?.kind === 'literal') && !answer.startsWith('"');
  const hint = printedBy(step)
    ? 'Every word in quotes is printed just as it is, and a variable prints its value.'
    : isWritten || isCopying(step)
      ? 'The value is written in the line itself.'
      : hintFor({ kind: 'value', answer }, step, explanation, program);
  return [hint, ...helpWith(step, program)].join(' ');
}

/** Why a line that decides nothing is not followed by the one below it. */
export function jumpHint({ state: { work }, exit, next }: Step): string {
  if (exit === 'call') return 'A call goes into the routine that it names.';
  if (exit === 'return') return 'When a routine ends, the program carries on from the call.';
  if (work.kind === 'jump')
    return work.statement.kind === 'break'
      ? 'This leaves the loop at once.'
      : 'This skips the rest of the turn.';
  if (work.kind === 'do' && work.statement.kind === 'stop') return 'STOP ends the program.';
  const body = allStatements((next && loopAt(next)?.loop.body) ?? []);
  const skips = 'Once one part of an IF or a CASE has run, its other parts are skipped.';
  const turns = 'At the end of a turn, the loop decides whether to go round again.';
  if (work.kind === 'leave' || !body.includes(work.statement)) return skips;
  return body.at(-1) === work.statement ? turns : `${skips} ${turns}`;
}
