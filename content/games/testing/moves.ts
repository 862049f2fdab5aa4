/** Gives each answer in turn, and returns what the last one made the program print. */
export function reply(trace, ...answers) {
  let printed = 0;
  for (const answer of answers) {
    printed = trace.console.length;
    trace.answer(answer);
    trace.record();
  }
  return trace.console
    .slice(printed)
    .filter(({ kind }) => kind !== 'input')
    .map(({ text }) => text);
}

/** The position of the INPUT that took the last answer. */
export const lastInputPosition = (trace) => trace.moveStart(trace.length);
