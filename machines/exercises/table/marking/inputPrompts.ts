/** An INPUT's prompt is on the screen too, so a student may write it under OUTPUT or leave it out. */
import { questionIn } from '../columns';
import type { Key } from '../table';
import { loosely, show } from '../../answers/written';

const tidy = (text: string) => loosely(text, '.,:;!?"');

/** Gives a test for a prompt of this stretch, with or without an answer after it. */
export function promptTest({ steps, entries }: Key): (text: string) => boolean {
  const asked = steps.flatMap((step, at) => {
    const prompt = questionIn(step);
    if (prompt !== undefined) return { prompt, text: steps[at + 1]?.after.said?.[0]?.text ?? '' };
    return (step.after.said ?? []).flatMap(({ kind, text, prompt }) =>
      kind === 'input' && prompt ? { text, prompt } : [],
    );
  });
  const exact = new Set(asked.flatMap(({ prompt, text }) => [prompt, prompt + text].map(tidy)));
  const printed = entries
    .flat()
    .flatMap((entry) => (entry && !entry.place ? tidy(show(entry)) : []));
  // Any answer may follow, even a wrong one, unless a printed line begins in the same way.
  const openings = [...new Set(asked.map(({ prompt }) => tidy(prompt)))].filter(
    (prompt) => prompt !== '' && !printed.some((line) => line.startsWith(prompt)),
  );
  return (text) => exact.has(tidy(text)) || openings.some((each) => tidy(text).startsWith(each));
}
