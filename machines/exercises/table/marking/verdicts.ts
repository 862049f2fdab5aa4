/** From an account of a table to a verdict on each of the key's values and each of the student's cells. */
import { addUp, scores, type MarkedCell, type MarkedItem, type Marks } from '../../answers/marks';
import type { Expected } from '../../answers/written';
import { itemsOf, type Table } from '../table';
import type { Finding } from './account';
import type { Scored } from './markTable';

type Item = MarkedItem & { value: Expected };

type Judged = Omit<MarkedCell, 'row'> & Pick<Finding, 'cell'> & { finding: Finding; item?: Item };

/** On the true path a value has its own step. On another, it stands for an equal one, or the next. */
function pairUp(items: Item[], findings: Finding[]): Map<Finding, Item> {
  const pairs = new Map<Finding, Item>();
  const left = new Set(items);
  const tests: ((finding: Finding, item: Item) => unknown)[] = [
    ({ step }, item) => step === item.step,
    ({ cell }, { value }) => cell?.is(value),
    ({ cell }) => cell,
  ];
  for (const test of tests) {
    for (const finding of findings) {
      if (pairs.has(finding) || finding.verdict === 'extra' || finding.isUnasked) continue;
      const item = [...left].find((each) => each.column === finding.column && test(finding, each));
      if (item && left.delete(item)) pairs.set(finding, item);
    }
  }
  return pairs;
}

export function verdictsFor(table: Table, account: Scored | undefined, isMisread = false): Marks {
  const { findings = [], score = 0, isLetOff } = account ?? {};
  const items = itemsOf(table);
  const pairs = pairUp(items, findings);
  const unreached = items.filter((item) => ![...pairs.values()].includes(item));
  const rowOf = (step: number) =>
    table.layout === 'rows' ? table.rows.findIndex((row) => row.step === step) : -1;

  let latest = items[0]?.step ?? 0;
  const judged = findings.map((finding): Judged => {
    const { cell, column, step } = finding;
    const item = pairs.get(finding);
    let verdict: MarkedCell['verdict'] = finding.verdict;
    if (verdict === 'followed' && item && cell?.is(item.value)) verdict = 'right';
    const ofRow = table.layout === 'rows' && cell && !item && table.rows[cell.row]?.step;
    latest = item?.step ?? (ofRow || step) ?? latest;
    return { finding, item, cell, column, verdict, step: latest };
  });

  // Without line numbers, an extra belongs just after the values that are above it.
  const lastStep = table.key.steps.at(-1)?.number ?? 0;
  for (const extra of table.layout === 'rows' ? [] : judged) {
    const above = judged.filter(
      ({ item, cell, column }) =>
        item &&
        cell &&
        cell.row < (extra.cell?.row ?? 0) &&
        (table.layout === 'exam' || column === extra.column),
    );
    if (extra.verdict === 'extra' && above.length > 0)
      extra.step = Math.min(Math.max(...above.map(({ step }) => step)) + 1, extra.step, lastStep);
  }

  // A misreading, and the wrong rows, are each paid for where they first show.
  const strayed = isMisread ? judged.find(({ verdict }) => verdict === 'followed') : undefined;
  const skipped = isMisread && unreached[0] && unreached[0].step < (strayed?.step ?? Infinity);
  if (strayed && !skipped) strayed.verdict = strayed.item ? 'wrong' : 'extra';
  judged
    .filter(({ finding, verdict }) => finding.isMisplaced && scores(verdict))
    .forEach((each, at) => (each.verdict = at === 0 ? 'misplaced' : 'excused'));

  for (const { item, cell, verdict } of judged) {
    if (item) Object.assign(item, { verdict, given: cell?.text ?? '' });
  }
  const owed = score - items.filter(({ verdict }) => scores(verdict)).length;
  const excused = unreached
    .slice(skipped ? 1 : 0)
    .slice(0, isLetOff ? undefined : Math.max(owed, 0));
  for (const item of excused) item.verdict = 'excused';

  const cells = judged.flatMap(({ cell, column, verdict, step }): MarkedCell | [] =>
    cell ? { row: cell.row, column, verdict, step } : [],
  );
  const gaps = items.flatMap(({ verdict, step, column = 0 }): MarkedCell | [] => {
    const row = rowOf(step);
    const isTaken = cells.some((cell) => cell.row === row && cell.column === column);
    return verdict === 'missing' && row >= 0 && !isTaken ? { row, column, verdict, step } : [];
  });
  return {
    ...addUp(items, [...cells, ...gaps]),
    score: Math.max(score, 0),
  };
}
