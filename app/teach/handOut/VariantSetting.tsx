import { mark, type PreparedExercise } from '@/machines/exercises/prepare';
import { cellsIn } from '@/machines/exercises/variants/cells';
import { MOST_VARIANTS } from '@/machines/exercises/variants/variants';
import { Notice } from '@/app/_shared/ui/Notice';
import parts from '@/app/_shared/ui/parts.module.css';

interface Props {
  count: number;
  variants: PreparedExercise[];
  isSearching: boolean;
  onChange: (count: number) => void;
}

function Outcome({ count, variants, isSearching }: Omit<Props, 'onChange'>) {
  if (isSearching) {
    return (
      <Notice>
        Finding variant {variants.length + 1} of {count}…
      </Notice>
    );
  }
  if (variants.length === 1) {
    return (
      <Notice tone="warning">
        No variants were found: nothing else that was tried takes the same path, with its marks on
        the same lines, and gives different answers. Everyone gets the same exercise.
      </Notice>
    );
  }
  const [first = [], ...others] = variants.map((prepared) => mark(prepared, []).items);
  const differing = first.filter(({ expected }, at) =>
    others.some((items) => items[at]?.expected !== expected),
  );
  const programs = variants.map(({ trace }) => trace.program);
  const names = new Set(
    programs[0] && programs.some(({ source }) => source !== programs[0]?.source)
      ? cellsIn(programs[0].tree).flatMap(({ name, isSingle }) => (isSingle ? [] : name))
      : [],
  );
  return (
    <Notice tone={variants.length < count ? 'warning' : 'good'}>
      {variants.length < count
        ? `Only ${variants.length} variants were found that take the same path, not ${count}. Hand them out in rotation.`
        : `${count} variants, each with its own key.`}{' '}
      They differ in {differing.length} of the {first.length} answers.
      {names.size > 0 &&
        ` Each has its own values in ${[...names].join(' and ')}; a CONSTANT would stay as it is.`}
    </Notice>
  );
}

export function VariantSetting({ onChange, ...found }: Props) {
  return (
    <>
      <label className={parts.field}>
        <span>Variants, so that neighbours cannot copy</span>
        <select value={found.count} onChange={({ target }) => onChange(Number(target.value))}>
          {Array.from({ length: MOST_VARIANTS }, (_, at) => (
            <option key={at} value={at + 1}>
              {at === 0 ? 'None: the same for everyone' : `${at + 1} variants`}
            </option>
          ))}
        </select>
      </label>
      {found.count > 1 && found.variants.length > 0 && <Outcome {...found} />}
    </>
  );
}
