/** The stored form of what one SAVE statement saved. */
import * as z from 'zod/mini';
import {
  arrayOf,
  cellsOf,
  conceal,
  recordOf,
  tupleOf,
  type Cell,
  type Value,
} from '../compile/values/values';
import { checksum } from './checksum';

type Stored =
  | null
  | number
  | string
  | boolean
  | { type: string; member: string; index: number }
  | { low: number; cells: Stored[]; isTuple?: boolean }
  | { type: string; names: string[]; fields: Stored[] }
  | { secret: Stored; visible?: boolean[] };

const stored: z.ZodMiniType<Stored> = z.lazy(() =>
  z.union([
    z.null(),
    z.number(),
    z.string(),
    z.boolean(),
    z.object({ type: z.string(), member: z.string(), index: z.int() }),
    z.object({ low: z.int(), cells: z.array(stored), isTuple: z.optional(z.boolean()) }),
    z.object({ type: z.string(), names: z.array(z.string()), fields: z.array(stored) }),
    z.object({ secret: stored, visible: z.optional(z.array(z.boolean())) }),
  ]),
);

const saveSchema = z.object({
  version: z.literal(1),
  values: z.array(z.unknown()),
  check: z.string(),
});

function toStored(cell: Cell): Stored {
  if (typeof cell !== 'object') return cell ?? null;
  switch (cell.kind) {
    case 'member':
      return { type: cell.type, member: cell.name, index: cell.index };
    case 'array':
      return { low: cell.low, cells: cellsOf(cell).map(toStored), isTuple: cell.isTuple };
    case 'record':
      return { type: cell.type, names: [...cell.names], fields: cell.fields.map(toStored) };
    case 'secret':
      return { secret: toStored(cell.value), visible: cell.visible?.slice() };
  }
}

function fromStored(item: Stored): Cell {
  if (item === null || typeof item !== 'object') return item ?? undefined;
  if ('member' in item) {
    return { kind: 'member', type: item.type, name: item.member, index: item.index };
  }
  if ('names' in item) return recordOf(item.type, item.names, item.fields.map(fromStored));
  if ('cells' in item) {
    const cells = item.cells.map(fromStored);
    return item.isTuple ? tupleOf(cells) : arrayOf(cells, item.low);
  }
  const value = fromStored(item.secret);
  return value === undefined ? value : { ...conceal(value), visible: item.visible };
}

export function writeSave(saved: readonly Value[]): string {
  const values = saved.map(toStored);
  return JSON.stringify({ version: 1, values, check: checksum(JSON.stringify(values)) });
}

/** Nothing, if the text is damaged or from a later version. */
export function readSave(text: string): Value[] | undefined {
  try {
    const { values, check } = saveSchema.parse(JSON.parse(text));
    if (check !== checksum(JSON.stringify(values))) return undefined;
    const cells = values.map((value) => fromStored(stored.parse(value)));
    return cells.every((cell) => cell !== undefined) ? cells : undefined;
  } catch {
    return undefined;
  }
}
