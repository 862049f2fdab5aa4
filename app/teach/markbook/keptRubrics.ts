/** The last rubric that the teacher saved for each activity. A new column starts from it. */
import * as v from 'valibot';
import { asJson, storedItem } from '@/app/_shared/storage/storedItem';
import type { VersionedFormat } from '@/content/formats/versioned';
import { criterionSchema, type Column, type Criterion } from './book';
import { rubricOf } from './rubric';

export const rubricFormat: VersionedFormat<Criterion[]> = {
  noun: 'rubric',
  version: 1,
  read: (data) => v.parse(v.array(criterionSchema), data),
};

const keptFor = ({ activity, key }: Column) =>
  storedItem('rubric', asJson(rubricFormat), { id: activity ?? key });

export const keepRubric = (column: Column, rubric: Criterion[]): void =>
  void keptFor(column).write(rubric);

export function withKeptRubric(column: Column): Column {
  const briefs = new Map(rubricOf(column).map(({ id, brief }) => [id, brief]));
  // The assignment may have been reworded since.
  const rubric = keptFor(column)
    .read()
    ?.map((each) => ({ ...each, brief: briefs.get(each.id) ?? each.brief }));
  return rubric ? { ...column, rubric } : column;
}
