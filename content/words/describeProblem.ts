import { characterCount } from '@/machines/language/characters';
import { quoted } from './entries';
import { MAX_ENTRY_LENGTH, TOO_MANY_ENTRIES } from './limits';
import type { ListProblem } from './listText';

export function describeProblem(problem: ListProblem): string {
  const text = quoted(problem.text);
  switch (problem.code) {
    case 'duplicate': {
      const where = problem.firstLine === problem.line ? 'this line' : `line ${problem.firstLine}`;
      return `${text} is a duplicate: it is already on ${where}. It is used only once.`;
    }
    case 'empty-subject':
      return `The subject ${text} has no words under it, so it is left out.`;
    case 'no-letters':
      return `${text} has no letters to guess, so it is left out.`;
    case 'too-long':
      return `${text} is too long for the board, so it is left out. It has ${characterCount(problem.text)} characters, and ${MAX_ENTRY_LENGTH} is the most.`;
    case 'too-many':
      return TOO_MANY_ENTRIES;
  }
}
