/** The `show` helper, with a case for only those kinds of value that this program prints. */
import { definitionsIn, isInexact, partsOf, type Kinds } from './kinds';

export interface Shown {
  outer: Kinds[];
  /** Whatever is inside the arrays and records among them. */
  inner: Kinds[];
}

const python = String.raw;

export function withInsides(outer: Kinds[], fieldOf: (key: string) => Kinds): Shown {
  const inner = new Set<Kinds>();
  const open = (kinds: Kinds) => {
    const fields = definitionsIn(kinds).flatMap((type) =>
      type.kind === 'record' ? type.fields : [],
    );
    for (const part of [...partsOf(kinds), ...fields.map(({ name }) => fieldOf(name.key))])
      inner.add(part);
  };
  outer.forEach(open);
  inner.forEach(open);
  return { outer, inner: [...inner] };
}

const defines = (kind: string) => (kinds: Kinds) =>
  definitionsIn(kinds).some((type) => type.kind === kind);

const CASES: [(kinds: Kinds) => unknown, string][] = [
  [
    ({ atoms }) => atoms.has('boolean'),
    python`
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"`,
  ],
  [
    ({ atoms }) => atoms.has('null'),
    python`
    if value is None:
        return "NULL"`,
  ],
  [
    isInexact,
    python`
    if isinstance(value, float):
        return format(Decimal(f"{value:.15g}"), "f")`,
  ],
  [
    defines('enumeration'),
    python`
    if isinstance(value, Enum):
        return value.value`,
  ],
  [
    ({ list }) => list,
    python`
    if isinstance(value, list):
        return "[" + ", ".join(written(item) for item in value) + "]"`,
  ],
  [
    ({ tuple }) => tuple,
    python`
    if isinstance(value, tuple):
        return "(" + ", ".join(written(item) for item in value) + ")"`,
  ],
  [
    defines('record'),
    python`
    if is_dataclass(value):
        fields = [f"{name}: {written(item)}" for name, item in vars(value).items()]
        return type(value).__name__ + "(" + ", ".join(fields) + ")"`,
  ],
];

const WRITTEN = python`


def written(item):
    """Inside an array or a record, text has quotes and an empty place is a ?."""
    if isinstance(item, str):
        item = item.replace("\\", "\\\\").replace('"', '\\"')
        return '"' + item.replace("\n", "\\n").replace("\t", "\\t") + '"'
    return "?" if item is None else show(item)`;

export function showHelper({ outer, inner }: Shown): string {
  const cases = CASES.filter(([applies]) => [...outer, ...inner].some(applies));
  const show = python`
def show(value):
    """The value as the pseudocode would print it."""${cases.map(([, code]) => code).join('')}
    return str(value)`;
  return show.includes('written(') ? show + WRITTEN : show;
}
