import { ArrowLeft, ExternalLink, Presentation, Send, UsersRound } from 'lucide-react';
import { useState } from 'react';
import type { BuiltInScenario } from '@/content/scenarios/scenarioFile';
import { hasMarks, KINDS, kindsOf } from '@/machines/exercises/kinds';
import type { PreparedExercise } from '@/machines/exercises/prepare';
import { HARDER } from '@/machines/exercises/rows/settings';
import { addressReach } from '@/app/_shared/ui/addressReach';
import { Button, ButtonLink } from '@/app/_shared/ui/Button';
import styles from './Exercise.module.css';
import { HandIn } from './HandIn';
import { hasAnswers, type Desk } from '../session/desk';
import type { ExerciseSession } from '../session/useExerciseSession';

export interface OpenedExercise {
  prepared: PreparedExercise;
  builtIn?: BuiltInScenario;
  /** Set by a teacher, so the other kinds of exercise are not offered. */
  isAssigned: boolean;
  projector: boolean;
  projectorLink: string;
  /** Watch opens just before this step. */
  step?: number;
}

interface Props extends OpenedExercise {
  session: ExerciseSession;
  desk: Desk;
  isEmbedded: boolean;
  onNotMe: () => void;
}

export function ExerciseBar(props: Props) {
  const { prepared, session, builtIn, isAssigned, projector, projectorLink, isEmbedded } = props;
  const { scenario, kind, variant } = prepared.exercise;
  const [isHandingIn, setHandingIn] = useState(false);
  const [hasOthers] = useState(() => props.desk.contents.earlier.length > 0);
  // A projector shows the answers, so it is offered only where Watch would show them anyway.
  const offersProjector = projector || !isAssigned || !hasMarks(kind);
  const address = `${location.host}${process.env.BASE_PATH ?? ''}/s/${builtIn?.number}#${kind}${prepared.exercise.asksLines ? `&${HARDER}` : ''}`;

  return (
    <div className={styles.bar}>
      {builtIn && !isEmbedded && (
        <ButtonLink
          look="quiet"
          href="/scenarios/"
          aria-label="All scenarios"
          title="All scenarios"
        >
          <ArrowLeft aria-hidden />
        </ButtonLink>
      )}
      {!isAssigned && !isEmbedded ? (
        <nav aria-label="Exercise" className={styles.kinds}>
          {kindsOf(scenario).map((each) => (
            <a
              key={each}
              href={`#${each}${projector ? '&projector' : ''}`}
              aria-current={each === kind ? 'page' : undefined}
            >
              {KINDS[each].name}
            </a>
          ))}
        </nav>
      ) : (
        <b>
          {KINDS[kind].name}
          {variant && `, variant ${variant}`}
        </b>
      )}
      <p className={styles.aim}>{scenario.aim}</p>
      {!isAssigned && projector && (
        <span>
          <code className={styles.address}>{address}</code>
          {addressReach(location.hostname) === 'computer' && ' (works only on this computer)'}
        </span>
      )}
      {isEmbedded ? (
        <a className={styles.tool} href={location.href} target="_blank">
          <ExternalLink aria-hidden /> Open in a new tab
        </a>
      ) : (
        offersProjector && (
          <a className={styles.tool} href={projectorLink}>
            <Presentation aria-hidden /> {projector ? 'Leave projector mode' : 'Projector'}
          </a>
        )
      )}
      {hasMarks(kind) && !projector && (
        <Button
          look="quiet"
          aria-label="Not you?"
          title="Start as someone else"
          className={styles.notMe}
          disabled={!hasAnswers(session.progress) && !hasOthers}
          onClick={props.onNotMe}
        >
          <UsersRound aria-hidden /> <span>Not you?</span>
        </Button>
      )}
      {hasMarks(kind) && !projector && (
        <Button
          look={session.progress.isFinished ? 'primary' : 'plain'}
          onClick={() => setHandingIn(true)}
        >
          <Send aria-hidden /> Hand in
        </Button>
      )}
      {isHandingIn && (
        <HandIn
          exercise={prepared.exercise}
          progress={session.progress}
          desk={props.desk}
          onClose={() => setHandingIn(false)}
        />
      )}
    </div>
  );
}
