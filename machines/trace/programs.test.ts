import { expect, test } from 'vitest';
import { compile } from '../compile/compile';
import { explain } from './explain';
import { play } from './testing/play';
import { languageTests } from './testing/programs';

test.each(languageTests())('$name', ({ source, inputs, draws, output, errors, stop }) => {
  const program = compile(source);
  expect(program.errors.map(({ span, message }) => [span.line, message])).toEqual(
    errors.map(({ line, value }) => [line, expect.stringContaining(value)]),
  );
  if (errors.length > 0) return;

  const trace = play(program, { inputs, draws });
  expect(trace.problem && [trace.problem.span.line, trace.problem.message]).toEqual(
    stop && [stop.line, expect.stringContaining(stop.value)],
  );
  expect(trace.output).toEqual(output);
  expect(trace.status).toBe(stop?.kind ?? 'finished');

  // The replay must say what the recording said, and every step must have an explanation.
  const steps = [...trace.steps(1, 5000)];
  expect(steps.flatMap(({ after }) => after.said ?? []).map(({ text }) => text)).toEqual(
    trace.consoleAt(5000).map(({ text }) => text),
  );
  for (const step of steps)
    expect(explain(step, true).sentence).toMatch(/^(?!.*undefined).+[.?]$/s);
});
