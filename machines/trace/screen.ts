/** Real code can leave a line unfinished, so one line on the screen may come from several steps. */
import type { ConsoleLine } from '../compile/context';

/** What is left of an unfinished entry once its last line has become a question's prompt. */
export function withoutPrompt<Line extends ConsoleLine>(open: Line): Line[] {
  const end = open.text.lastIndexOf('\n');
  return end < 0 ? [] : [{ ...open, text: open.text.slice(0, end), isOpen: undefined }];
}

export function addToScreen<Line extends ConsoleLine>(screen: Line[], line: Line): Line[] {
  const open = screen.at(-1)?.isOpen ? screen.pop() : undefined;
  if (!open) screen.push(line);
  else if (line.kind === 'output') screen.push({ ...line, text: open.text + line.text });
  else screen.push(...(line.kind === 'input' ? withoutPrompt(open) : [open]), line);
  return screen;
}

/** What real code writes to standard output. That has its prompts, but not what was typed. */
export class StandardOutput {
  private unfinished = '';

  add({ kind, text, prompt, isOpen }: ConsoleLine): string {
    if (kind === 'input') {
      const rest = this.ask(prompt);
      this.unfinished = '';
      return rest;
    }
    if (kind === 'notice') return '';
    const written = isOpen ? text : `${text}\n`;
    this.unfinished = lastLineOf(this.unfinished + written);
    return written;
  }

  /** The part of a prompt that has not been written yet. */
  ask(prompt = ''): string {
    const rest = prompt.slice(this.unfinished.length);
    this.unfinished += rest;
    return rest;
  }
}

const lastLineOf = (text: string) => text.slice(text.lastIndexOf('\n') + 1);
