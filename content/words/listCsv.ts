import type { Subject } from '@/machines/trace/words';
import { writeCsv } from '../formats/csv';

export function listCsv(subjects: Subject[]): string {
  // Lower down, an empty subject cell would read as "the same as above".
  const inOrder = subjects.toSorted((a, b) => Number(a.name !== '') - Number(b.name !== ''));
  const rows = inOrder.flatMap(({ name, words }) => words.map((word) => [name, word]));
  return writeCsv([['Subject', 'Word'], ...rows]);
}
