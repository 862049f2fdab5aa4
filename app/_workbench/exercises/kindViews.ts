import type { Kind } from '@/machines/exercises/kinds';
import { bug } from './bug/view';
import { gap } from './gap/view';
import type { KindView } from './kindView';
import { order } from './order/view';
import { predict } from './predict/view';
import { rows } from './rows/view';
import { table } from './table/view';
import { watch } from './watch/view';

const VIEWS: { [K in Kind]: KindView<K> } = { bug, rows, watch, predict, table, order, gap };

export const viewOf = <K extends Kind>(kind: K): KindView<K> => VIEWS[kind];
