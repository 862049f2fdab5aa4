import { expressionsIn, type ProgramState } from '@/machines/analysis/states';
import { printExpression } from '@/machines/language/print/printExpression';
import { allExpressions } from '@/machines/language/tree/walk';

/** What a student has to understand to get this state's step right. */
export function ideaOf({ work }: ProgramState): string {
  const parts = expressionsIn(work).flatMap(allExpressions);
  if (work.kind === 'count') return 'Counting in a FOR loop';
  if (work.kind === 'test' && work.statement.kind !== 'if') return 'When a loop goes on or stops';
  if (['test', 'choose', 'match'].includes(work.kind)) return 'Which branch is taken';
  if (work.kind === 'ask') return 'Where an input goes';
  if (work.kind === 'leave' || /call|return/.test(work.statement.kind))
    return 'Calls and parameters';
  if (work.statement.kind === 'output') return 'What is printed';
  if (parts.some(({ kind }) => kind === 'index')) return 'Indexes in text and arrays';
  // Real code's conversions and operators are calls too, though not written as any.
  if (parts.some((it) => it.kind === 'call' && /\w\s*\(/.test(printExpression(it))))
    return 'What a function gives back';
  return 'Giving a variable a new value';
}
