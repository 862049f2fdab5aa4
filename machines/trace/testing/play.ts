import { compile } from '../../compile/compile';
import { Trace } from '../trace';

/** Compiles a program and records it as far as its inputs go. */
export function play(source, start = {}, sources = {}) {
  const program = typeof source === 'string' ? compile(source) : source;
  const [error] = program.errors;
  if (error) throw new Error(`Line ${error.span.line}: ${error.message}`);
  return new Trace(program, { seed: 1, ...start }, sources).record();
}
