import { Eye, Gamepad2, Lightbulb, SquareTerminal } from 'lucide-react';
import { createElement, Suspense, useCallback, useMemo, useState, type ReactNode } from 'react';
import { secrecyByLine } from '@/machines/compile/outcome';
import type { Player } from '@/machines/player/player';
import { withoutDisplays } from '@/machines/trace/summary';
import { boardFor } from '../_boards/boards';
import { Button } from '../_ui/Button';
import { Dialog } from '../_ui/Dialog';
import { AnswerBox } from './AnswerBox';
import { Console } from './Console';
import { Panel } from './Panel';
import type { PlayerView } from './usePlayerView';
import styles from './Workbench.module.css';

interface Props {
  player: Player;
  view: PlayerView;
  title: string;
  game?: string;
  keys?: readonly string[];
  notes?: string[];
  caption?: ReactNode;
  isSupplied: boolean;
  offersReveal: boolean;
  onRestart: () => void;
  className?: string;
}

const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];
const BRIEF_LINES = 12;

/** The game as its player sees it: the board, the console and somewhere to answer. */
export function GamePanel(props: Props) {
  const { player, view, title, game, notes = [], keys = ALPHABET, isSupplied } = props;
  const { trace, moment, asking, reveal } = view;
  const { program } = trace;
  const Board = useMemo(() => boardFor(game, program), [game, program]);
  const hasSecrets = useMemo(() => secrecyByLine(program.tree).size > 0, [program]);
  const [wantsConsole, setWantsConsole] = useState(false);
  const [showsNotes, setShowsNotes] = useState(false);
  const answer = useCallback((text: string) => player.send({ type: 'answer', text }), [player]);
  const showsBoard = Board !== undefined && !wantsConsole;
  const swap = wantsConsole ? 'Show the board' : 'Show the whole console';

  const tools = (
    <>
      {notes.length > 0 && (
        <Button look="quiet" onClick={() => setShowsNotes(true)}>
          <Lightbulb aria-hidden /> Notes
        </Button>
      )}
      {hasSecrets && props.offersReveal && (
        <Button
          look="quiet"
          aria-pressed={reveal}
          onClick={() => player.send({ type: 'setReveal', reveal: !reveal })}
        >
          <Eye aria-hidden /> Reveal
        </Button>
      )}
      {Board && (
        <Button
          look="quiet"
          aria-label={swap}
          title={swap}
          onClick={() => setWantsConsole(!wantsConsole)}
        >
          {wantsConsole ? <Gamepad2 aria-hidden /> : <SquareTerminal aria-hidden />}
        </Button>
      )}
    </>
  );

  return (
    <Panel name="Game" heading={<h1>{title}</h1>} tools={tools} className={props.className}>
      {showsBoard && (
        <div className={styles.board}>
          {props.caption && <p className={styles.caption}>{props.caption}</p>}
          <Suspense>
            {createElement(Board, {
              moment,
              asking,
              keys,
              answer: isSupplied ? undefined : answer,
            })}
          </Suspense>
        </div>
      )}
      <Console
        isBrief={showsBoard}
        faultLine={moment.problem?.line}
        entries={
          showsBoard
            ? withoutDisplays(trace, moment.console, moment.next).slice(-BRIEF_LINES)
            : moment.console
        }
      />
      {!isSupplied && (
        <AnswerBox
          asking={asking}
          hasEnded={moment.status !== 'running' && moment.status !== 'waiting'}
          onAnswer={answer}
          onRestart={props.onRestart}
        />
      )}
      {showsNotes && (
        <Dialog title={`Notes on ${title}`} onClose={() => setShowsNotes(false)}>
          <ul className={styles.notes}>
            {notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </Dialog>
      )}
    </Panel>
  );
}
