/** From a mark for each value to the marks that the teacher chose. */
import { scores, type Marks } from '../../answers/marks';
import { itemsOf, type Table } from '../table';

/** In proportion, except that only a faultless table gets them all. */
export const scaled = (score: number, total: number, outOf: number): number =>
  score === total ? outOf : Math.min(Math.round((score * outOf) / total), outOf - 1);

function byColumn({ items, cells, score, total }: Marks) {
  const columns = [...new Set(items.map(({ column }) => column))];
  const spoilt = (marked: { column?: number; verdict: Marks['cells'][number]['verdict'] }[]) =>
    new Set(marked.filter(({ verdict }) => !scores(verdict)).map(({ column }) => column));
  // A slip that shows in two columns, such as a value put in the wrong one, is still one slip.
  const lost = Math.min(spoilt([...items, ...cells]).size, total - score);
  return {
    score: Math.max(columns.length - Math.max(lost, Number(score < total)), 0),
    total: columns.length,
  };
}

export function asChosen({ marks: chosen }: Table, marks: Marks): Marks {
  if (chosen === undefined) return marks;
  const { score, total } = marks;
  return {
    ...marks,
    ...(chosen === 'columns'
      ? byColumn(marks)
      : { score: scaled(score, total, chosen), total: chosen }),
    byItem: { score, total },
  };
}

/** What the table is marked out of. */
export function totalOf(table: Table): number {
  const items = itemsOf(table);
  if (table.marks === 'columns') return new Set(items.map(({ column }) => column)).size;
  return table.marks ?? items.length;
}
