import type { Comment, HandoutStep } from './tree/syntax';

/** The step that a comment such as `// Step 5: Keep playing` opens. */
export function handoutStepOf({ text, span }: Comment): HandoutStep[] {
  const [, word, number, title = ''] =
    /^(step|task) (\d+[a-z]?)(?:\s*[:.–-]\s*(.*))?$/i.exec(text) ?? [];
  if (!word || !number) return [];
  return [{ line: span.line, word: /^s/i.test(word) ? 'Step' : 'Task', number, title }];
}
