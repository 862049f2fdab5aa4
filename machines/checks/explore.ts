/** Plays a program about which nothing is known, with answers that suit what it tests for. */
import { testedValues } from '../run/otherValues';
import { seededDraw } from '../trace/draws';
import type { ProgramDriver } from './driver';

const DRIVES = 12;
const ANSWERS_IN_A_DRIVE = 12;
const ORDINARY = ['5', '1', '9', '3', '20', '7', '150', '-2'];

export function explore(driver: ProgramDriver): void {
  for (let seed = 0; seed < DRIVES && driver.hasRoom; seed++) {
    let [answers, draws] = [0, 0];
    const { steps } = driver.drive({
      input({ state }) {
        if (answers++ >= ANSWERS_IN_A_DRIVE) return undefined;
        const { writes } = driver.effectsOf(state);
        const tested = testedValues(
          driver.program.states.filter((other) =>
            [...writes].some((variable) => driver.effectsOf(other).reads.has(variable)),
          ),
        );
        const wantsText = tested.some((value) => Number.isNaN(Number(value)));
        const choices = wantsText ? [...tested, 'x'] : [...ORDINARY, ...tested];
        // Each choice gets a turn as the first answer.
        const at = answers === 1 ? seed : seededDraw(seed, answers, 0, choices.length - 1);
        return choices[at % choices.length];
      },
      number: (low, high) => seededDraw(-seed, draws++, low, high),
      word: () => 'planet',
    });
    const isAlwaysTheSame = answers === 0 && draws === 0;
    if (isAlwaysTheSame || steps.length === 0) return;
  }
}
