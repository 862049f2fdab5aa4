import { ChevronDown, ChevronRight } from 'lucide-react';
import { memo, type CSSProperties } from 'react';
import type { HandoutStep } from '@/machines/language/tree/syntax';
import type { Piece } from '@/machines/trace/workedLine';
import { classes } from '@/app/_shared/ui/classes';
import { Code } from './Code';
import styles from './Listing.module.css';
import { Marker, type Mark } from './Marker';
import { Pieces } from './Working';

export interface LineProps {
  line: number;
  text: string;
  /** The handout step that this line opens. */
  opens?: HandoutStep;
  isByHand?: boolean;
  isInActiveBand?: boolean;
  isNext?: boolean;
  hasJustRun?: boolean;
  /** The account of the move tells of it. */
  isTold?: boolean;
  isLit?: boolean;
  isOnPath?: boolean;
  hasFault?: boolean;
  isSelected?: boolean;
  /** What a press on the line's number does. */
  button?: 'breakpoint' | 'pick';
  isPressed?: boolean;
  isTabStop?: boolean;
  /** Set on the first line of a routine. */
  routine?: string;
  isFolded?: boolean;
  /** How its condition came out, with commas between if both ways. */
  outcomes?: string;
  turn?: string;
  working?: Piece[];
  inPlace?: Piece[];
  /** Its part in the arrow of a jump. */
  jump?: 'past' | `${'from' | 'to'} ${'top' | 'foot'}`;
  fault?: string;
}

function markOf({ hasFault, isNext, hasJustRun, isTold, isOnPath }: LineProps): Mark | undefined {
  if (hasFault) return 'fault';
  if (isNext) return 'next';
  if (hasJustRun) return 'ran';
  if (isTold) return 'told';
  return isOnPath ? 'path' : undefined;
}

/** Kept apart, so that a line is not coloured again each time its mark changes. */
const Words = memo(function Words({ text, opens, isFolded, isByHand }: Omit<LineProps, 'line'>) {
  const code = text.replaceAll('\t', '    ');
  return (
    <code>
      {opens ? (
        <>
          <b>
            {opens.word} {opens.number}
          </b>{' '}
          {opens.title}
        </>
      ) : isByHand ? (
        <>
          <i>{code.trim()}</i> <small className={styles.byHand}>by hand</small>
        </>
      ) : (
        <Code text={code.trim()} />
      )}
      {isFolded && <span className={styles.more}> …</span>}
    </code>
  );
});

/** Its buttons are heard by the listing, so that a line is redrawn only when its look changes. */
export const ListingLine = memo(function ListingLine(props: LineProps) {
  const { line, text, opens, button, routine, isFolded } = props;
  const isBlank = text.trim() === '';
  const indent = Math.max(text.replaceAll('\t', '    ').search(/\S/), 0);
  const Chevron = isFolded ? ChevronRight : ChevronDown;

  return (
    <div
      role="listitem"
      data-line={line}
      data-ran={props.hasJustRun || undefined}
      data-told={props.isTold || undefined}
      data-lit={props.isLit || undefined}
      data-path={props.isOnPath || undefined}
      aria-current={props.isNext ? 'step' : undefined}
      className={classes(
        styles.line,
        opens && styles.band,
        props.jump && styles.jumps,
        isBlank && styles.blank,
        props.isInActiveBand && styles.inActiveBand,
        props.hasFault && styles.fault,
        props.isSelected && styles.selected,
        button === 'pick' && styles.pickable,
      )}
    >
      {button ? (
        <button
          type="button"
          data-does={button}
          className={styles.number}
          aria-label={`${button === 'pick' ? 'Choose' : 'Breakpoint on'} line ${line}`}
          aria-pressed={props.isPressed ?? false}
          tabIndex={props.isTabStop ? 0 : -1}
        >
          {line}
        </button>
      ) : (
        <span className={styles.number}>{!isBlank && line}</span>
      )}
      <Marker mark={markOf(props)} />
      {props.jump && <span aria-hidden data-jump={props.jump} className={styles.jump} />}
      <div className={styles.code} style={{ '--indent': indent } as CSSProperties}>
        {props.inPlace ? (
          <code>
            <Pieces pieces={props.inPlace} />
          </code>
        ) : (
          <Words {...{ text, opens, isFolded }} isByHand={props.isByHand} />
        )}
        {props.outcomes?.split(',').map((outcome) => (
          <span key={outcome} data-outcome={/^true/i.test(outcome)} className={styles.note}>
            {outcome}
          </span>
        ))}
        {props.turn && (
          <span data-turn className={styles.note}>
            {props.turn}
          </span>
        )}
        {props.working && (
          <code data-working className={styles.working}>
            <Pieces pieces={props.working} />
          </code>
        )}
        {props.fault && <p className={styles.message}>{props.fault}</p>}
      </div>
      {routine && (
        <button
          type="button"
          data-does="fold"
          className={styles.fold}
          aria-label={`Lines of ${routine}`}
          aria-expanded={!isFolded}
          tabIndex={-1}
        >
          <Chevron aria-hidden />
        </button>
      )}
    </div>
  );
});
