'use client';

import { useSelector } from '@xstate/react';
import { lazy, Suspense, useMemo, useState, type ReactNode } from 'react';
import { usePreference } from '@/app/_shared/storage/preferences';
import { classes } from '@/app/_shared/ui/classes';
import { useMedia } from '@/app/_shared/ui/useMedia';
import type { Player } from '@/machines/player/player';
import { BenchContext, type Bench, type Concealable } from './bench';
import { boardFor } from './boards/boards';
import { Controls } from './controls/Controls';
import { Refused } from './controls/Refused';
import { useRestart, type PageRestart } from './controls/useRestart';
import { useShortcuts } from './controls/useShortcuts';
import { Announcer } from './game/Announcer';
import { BareConsole, GamePanel } from './game/GamePanel';
import { noteBannerHeight, useReturnToBoard } from './layout/inSight';
import { Split, type Layout } from './layout/Split';
import { ShownLanguage } from './listing/Code';
import { RunListing } from './listing/RunListing';
import { MovePanel, MoveTools } from './move/MovePanel';
import { MoveStrip } from './move/MoveStrip';
import { StepCard } from './move/StepCard';
import { Told } from './move/told';
import { openQuestion, useQuizPauses } from './move/useQuiz';
import { Panel } from './Panel';
import { Pictures } from './pictures/Pictures';
import { SaveScenarioButton } from './scenarios/SaveScenarioButton';
import { THIS_MOVE, Views } from './views/Views';
import styles from './Workbench.module.css';

const RunChart = lazy(() => import('./views/chart/RunChart'));

interface Props {
  player: Player;
  title: string;
  /** The id of the game whose board to use. */
  game?: string;
  keys?: readonly string[];
  notes?: string[];
  /** A line above the board. */
  caption?: ReactNode;
  /** Shows the program as a flowchart in place of its lines. */
  isChart?: boolean;
  /** Beside the pseudocode's heading. */
  tools?: ReactNode;
  /** The same, behind More. */
  moreTools?: ReactNode;
  /** Across the top. */
  banner?: ReactNode;
  /** An exercise's own panel, above the variables. */
  task?: ReactNode;
  /** Keeps the variables beside a question, or gives a table, whole or in rows, the full height. A bug is looked for in the pseudocode. */
  arrangement?: 'question' | 'table' | 'rows' | 'bug';
  conceal?: readonly Concealable[];
  /** The inputs are given, so there is nothing to answer. */
  supplied?: boolean;
  /** It opens at a step that is to be explained. */
  isReplay?: boolean;
  /** The program is the one that the board was made for, so a console would only repeat the board. */
  boardAlone?: boolean;
  /** Fixes the Code view's language, or is `off` to leave that view out. */
  code?: string;
  projector?: boolean;
  onPickLine?: (line: number) => void;
  pickedLine?: number;
  /** Left out, Restart begins a new run of the same program, or rewinds a supplied one. */
  onRestart?: PageRestart;
  /** How to make a first move. */
  firstMove?: string;
  /** Shown under the board when a game or round is over. */
  afterGame?: ReactNode;
}

/** A game beside its pseudocode, its pictures and the controls. It does not draw again for a step. */
export function Workbench(props: Props) {
  const { player, title, game, arrangement, supplied = false, projector = false } = props;
  const concealed = props.conceal?.join() ?? '';
  const bench = useMemo(
    (): Bench => ({
      player,
      isSupplied: supplied,
      isLive: !supplied && !props.isReplay && !concealed.includes('views'),
      returnLabel: game && !supplied ? 'Back to the game' : 'Back to my place',
      shows: (part) => !concealed.includes(part),
    }),
    [player, game, supplied, props.isReplay, concealed],
  );
  const { shows } = bench;
  const program = useSelector(player, ({ context }) => context.trace.program);
  const { language } = program.tree.notation;
  const board = useMemo(() => boardFor(game, program), [game, program]);
  const { restart, undo } = useRestart(player, supplied, props.onRestart);
  useShortcuts(player, shows('controls'));
  useQuizPauses(player);
  useReturnToBoard(bench);

  const showsAll = usePreference('showsAllControls') ?? false;
  const [selectedLine, setSelectedLine] = useState<number>();
  const [chosenView, setChosenView] = useState(THIS_MOVE);
  const [isWide, setWide] = useState(false);
  // The other views could give a quiz's answer away, and have no room for a value's origin.
  const needsMoveView = useSelector(player, ({ context }) =>
    Boolean(context.origin ?? openQuestion(context)),
  );
  const openView = needsMoveView ? THIS_MOVE : chosenView;
  const isRoomy = shows('views') && openView !== THIS_MOVE;
  // With nothing to draw and nothing to answer, a whole panel would stand empty.
  const isBare = supplied && !board.Board && board.missing.length === 0;
  const isTable = arrangement === 'table' || arrangement === 'rows';
  // A console needs little room, so the account goes under it and the pictures have a column.
  const isTextOnly = !isBare && !board.Board && shows('views');
  const narrowest = isBare ? 46 : projector && !shows('views') ? 66 : 60;
  const isFitted = useMedia(`(width >= ${narrowest}rem) and (height >= 32rem)`, true);

  function layout(): Layout {
    if (props.isChart && !isTable && !isBare && !isRoomy && !board.isLarge) return 'chart';
    if (isTextOnly) return isRoomy ? (isWide ? 'consoleWide' : 'consoleRoomy') : 'console';
    if (isBare) return isTable ? 'bareTable' : 'bare';
    if (isRoomy) return isWide ? 'wide' : 'roomy';
    if (isTable) return 'table';
    if (projector) return arrangement === 'question' ? 'projectedQuestion' : 'projector';
    return board.isLarge && !props.task ? 'largeBoard' : 'usual';
  }

  const gamePanel = (
    <GamePanel
      {...{ title, board, showsAll }}
      keys={props.keys}
      notes={props.notes}
      caption={props.caption}
      boardAlone={props.boardAlone}
      afterGame={props.afterGame}
      onRestart={restart}
      className={styles.game}
    />
  );
  const code = (
    <Panel
      name={props.isChart ? 'Flowchart' : (language ?? 'Pseudocode')}
      className={styles.code}
      tools={
        <>
          {props.tools}
          {showsAll && props.moreTools}
          {showsAll && !supplied && !program.byHand && (
            <SaveScenarioButton player={player} game={game} />
          )}
        </>
      }
    >
      {props.isChart ? (
        <Suspense>
          <RunChart
            selectedLine={props.pickedLine ?? selectedLine}
            onSelectLine={setSelectedLine}
          />
        </Suspense>
      ) : (
        <RunListing
          selectedLine={props.pickedLine ?? (isRoomy ? selectedLine : undefined)}
          onSelectLine={setSelectedLine}
          onPickLine={props.onPickLine}
          tellsFault={isRoomy || !shows('explanation')}
        />
      )}
    </Panel>
  );
  const pictures = shows('variables') && <Pictures className={styles.pictures} />;
  const views = shows('views') && (
    <Views
      {...{ title, isWide, projector, selectedLine }}
      open={openView}
      showsAll={showsAll || !!language}
      onOpen={setChosenView}
      onWide={setWide}
      onSelectLine={setSelectedLine}
      code={language ? 'off' : props.code}
      tools={<MoveTools />}
      className={styles.views}
    >
      <MovePanel firstMove={props.firstMove} />
    </Views>
  );
  const step = !shows('views') && shows('explanation') && shows('sentence') && (
    <StepCard className={styles.step} standsAlone />
  );

  const columns = {
    ...(!isBare && {
      'the game': (
        <>
          {isTextOnly ? (
            <Split
              orientation="vertical"
              layout={isRoomy ? 'printedRoomy' : 'printed'}
              parts={{ 'the console': gamePanel, 'this move': views }}
            />
          ) : (
            gamePanel
          )}
          {isTable && pictures}
        </>
      ),
    }),
    'the program': (
      <>
        {isBare && <h1 className={styles.title}>{title}</h1>}
        {code}
        {isBare && <BareConsole className={styles.printed} />}
        {((isRoomy && !isTextOnly) || (isBare && isTable)) && pictures}
        {isTable && !isBare && step}
      </>
    ),
    'the rest': (
      <>
        {props.task && <div className={styles.task}>{props.task}</div>}
        {views && !isTextOnly ? (
          <Split
            orientation="vertical"
            layout={isRoomy ? 'alone' : props.task ? 'picturesUnderTask' : 'pictures'}
            parts={{ ...(!isRoomy && { 'the variables': pictures }), 'this move': views }}
          />
        ) : (
          !isTable && pictures
        )}
        {(!isTable || isBare) && step}
      </>
    ),
  };

  return (
    <BenchContext value={bench}>
      <ShownLanguage value={language}>
        <Told>
          <main
            id="main"
            data-flowing={!isFitted || undefined}
            className={classes(
              styles.workbench,
              isFitted ? styles.fitted : styles.flowing,
              isRoomy && styles.roomy,
              isBare && styles.bare,
              !shows('views') && styles.viewless,
              projector && styles.projector,
              isTable && styles.table,
              arrangement && styles[arrangement],
            )}
          >
            <div data-room className={styles.room}>
              <div className={styles.panels}>
                <div ref={noteBannerHeight} className={styles.banner}>
                  {props.banner}
                </div>
                <Split
                  key={String(isBare)}
                  orientation="horizontal"
                  layout={layout()}
                  parts={columns}
                />
              </div>
            </div>
            {shows('controls') && (
              <div className={styles.bar}>
                <MoveStrip firstMove={props.firstMove} />
                <Controls onRestart={restart} onUndoRestart={undo} />
              </div>
            )}
            <Refused onRestart={restart} />
            <Announcer />
            <div data-flights aria-hidden className={styles.flights} />
          </main>
        </Told>
      </ShownLanguage>
    </BenchContext>
  );
}
