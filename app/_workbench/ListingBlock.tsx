import { memo, type CSSProperties } from 'react';
import { classes } from '../_ui/classes';
import styles from './Listing.module.css';
import { ListingLine, type LineProps } from './ListingLine';

export const BLOCK_LINES = 8;

interface Props {
  lines: LineProps[];
  /** Lets the browser pass over the block while it is out of sight. */
  mayRest: boolean;
}

const isSameLine = (a: LineProps, b: LineProps | undefined) =>
  (Object.keys(a) as (keyof LineProps)[]).every((key) => a[key] === b?.[key]);

const looksSame = (a: Props, b: Props) =>
  a.mayRest === b.mayRest &&
  a.lines.length === b.lines.length &&
  a.lines.every((line, at) => isSameLine(line, b.lines[at]));

/** A few lines in a row, so that a step costs no more in a long program than in a short one. */
export const ListingBlock = memo(function ListingBlock({ lines, mayRest }: Props) {
  return (
    <div
      className={classes(styles.block, mayRest && styles.resting)}
      style={{ '--lines': lines.length } as CSSProperties}
    >
      {lines.map((line) => (
        <ListingLine key={line.line} {...line} />
      ))}
    </div>
  );
}, looksSame);
