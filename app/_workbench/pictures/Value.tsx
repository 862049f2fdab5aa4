import { Lock } from 'lucide-react';
import { lazy, memo, Suspense, use, useMemo, useState } from 'react';
import { Button } from '@/app/_shared/ui/Button';
import { classes } from '@/app/_shared/ui/classes';
import { printValue, shorten } from '@/machines/compile/values/print';
import { spelledIn } from '@/machines/language/notations';
import { isBulky, UNSET, type ValueView } from '@/machines/trace/view';
import { Cells } from './Cells';
import {
  DrawingContext,
  hasChanged,
  keyOf,
  looksSame,
  partWithin,
  usageOf,
  type Part,
} from './drawing';
import styles from './Pictures.module.css';
import { FEW, shapeOf } from './shapes';

const LongCells = lazy(() => import('./LongCells'));

/** A longer text is a row of tiles, of which only those in sight are drawn. */
const LONGEST_BOXED = 2000;
const ITEMS_AT_ONCE = 20;

function Box(part: Part & { isBorrowed?: boolean }) {
  const { name, spot, value, before, touches } = part;
  const { notation, onPress } = use(DrawingContext);
  const isWhole = value.kind === 'text' && !value.isPartlyHidden && !spot.variable.isChar;
  const text = spelledIn(notation, isWhole ? printValue(value.value) : value.text);
  const isChanged = hasChanged(part);
  const hasOld =
    isChanged && !isBulky(before) && before.kind !== 'unset' && before.text !== value.text;
  const old = hasOld ? spelledIn(notation, shorten(before.text, 16)) : undefined;
  const canPress = onPress && value.kind !== 'unset';
  const Tag = canPress ? 'button' : 'span';
  return (
    <span className={styles.boxed}>
      <Tag
        {...(canPress && { type: 'button', onClick: () => onPress(name, spot) })}
        data-spot={part.isBorrowed ? undefined : keyOf(spot)}
        data-use={usageOf(touches)}
        data-changed={isChanged || undefined}
        data-old={old}
        className={classes(
          styles.box,
          styles[value.kind],
          spot.variable.isSearchResult && styles.searching,
        )}
      >
        <span className="visually-hidden">{name} is </span>
        {value.kind === 'hidden' && <Lock aria-hidden />}
        <span data-value className={value.kind === 'unset' ? 'visually-hidden' : undefined}>
          {value.kind === 'unset' ? 'no value yet' : text}
        </span>
      </Tag>
      {old && (
        <s>
          <span className="visually-hidden">was </span>
          {old}
        </s>
      )}
    </span>
  );
}

function Member({ label, ...part }: Part & { label: string }) {
  return (
    <div className={styles.member}>
      <span className={styles.name}>{label}</span>
      <Value {...part} />
    </div>
  );
}

function Fields(part: Part<'record'>) {
  const fieldIn = (name: string) => (value: ValueView) =>
    value.kind === 'record' ? value.field(name) : UNSET;
  const names = part.value.names.toSorted(
    (a, b) => Number(isBulky(part.value.field(a))) - Number(isBulky(part.value.field(b))),
  );
  const [small, large] = [false, true].map((isLarge) =>
    names
      .filter((name) => isBulky(part.value.field(name)) === isLarge)
      .map((name) => (
        <Member
          key={name}
          label={`${part.spot.path.length === 0 ? part.name : ''}.${name}`}
          {...partWithin(part, name, fieldIn(name))}
        />
      )),
  );
  return (
    <div data-spot={keyOf(part.spot)} className={styles.record}>
      <div className={styles.boxes}>{small}</div>
      <div className={styles.boxes}>{large}</div>
    </div>
  );
}

/** An array whose items are too large for cells, a page at a time. It turns to the item in use. */
function Items(part: Part<'array'>) {
  const { low, length } = part.value;
  const depth = part.spot.path.length;
  const inUse = part.touches.find(({ path }) => path.length > depth)?.path[depth];
  const pageOf = (index: unknown) => Math.floor((Number(index) - low) / ITEMS_AT_ONCE);
  const [seen, setSeen] = useState({ inUse, page: pageOf(inUse ?? low) });
  if (inUse !== undefined && inUse !== seen.inUse) setSeen({ inUse, page: pageOf(inUse) });
  const page = Math.min(seen.page, pageOf(low + length - 1));
  const first = low + page * ITEMS_AT_ONCE;
  const indexes = Array.from(
    { length: Math.min(ITEMS_AT_ONCE, low + length - first) },
    (_, at) => first + at,
  );
  const turn = (by: number, words: string) => {
    const isThere = page + by >= 0 && page + by <= pageOf(low + length - 1);
    return (
      <Button
        data-repeats
        aria-disabled={!isThere}
        onClick={() => isThere && setSeen({ ...seen, page: page + by })}
      >
        {words}
      </Button>
    );
  };

  return (
    <div data-spot={keyOf(part.spot)} className={classes(styles.record, styles.boxes)}>
      {indexes.map((index) => {
        const pointing = part.pointers.filter(
          (each) => each.holder.path.length === depth && each.index === index,
        );
        const label = [`[${index}]`, ...pointing.map((each) => `◀ ${each.label}`)].join(' ');
        const item = partWithin(part, index, (value) =>
          value.kind === 'array' ? value.cell(index) : UNSET,
        );
        return <Member key={index} label={label} {...item} />;
      })}
      {length > ITEMS_AT_ONCE && (
        <p className={styles.pages}>
          {turn(-1, 'Earlier')} {first} to {indexes.at(-1)} of {length} {turn(1, 'Later')}
        </p>
      )}
    </div>
  );
}

/** Whether a value is drawn as a row or more, and so needs the panel's whole width. */
export function isWide({ value, isTiled, pointers }: Part): boolean {
  if (value.kind === 'text')
    return (
      value.value !== '' && (isTiled || pointers.length > 0 || value.value.length > LONGEST_BOXED)
    );
  return value.kind === 'record' || (value.kind === 'array' && value.length > 0);
}

export const Value = memo(function Value(part: Part & { isBorrowed?: boolean }) {
  const { value } = part;
  const { notation, shortNames } = use(DrawingContext);
  const shape = useMemo(() => shapeOf(value, notation, shortNames), [value, notation, shortNames]);
  if (part.isBorrowed || !isWide(part)) return <Box {...part} />;
  if (value.kind === 'record') return <Fields {...part} value={value} />;
  if (shape && Math.max(shape.columns.length, shape.rows?.length ?? 0) <= FEW)
    return <Cells {...part} shape={shape} />;
  if (shape) {
    return (
      <Suspense>
        <LongCells {...part} shape={shape} />
      </Suspense>
    );
  }
  return value.kind === 'array' && <Items {...part} value={value} />;
}, looksSame);
