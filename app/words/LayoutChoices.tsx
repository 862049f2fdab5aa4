import {
  Choice,
  columnOptions,
  TableChoices,
  TopRowChoices,
  type Option,
} from '@/app/_shared/tables/TableChoices';
import { SEPARATORS, type Separator } from '@/content/words/reader/separators';
import type { Source } from '@/content/words/reader/source';
import type { Choices, Understanding } from '@/content/words/reader/understand';

interface Props {
  source: Source;
  view: Understanding['view'];
  choices: Choices;
  onChange: (choices: Choices) => void;
}

export function LayoutChoices({ source, view, choices, onChange }: Props) {
  return (
    <TableChoices>
      {source.kind === 'text' && (
        <Choice
          label="Split lines at"
          value={choices.separator ?? source.separator}
          options={Object.entries(SEPARATORS) as Option<Separator>[]}
          onPick={(separator) => onChange({ separator })}
        />
      )}
      {source.kind === 'workbook' && source.sheets.length > 1 && (
        <Choice
          label="Sheet (pick one to choose its columns)"
          value={choices.sheet ?? 'all'}
          options={[
            ['all', 'Every sheet'],
            ...source.sheets.map(({ name }, index): Option<number> => [index, name]),
          ]}
          onPick={(value) => onChange(value === 'all' ? {} : { sheet: value })}
        />
      )}
      {view && !view.table.isExact && (
        <ColumnChoices {...view} choices={choices} onChange={onChange} />
      )}
    </TableChoices>
  );
}

function ColumnChoices({
  table,
  layout,
  choices,
  onChange,
}: NonNullable<Props['view']> & Pick<Props, 'choices' | 'onChange'>) {
  const { skip, header, words, subjects } = layout;
  const columns = columnOptions(table.rows, skip);
  const pickWords = (column: typeof words) =>
    onChange({
      ...choices,
      words: column,
      subjects: column === subjects ? undefined : choices.subjects,
    });
  const pickSubjects = (column: typeof subjects) =>
    onChange({ ...choices, subjects: column, words: column === words ? undefined : choices.words });

  return (
    <>
      {columns.length > 1 && (
        <>
          <Choice
            label="Words are in"
            value={words}
            options={[
              ...columns,
              ['all', subjects === 'none' ? 'Every column' : 'Every other column'],
            ]}
            onPick={pickWords}
          />
          <Choice
            label="Subjects are in"
            value={subjects}
            options={[['none', words === 'all' && header ? 'The header' : 'No column'], ...columns]}
            onPick={pickSubjects}
          />
        </>
      )}
      <TopRowChoices {...layout} onChange={(change) => onChange({ ...choices, ...change })} />
    </>
  );
}
