/** The check that a program does what the model does on each recorded run. */
import type { Program } from '../../../compile/assemble';
import { compile } from '../../../compile/compile';
import { compare } from '../../../run/compare';
import { play } from '../../../run/play';
import { scripted } from '../../../run/worlds';
import type { StageResult } from '../../report';
import { breakdownOf, isBroken } from '../breakdown';
import type { Agreement } from './schema';

export function checkAgreement(program: Program, model: string, check: Agreement): StageResult {
  for (const run of check.runs) {
    const limits = { steps: 20_000, provesEndless: true };
    const seen = play(program, scripted(run), limits);
    if (isBroken(seen)) return breakdownOf(seen);
    const message = compare(seen, play(compile(model), scripted(run), limits));
    if (message) return { status: 'problems', note: { message } };
  }
  return { status: 'pass' };
}
