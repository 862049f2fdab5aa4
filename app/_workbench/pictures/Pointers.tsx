import type { CSSProperties } from 'react';
import { classes } from '@/app/_shared/ui/classes';
import type { PointerView } from '@/machines/trace/pictures/pointers';
import styles from './Cells.module.css';
import type { Axis } from './shapes';

export const isLost = ({ text }: PointerView): boolean => text === 'NOT_FOUND';

/** The cell that a pointer is drawn at, counted from 0. Past either end it is just outside. */
export const offsetOf = (pointer: PointerView, { low, length }: Axis): number =>
  isLost(pointer) ? length : Math.min(Math.max(pointer.index - low, -0.5), length);

interface Props {
  pointers: PointerView[];
  axis: Axis;
  /** They point at a grid's rows, from the side. */
  isBeside?: boolean;
}

/** Each has a lane of its own, and slides along it. */
export function Pointers({ pointers, axis, isBeside }: Props) {
  return pointers.map((pointer, lane) => {
    const { label, text, trail } = pointer;
    const at = offsetOf(pointer, axis);
    const isOff = at < 0 || at === axis.length;
    const place = (offset: number) => ({ '--at': offset, '--lane': lane }) as CSSProperties;
    const isShown = (index: number) => index >= axis.low && index < axis.low + axis.length;
    return (
      <div key={label} className={isBeside ? styles.sideLane : styles.lane}>
        {[...new Set(isBeside || at < 0 ? [] : trail.filter(isShown))].map((index) => (
          <i key={index} data-trail={index} style={place(index - axis.low)} />
        ))}
        <span
          data-pointer={label}
          data-index={text}
          className={classes(
            at >= 9 && !isOff && trail.length === 0 && styles.flipped,
            at < 0 && !isBeside && styles.before,
          )}
          style={place(at)}
        >
          <b>
            {label}
            {isOff && !isLost(pointer) ? (
              ` = ${text}`
            ) : (
              <span className="visually-hidden"> points at {text}</span>
            )}
          </b>
        </span>
      </div>
    );
  });
}
