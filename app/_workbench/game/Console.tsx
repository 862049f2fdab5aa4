import { useState } from 'react';
import { shorten } from '@/machines/compile/values/print';
import type { Player } from '@/machines/player/player';
import { countUpTo, type ConsoleEntry } from '@/machines/trace/history';
import { withoutDisplays } from '@/machines/trace/withoutDisplays';
import { useBench, usePlayhead } from '../bench';
import { showStep } from '../pictures/showOrigin';
import styles from './Console.module.css';
import { ConsoleLines } from './ConsoleLines';

const LINES = { brief: 12, usual: 120, most: 5000 };

const showMaker = (player: Player, { text, step }: ConsoleEntry) =>
  showStep(player, text.trim() ? `“${shorten(text.trim(), 30)}”` : 'That empty line', step);

interface Props {
  /** Given under a board, where the console is brief. It shows the whole in place of the board. */
  onWhole?: () => void;
}

/** The console as it stands where the player is. */
export function Console({ onWhole }: Props) {
  const { player, shows } = useBench();
  const isBrief = onWhole !== undefined;
  const [wantsMost, setWantsMost] = useState(false);
  const { trace, count, upTo, drawing, faultLine } = usePlayhead(({ trace, position }) => {
    const count = countUpTo(trace.console, position, ({ step }) => step);
    const routine = isBrief ? trace.stateAt(position)?.scope.routine : undefined;
    return {
      trace,
      count,
      branch: trace.branch,
      upTo: trace.console[count - 1]?.step ?? 0,
      drawing: routine && trace.program.displayRoutines.has(routine) ? routine : undefined,
      faultLine: position === trace.length ? trace.problem?.span.line : undefined,
    };
  });
  const all = trace.consoleAt(upTo, wantsMost ? LINES.most : LINES.usual);
  // Inside a routine that draws, its lines are what there is to see.
  const entries = isBrief ? (drawing ? all : withoutDisplays(trace, all)).slice(-LINES.brief) : all;
  const earlierLines = count - entries.length;
  const onMore = onWhole ?? (wantsMost ? undefined : () => setWantsMost(true));

  const canPress = shows('controls') && shows('explanation');
  return (
    <ConsoleLines
      {...{ entries, isBrief, earlierLines, onMore, faultLine }}
      onPress={canPress ? (entry) => showMaker(player, entry) : undefined}
    />
  );
}

/** Under a board that stands alone: the one line that answered a move, such as a refusal. */
export function Reply({ unless }: { unless: RegExp | undefined }) {
  const { player } = useBench();
  const reply = usePlayhead(({ trace, position }) => {
    const end = trace.nextInput(position);
    const [before, last] = end === undefined ? [] : trace.consoleAt(end, 2);
    return before?.kind === 'input' && last && last.kind !== 'input' && last.step <= position
      ? last
      : undefined;
  }, Object.is);
  return (
    reply &&
    !unless?.test(reply.text) && (
      <button
        type="button"
        data-reply
        className={styles.reply}
        onClick={() => showMaker(player, reply)}
      >
        {reply.text}
      </button>
    )
  );
}
