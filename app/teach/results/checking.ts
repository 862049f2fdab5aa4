/** The one queue in which whatever is due gets marked. */
import type { Analysis, Job } from '@/app/_shared/checks/analyse';
import { Checker } from '@/app/_shared/checks/Checker';
import type { Copies } from '../copies';
import {
  markProgram,
  markResult,
  type Analyse,
  type Marked,
  type Trouble,
} from '../marking/marker';
import type { Received } from './received';

/** Saving and redrawing after every file would take longer than checking it. */
const BATCH_MS = 1000;

/** With two, one slow program holds up less. */
const checkers = [new Checker(), new Checker()];
const NEVER = new AbortController().signal;

async function check(
  { content }: Received,
  copies: Copies,
  analyse: Analyse,
): Promise<Marked | Trouble> {
  if ('problem' in content) return { kind: 'Unreadable', message: content.problem };
  if ('isLost' in content)
    return {
      kind: 'Not kept',
      message: 'There was no room to keep it through the reload. Add it again.',
    };
  try {
    return await ('result' in content
      ? markResult(content.result, copies, analyse)
      : markProgram(content.program, copies, analyse));
  } catch (error) {
    // A fault with one must not hold up the rest of the class.
    return { kind: 'Unreadable', message: `It could not be marked. ${String(error)}` };
  }
}

/** Checks as many of them as there is time for, and at least one. */
export async function checkSome(due: Received[], copies: Copies, originals: Job['originals']) {
  const queue = [...due];
  const checked = new Map<Received, Marked | Trouble>();
  const until = Date.now() + BATCH_MS;
  async function work(checker: Checker): Promise<void> {
    const analyse = (job: Job) =>
      checker.analyse({ ...job, originals }, NEVER) as Promise<Analysis>;
    for (let next; (next = queue.shift());) {
      checked.set(next, await check(next, copies, analyse));
      if (Date.now() > until) return;
    }
  }
  await Promise.all(checkers.map(work));
  return checked;
}
