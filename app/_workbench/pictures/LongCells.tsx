import { useRef } from 'react';
import { Cells } from './Cells';
import type { Part } from './drawing';
import { ONE_ROW, type Shape } from './shapes';
import { useInSight } from './useInSight';

/** Cells of which only those in sight are drawn. */
export default function LongCells(props: Part & { shape: Shape }) {
  const { columns, rows = ONE_ROW, width, height } = props.shape;
  const box = useRef<HTMLDivElement>(null);
  const inSight = {
    box,
    columns: useInSight(box, columns, width, true),
    rows: useInSight(box, rows, height, false),
  };
  return <Cells {...props} inSight={inSight} />;
}
