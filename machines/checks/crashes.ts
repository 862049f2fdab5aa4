/** In real code, what its own compiler or interpreter would stop at is a problem in any program. */
import type { ProgramDriver } from './driver';
import type { Finding } from './report';
import { unsetReadIn } from './unset';

/** Our answer may not have been a number, which is no fault of the program's. */
const MAY_BE_OURS = /^(ValueError: (int|float)|invalid_argument)/;

/** A judge reports the crashes in its own games. */
export function findCrashes({ program, drives }: ProgramDriver, isJudged: boolean): Finding[] {
  if (!program.tree.notation.language) return [];
  const crashes = new Map<number, Finding>();
  for (const drive of drives.toSorted((a, b) => b.position - a.position)) {
    const { fault, used } = drive.snapshot.context;
    if (!fault || fault.isLimit || (used.inputs > 0 && MAY_BE_OURS.test(fault.message))) continue;
    if (isJudged || unsetReadIn(drive)) continue;
    const { line } = fault.span;
    const message = `The program stops here. ${fault.message}`;
    crashes.set(line, { code: 'run-fails', line, message, example: drive.example(drive.position) });
  }
  const seen = drives.flatMap((drive) => unsetReadIn(drive)?.read.span.line ?? []);
  const unnamed = program.diagnostics.flatMap(({ code, span: { line }, message }): Finding[] =>
    code === 'never-set' && !seen.includes(line)
      ? [{ code: 'used-before-set', line, message }]
      : [],
  );
  return [...crashes.values(), ...unnamed];
}
