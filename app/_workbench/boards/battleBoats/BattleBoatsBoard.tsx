import { Flag, Trophy } from 'lucide-react';
import type { Moment } from '@/machines/trace/moment';
import { classes } from '@/app/_shared/ui/classes';
import { textIn } from '@/machines/trace/view';
import type { BoardProps } from '../board';
import { useKeptFocus } from '../useKeptFocus';
import { asksFor, fieldIn, numberIn } from '../values';
import { seaOf, squaresWith, type Shot } from './battle';
import styles from './BattleBoats.module.css';
import { Harbour } from './Harbour';
import { Menu } from './Menu';
import { followsChoice, menuIn, refusalIn, replyIn } from './printed';
import { Waters } from './Waters';

interface HeadlineProps {
  moment: Moment;
  setUp: string | undefined;
  /** The computer's last, which a phone has no room to show under the grids. */
  shot: Shot | undefined;
}

function Headline({ moment, setUp, shot }: HeadlineProps) {
  const winner = textIn(moment.variable('Winner'));
  if (winner) {
    const isWon = winner === textIn(fieldIn(moment.variable('Human'), 'Name'));
    return (
      <p className={styles.headline} data-ending={isWon ? 'won' : 'lost'}>
        {isWon ? <Trophy aria-hidden /> : <Flag aria-hidden />}
        {isWon ? 'You win!' : 'The computer wins.'}
      </p>
    );
  }
  const refusal = refusalIn(moment);
  if (refusal) return <p className={classes(styles.headline, styles.refusal)}>{refusal}</p>;
  const turn =
    moment.variable('IsHumanTurn').text === 'FALSE' ? "The computer's turn" : 'Your turn';
  return (
    <p className={styles.headline}>
      {shot?.result && (
        <span aria-hidden className={styles.lastShot}>
          Computer: {shot.square}, {shot.result}.
        </span>
      )}
      {setUp ?? turn}
    </p>
  );
}

export default function BattleBoatsBoard({ moment, asking, answer }: BoardProps) {
  const focus = useKeptFocus();
  const winner = textIn(moment.variable('Winner'));
  const wantsChoice = asksFor(asking, 'Choice');
  const menuText = menuIn((asking ?? moment).console);
  const menu = <Menu menu={menuText} onChoose={wantsChoice ? answer : undefined} />;

  // The last game stays on show, above the menu, until the next choice is made.
  if (winner === undefined || (winner !== '' && followsChoice(moment))) {
    return (
      <div className={styles.board} {...focus}>
        <Harbour reply={replyIn(moment, menuText)} />
        {menu}
      </div>
    );
  }

  const own = seaOf(moment, 'Human');
  const boatCount = numberIn(moment.variable('BoatCount')) ?? 0;
  const isPlacing = squaresWith(own, 'boat', 'hit').length < boatCount;
  const isHiding = moment.scopes.some(({ routine }) => routine === 'HideBoats');
  const hiding = isHiding ? 'The computer hides its boats' : undefined;
  return (
    <div className={styles.board} {...focus}>
      <Headline
        moment={moment}
        shot={own.lastShot}
        setUp={isPlacing ? 'Place your boats' : hiding}
      />
      <Waters
        {...{ own, boatCount, isPlacing }}
        enemy={seaOf(moment, 'Computer')}
        controls={answer && { pick: asking && !wantsChoice ? answer : undefined }}
      />
      {answer && winner && <div className={styles.again}>{menu}</div>}
    </div>
  );
}
