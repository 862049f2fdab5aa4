import { once } from 'node:events';
import { reportStep, variablesAt } from '../machines/trace/report';
import type { Trace } from '../machines/trace/trace';
import type { Problem } from './problems';

const CHUNK = 65_536;

const problemJson = ({ line = 1, column = 1, message }: Problem) => ({ line, column, message });

export function printInvalid(problem: Problem): void {
  const result = { status: 'invalid', output: [], variables: {}, steps: [] };
  process.stdout.write(`${JSON.stringify({ ...result, problem: problemJson(problem) })}\n`);
}

/** Written a piece at a time: a million steps would not fit in one string. */
export async function printTrace(trace: Trace): Promise<void> {
  const { status, output, problem } = trace;
  let text = `${JSON.stringify({ status, output, variables: variablesAt(trace) }).slice(0, -1)},"steps":[`;
  for (const step of trace.steps()) {
    text += (step.number > 1 ? ',' : '') + JSON.stringify(reportStep(step));
    if (text.length < CHUNK) continue;
    if (!process.stdout.write(text)) await once(process.stdout, 'drain');
    text = '';
  }
  const ending = problem && problemJson({ ...problem.span, message: problem.message });
  process.stdout.write(`${text}]${ending ? `,"problem":${JSON.stringify(ending)}` : ''}}\n`);
}
