import { useSelector } from '@xstate/react';
import { Pencil } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import type { SnapshotFrom } from 'xstate';
import type { Draft } from '@/content/drafts';
import type { playerMachine } from '@/machines/player/player';
import type { Speed } from '@/machines/player/pacing';
import type { Run } from '@/machines/trace/run';
import { Button } from '@/app/_shared/ui/Button';
import { Notice } from '@/app/_shared/ui/Notice';
import { usePlayer } from '../usePlayer';
import { Workbench } from '../Workbench';
import { keepRun } from './keptRun';
import type { ShownRun } from './runs';
import { useBackButton } from './useBackButton';
import { useRunKey } from './useRunKey';
import styles from './Write.module.css';

export interface EndOfRun {
  run: Run;
  speed: Speed;
  faultLine?: number;
}

interface Props {
  name: string;
  draft: Draft;
  shownRun: ShownRun;
  isChart: boolean;
  keys: string[];
  speed: Speed | undefined;
  /** Where to go next, once the task is done. */
  onward?: ReactNode;
  /** In the course, once it is checked: what is wrong, if the task is not done. */
  task?: { finding?: string };
  onEdit: (end: EndOfRun) => void;
}

function statusOf(player: SnapshotFrom<typeof playerMachine>, { task, onward }: Props): string {
  const verdict = task && (onward ? 'The task is done.' : 'The task is not done yet.');
  if (player.context.leftAt !== undefined) return 'You are looking back at an earlier step.';
  if (player.matches('finished') && verdict)
    return onward ? `Your program has finished. ${verdict}` : `${verdict} ${task.finding ?? ''}`;
  if (player.matches('finished'))
    return 'Your program has finished. Go back through it, or edit it.';
  if (player.matches('faulted'))
    return 'A problem stopped your program. Edit takes you to its line.';
  return `Your program is running. ${verdict ?? 'Play it, or step through it.'}`;
}

/** Tells the student what the checks changed in the program to get the replay this far. */
function assumptionsOf({ trace, replay }: ShownRun): string {
  const primed = (replay?.example.primers ?? []).map(
    ({ name, line }) => ` To get past line ${line}, ${name} starts at 0 here.`,
  );
  const skips = trace.program.errors.length > 0 ? ' Lines that cannot run are passed over.' : '';
  const calls = replay?.example.callsAt
    ? ' I added PlaytraceCheck lines at the end, to call your routines.'
    : '';
  return primed.join('') + skips + calls;
}

/** A draft on the workbench. */
export function Running(props: Props) {
  const { name, draft, shownRun, keys, speed, onward, onEdit } = props;
  const { replay } = shownRun;
  const player = usePlayer({ speed, ...shownRun, reveal: replay !== undefined });
  const status = useSelector(player, (snapshot) => statusOf(snapshot, props));
  useEffect(() => (replay ? undefined : keepRun(player)), [player, replay]);
  const assumptions = assumptionsOf(shownRun);

  const edit = useBackButton(() => {
    const { trace, speed, position } = player.getSnapshot().context;
    onEdit({
      run: trace.run,
      speed,
      faultLine: position === trace.length ? trace.problem?.span.line : undefined,
    });
  });
  useRunKey(edit);

  useEffect(() => {
    scrollTo(0, 0);
    // On a touch device, focusing the answer box would cover the program with the keyboard.
    const wantsAnswer = !replay && !matchMedia('(pointer: coarse)').matches;
    const first = wantsAnswer ? '[data-answer]' : '[data-edit]';
    document.querySelector<HTMLElement>(first)?.focus({ preventScroll: true });
  }, [replay]);

  const editButton = (
    <Button
      data-edit
      look={onward ? 'plain' : 'primary'}
      title="Ctrl+Enter"
      aria-keyshortcuts="Control+Enter"
      onClick={edit}
    >
      <Pencil aria-hidden /> Edit
    </Button>
  );
  return (
    <Workbench
      player={player}
      title={name}
      game={replay?.example.program ? undefined : draft.board}
      keys={keys}
      isChart={props.isChart}
      isReplay={replay !== undefined}
      code={draft.hidesPython ? 'off' : draft.codeLanguage}
      supplied={assumptions !== ''}
      banner={
        <Notice
          tone={replay ? 'warning' : 'info'}
          actions={
            <div className={styles.onward}>
              {editButton}
              {onward}
            </div>
          }
        >
          {replay ? replay.message + assumptions : <span className={styles.status}>{status}</span>}
        </Notice>
      }
    />
  );
}
