/** New starting values to try. The run itself then decides whether they keep to the path. */
import type { Candidates, Given } from '../../run/candidates';
import { isCode } from '../../run/codes';
import type { Cell } from './cells';

const placesIn = (number: number): number => Math.min(String(number).split('.')[1]?.length ?? 0, 6);

const inOrder = (a: Given, b: Given): number => Number(a > b) - Number(a < b);

/** Whole numbers near these, and no longer, so that digits stay digits and years stay years. */
function rangeOf(numbers: number[]): [number, number] {
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  const reach = Math.max(most - least, 9);
  const top = 10 ** String(Math.max(most, -least)).length - 1;
  const floor = least < 0 ? -top : Math.min(least, 10 ** (String(least).length - 1));
  return [Math.max(least - reach, floor), Math.min(most + reach, top)];
}

/**
 * Equal values stay equal. The first tries keep their order too, which is all that a sort or a
 * search can tell. Later ones move them a little, for a threshold or odd and even, or anywhere.
 */
function newNumbers(numbers: number[], candidates: Candidates, attempt: number): number[] {
  const scale = 10 ** Math.max(...numbers.map(placesIn));
  const whole = numbers.map((number) => Math.round(number * scale));
  // Values that are used as indexes have no room beyond their own range.
  const [low, high] = attempt % 8 === 7 ? [Math.min(...whole), Math.max(...whole)] : rangeOf(whole);
  const way = attempt <= 6 ? 0 : attempt % 4;
  const taken = new Set<number>();
  const chosen = whole.map((was) => {
    const stride = way === 1 ? 1 : 2;
    const roll = () =>
      way === 1 || way === 2 ? was + stride * candidates.roll(-3, 3) : candidates.roll(low, high);
    const stays = attempt > 30 && candidates.roll(0, 2) === 0;
    let now = stays ? was : roll();
    for (let tries = 0; tries < 20 && (taken.has(now) || now < low || now > high); tries++) {
      now = roll();
    }
    taken.add(now);
    return now < low || now > high ? was : now;
  });
  return (way === 0 ? chosen.sort(inOrder) : chosen).map((now) => now / scale);
}

function newTexts(texts: string[], candidates: Candidates): string[] {
  const chosen: string[] = [];
  for (const was of texts) chosen.push(candidates.otherText(was, chosen));
  return chosen.sort(inOrder);
}

/** `attempt` counts from 1, since the last variant was found. It gives none to keep the old ones. */
export function newCells(cells: Cell[], candidates: Candidates, attempt: number): Given[] {
  const hasArray = cells.some(({ isSingle }) => !isSingle);
  const singles = cells.filter(({ isSingle }) => isSingle);
  const kept = singles.filter(() => (hasArray || attempt > 2) && candidates.roll(0, 1) === 0);
  const free = cells.filter((cell) => !kept.includes(cell));
  const distinct = [...new Set(free.map(({ value }) => value))];
  const numbers = distinct.filter((value) => typeof value === 'number').sort(inOrder);
  const texts = distinct.filter((value) => typeof value === 'string').sort(inOrder);
  const was = [...numbers, ...texts];
  const now = [
    ...(numbers.length > 0 ? newNumbers(numbers, candidates, attempt) : []),
    ...newTexts(texts, candidates),
  ];
  const values = cells.map((cell) =>
    kept.includes(cell) ? cell.value : (now[was.indexOf(cell.value)] ?? cell.value),
  );
  // One odd value in a familiar list, such as of coins, only looks like a misprint.
  const changes = cells.filter(({ value }, at) => value !== values[at]).length;
  return changes * 2 >= free.length ? values : [];
}

/** New digits in each code, and every other value as it was. Equal codes stay equal. */
export function newCodes(cells: Cell[], candidates: Candidates): Given[] {
  const values = cells.map(({ value }) => value);
  const codes = new Map(values.filter(isCode).map((code) => [code, candidates.otherDigits(code)]));
  return values.map((value) => (isCode(value) && codes.get(value)) || value);
}
