import { Link2 } from 'lucide-react';
import { lazy, memo, Suspense, use, useLayoutEffect, useMemo, useRef } from 'react';
import { classes } from '@/app/_shared/ui/classes';
import { LINGER } from '@/machines/player/pacing';
import { picturesAt, type Frame, type Picture } from '@/machines/trace/pictures/pictures';
import { shortNames } from '@/machines/trace/pictures/shortNames';
import { isBulky, type Spot } from '@/machines/trace/view';
import { focusOf, momentOf, useBench, usePlayhead } from '../bench';
import { showPictures } from '../layout/inSight';
import { openQuestion } from '../move/useQuiz';
import { Panel } from '../Panel';
import { useFollow } from '../useFollow';
import { DrawingContext, hasChanged, looksSame } from './drawing';
import { fly } from './fly';
import styles from './Pictures.module.css';
import { showMarks } from './showMarks';
import { showOriginOfLine, showOriginOfSpot } from './showOrigin';
import { isWide, Value } from './Value';

const TextFile = lazy(() => import('./TextFile'));

const LONGEST_FLIGHT = 750;

const takesRow = (picture: Picture) => !picture.sameAs && isWide(picture);

const Variable = memo(
  function Variable(picture: Picture) {
    const { name, spot, value, sameAs, sharedWith, isConstant } = picture;
    const { onPress } = use(DrawingContext);
    const canPress = onPress && takesRow(picture);
    const Name = canPress ? 'button' : 'span';
    return (
      <li data-variable={name} className={classes(styles.member, takesRow(picture) && styles.wide)}>
        <span className={styles.label}>
          <Name
            {...(canPress && { type: 'button', onClick: () => onPress(name, spot) })}
            data-new={hasChanged(picture) || undefined}
            className={classes(styles.name, isConstant && styles.constant)}
          >
            {name}
          </Name>
          {isConstant && <span className="visually-hidden"> constant</span>}
          {sharedWith.length > 0 && (
            <span className={styles.link}>
              <Link2 aria-hidden /> <span className="visually-hidden">shared with </span>
              {sharedWith.join(', ')}
            </span>
          )}
        </span>
        <span className={styles.borrowed}>
          {!(sameAs && isBulky(value)) && <Value {...picture} isBorrowed={sameAs !== undefined} />}
          {sameAs && (
            <span className={styles.link}>
              <Link2 aria-hidden /> <span className="visually-hidden">same variable as </span>
              {sameAs}
            </span>
          )}
        </span>
      </li>
    );
  },
  (a, b) =>
    looksSame(a, b) && a.sameAs === b.sameAs && String(a.sharedWith) === String(b.sharedWith),
);

/** Boxes come before rows, so that a value has little way to travel. What is idle comes last. */
function rankOf(picture: Picture): number {
  const isRow = takesRow(picture) || (picture.isTiled && !picture.sameAs);
  return (
    3 * Number(picture.isConstant || picture.isIdle) + (isRow ? 2 - Number(picture.isPointedAt) : 0)
  );
}

function FramePicture({
  routine,
  callLine,
  pictures,
  hasHeading,
}: Frame & { hasHeading: boolean }) {
  return (
    <div className={classes(routine && styles.call, pictures.length === 0 && styles.empty)}>
      {hasHeading && (
        <h3 className={styles.heading}>
          {routine ?? 'Main program'} {routine && <small>from line {callLine}</small>}
        </h3>
      )}
      <ul className={styles.boxes}>
        {pictures
          .toSorted((a, b) => rankOf(a) - rankOf(b))
          .map((picture) => (
            <Variable key={picture.name} {...picture} />
          ))}
      </ul>
    </div>
  );
}

/** The variables as pictures, the innermost call on top. */
export function Pictures({ className }: { className?: string }) {
  const bench = useBench();
  const { player, shows } = bench;
  const { trace, moment, isStep, isInside, isRunning } = usePlayhead((playhead) => ({
    trace: playhead.trace,
    moment: momentOf(playhead),
    // A line of the account often ends on a step that stores nothing, and is about what came before.
    isStep:
      focusOf(playhead, bench) === 'step' &&
      !(playhead.isWalking && momentOf(playhead).ran?.changes.length === 0),
    isInside: playhead.stage > 0 || openQuestion(playhead) !== undefined,
    isRunning: playhead.goal !== undefined,
  }));
  const { frames, flights } = useMemo(
    () => picturesAt(trace, moment, isInside ? 'next' : isStep ? 'step' : 'move'),
    [trace, moment, isStep, isInside],
  );
  const { program } = trace;
  const canPress = shows('controls') && shows('explanation');
  const drawing = useMemo(
    () => ({
      notation: program.tree.notation,
      shortNames: shortNames(program.names),
      onPress: canPress
        ? (name: string, spot: Spot) => showOriginOfSpot(player, name, spot)
        : undefined,
    }),
    [program, player, canPress],
  );

  const box = useFollow(`${moment.position} ${isStep} ${isInside}`, isRunning, (element) => {
    if (isStep || !isRunning) showMarks(element);
  });
  const shownAt = useRef(moment.position);
  useLayoutEffect(() => {
    const { goal, delay, leftAt, stepping } = player.getSnapshot().context;
    const isOnward =
      moment.position > shownAt.current ||
      (leftAt !== undefined && !stepping && moment.position < shownAt.current - 1);
    shownAt.current = moment.position;
    if (box.current && stepping && !goal && !moment.request) showPictures(box.current);
    if (!box.current || flights.length === 0 || !isOnward) return undefined;
    return fly(
      box.current,
      flights,
      goal ? Math.min(delay * LINGER.ticks, LONGEST_FLIGHT) : LONGEST_FLIGHT,
    );
    // eslint-disable-next-line react-hooks/exhaustive-deps -- Only a move of the run sets values off.
  }, [moment.position]);

  const isEmpty = frames.every(({ pictures }) => pictures.length === 0);
  return (
    <Panel
      name="Variables"
      className={className}
      tools={
        canPress &&
        !isEmpty && <span className={styles.hint}>Press a value to see where it came from</span>
      }
    >
      <div
        ref={box}
        role="group"
        aria-label="Values"
        className={styles.pictures}
        tabIndex={canPress && !isEmpty ? undefined : 0}
      >
        <DrawingContext value={drawing}>
          {frames.map((frame) => (
            <FramePicture key={frame.depth} {...frame} hasHeading={frames.length > 1} />
          ))}
        </DrawingContext>
        {moment.files.map((file) => (
          <Suspense key={file.name}>
            <TextFile
              file={file}
              onPress={canPress ? (index) => showOriginOfLine(player, file.name, index) : undefined}
            />
          </Suspense>
        ))}
        {isEmpty && <p className={styles.hint}>This program has no variables.</p>}
      </div>
    </Panel>
  );
}
