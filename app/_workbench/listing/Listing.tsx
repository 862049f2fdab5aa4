'use client';

import { spelledIn, type Notation } from '@/machines/language/notations';
import type { Account, AccountLine } from '@/machines/trace/account/account';
import { useEffect, useMemo, type KeyboardEvent, type SyntheticEvent } from 'react';
import type { Program } from '@/machines/compile/compile';
import { withCommas } from '@/machines/language/limits';
import type { Moment } from '@/machines/trace/moment';
import type { LineNote } from '@/machines/trace/flow';
import type { Piece } from '@/machines/trace/workedLine';
import type { Focus } from '../bench';
import styles from './Listing.module.css';
import { BLOCK_LINES, ListingBlock } from './ListingBlock';
import type { LineProps } from './ListingLine';
import { outline } from './outline';
import { raiseLine, showLine, showStep, useFollow } from '../useFollow';
import { Supplied } from './Supplied';
import { useFolds } from './useFolds';

export interface ListingProps {
  program: Program;
  moment?: Moment;
  isRunning?: boolean;
  /** Given in a live game, where the listing follows the account of each move. */
  move?: { account?: Account; programLines: ReadonlySet<number>; focus: Focus };
  /** The line of the account that is pointed at. */
  lit?: AccountLine;
  notes?: Map<number, LineNote>;
  /** Shown under the line that has just run. */
  working?: Piece[];
  onPressPiece?: (at: number) => void;
  /** Shown in place of the line that runs next. */
  inPlace?: Piece[];
  jump?: { from: number; to: number };
  /** Shown under the line that stopped the run. */
  fault?: string;
  concealsNext?: boolean;
  /** Lines to leave out. */
  omitted?: number[];
  breakpoints?: ReadonlySet<number>;
  onToggleBreakpoint?: (line: number) => void;
  selectedLine?: number;
  onSelectLine?: (line: number) => void;
  /** Makes each line a choice, in place of breakpoints. */
  onPickLine?: (line: number) => void;
}

/** How far above a move's main line the rest of its account may start, and still be shown. */
const LEAD_IN = 14;

/** As text, so that a line is drawn again only when its note reads differently. */
function wordsFor(
  notation: Notation,
  { outcomes, turn }: LineNote = {},
): Pick<LineProps, 'outcomes' | 'turn'> {
  const counted = (times: number) => ((outcomes?.length ?? 0) > 1 ? ` ×${times}` : '');
  const count = turn && withCommas(turn.count);
  return {
    outcomes: outcomes
      ?.map(({ holds, times }) => spelledIn(notation, holds ? 'TRUE' : 'FALSE') + counted(times))
      .join(),
    turn:
      turn && (turn.isOver ? `${count} ${turn.count === 1 ? 'turn' : 'turns'}` : `turn ${count}`),
  };
}

function jumpAt(line: number, jump: ListingProps['jump']): LineProps['jump'] {
  if (!jump || (line - jump.from) * (line - jump.to) > 0) return undefined;
  if (line !== jump.from && line !== jump.to) return 'past';
  return `${line === jump.from ? 'from' : 'to'} ${line === Math.min(jump.from, jump.to) ? 'top' : 'foot'}`;
}

const lineOf = ({ target }: SyntheticEvent) =>
  Number((target as Element).closest<HTMLElement>('[data-line]')?.dataset.line);

/** The listing is one tab stop. Up and Down move among its buttons. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!by || event.shiftKey || event.ctrlKey || event.metaKey) return;
  const buttons: Element[] = [...event.currentTarget.querySelectorAll('button')];
  const target = event.target as Element;
  const from = target.closest('button') ?? target.closest('[data-line]')?.querySelector('button');
  const next = from && buttons[buttons.indexOf(from) + by];
  if (!(next instanceof HTMLElement)) return;
  next.focus();
  event.preventDefault();
}

export function Listing(props: ListingProps) {
  const { program, moment, move, lit, breakpoints, selectedLine, onPickLine, onToggleBreakpoint } =
    props;
  const lines = useMemo(() => outline(program), [program]);

  const next = props.concealsNext ? undefined : moment?.next;
  const isAtRest = move?.focus === 'move';
  const ran = (isAtRest && next) || props.inPlace ? undefined : moment?.ran?.state;
  const told = new Set(isAtRest ? move.account?.lines.flatMap((each) => each.lines) : []);
  const faultLine = moment?.problem?.line;
  const activeLine = faultLine ?? (next ?? ran)?.span.line;
  const path = new Set(
    [...(moment?.path ?? [])].flatMap(({ span, scope }) => [span.line, scope.routine?.span.line]),
  );
  const { routineAt, isFolded, toggle } = useFolds(lines, {
    ...props,
    activeLine,
    ranLine: ran?.span.line,
  });
  const shown = lines.filter(
    ({ line, routine }) =>
      !props.omitted?.includes(line) &&
      (!routine || line === routine.span.line || !isFolded(routine)),
  );
  /** A folded routine's first line stands for the rest. */
  const shownFor = (line?: number) => {
    const routine = routineAt(line);
    return routine && isFolded(routine) ? routine.span.line : line;
  };
  const nextLine = shownFor(next?.span.line);
  const isChoice = ({ runs, text, opens }: (typeof lines)[number]) =>
    onPickLine ? !opens && text.trim() !== '' : runs && onToggleBreakpoint !== undefined;
  const choices = shown.filter(isChoice).map(({ line }) => line);
  const tabStop = [selectedLine, activeLine].find((line) => choices.includes(line ?? 0));

  const blocks = new Map<number, LineProps[]>();
  for (const each of shown) {
    const { line, routine } = each;
    const heads = routine?.span.line === line ? routine : undefined;
    const key = Math.floor(line / BLOCK_LINES);
    if (!blocks.has(key)) blocks.set(key, []);
    blocks.get(key)?.push({
      line,
      text: each.text,
      opens: each.opens,
      isByHand: each.isByHand,
      isInActiveBand: each.band && each.band === (next ?? ran)?.handoutStep,
      isNext: line === nextLine,
      hasJustRun: line === ran?.span.line,
      isTold: told.has(line),
      isLit: lit?.lines.includes(line),
      isOnPath: path.has(line),
      hasFault: line === faultLine,
      isSelected: line === selectedLine,
      button: isChoice(each) ? (onPickLine ? 'pick' : 'breakpoint') : undefined,
      isPressed: onPickLine ? line === selectedLine : breakpoints?.has(line),
      isTabStop: line === (tabStop ?? choices[0]),
      routine: heads?.name.text,
      isFolded: heads && isFolded(heads),
      ...wordsFor(program.tree.notation, props.notes?.get(line)),
      working: line === ran?.span.line ? props.working : undefined,
      inPlace: line === next?.span.line ? props.inPlace : undefined,
      jump: jumpAt(line, props.jump),
      fault: line === faultLine ? props.fault : undefined,
    });
  }

  const keyLine = isAtRest ? move.account?.key?.line : undefined;
  const place = `${moment?.position} ${keyLine} ${!props.inPlace}`;
  const box = useFollow(place, props.isRunning ?? false, (element, hasJustStopped) => {
    if (lit)
      showStep(
        element,
        lit.line,
        ran && lit.lines.includes(ran.span.line) ? ran.span.line : lit.line,
      );
    else if (keyLine) {
      raiseLine(element, Math.min(...[...told].filter((line) => line > keyLine - LEAD_IN)));
      showLine(element, keyLine);
    }
    // What a move does is written below its INPUT, so that is the part to leave on show.
    else if ((hasJustStopped || isAtRest) && moment?.request) raiseLine(element, nextLine);
    else showStep(element, shownFor(ran?.span.line), shownFor(activeLine));
  });

  useEffect(() => {
    if (box.current && lit) showLine(box.current, lit.line);
  }, [box, lit]);

  useEffect(() => {
    const element = box.current;
    if (element && !element.matches(':hover, :focus-within')) showLine(element, selectedLine);
  }, [box, selectedLine]);

  function press(event: SyntheticEvent): void {
    const pressed = lines[lineOf(event) - 1];
    if (!pressed) return;
    const { line, routine } = pressed;
    const does = (event.target as Element).closest('button')?.dataset.does;
    const piece = (event.target as Element).closest<HTMLElement>('[data-working] [data-piece]')
      ?.dataset.piece;
    if (piece && !onPickLine) props.onPressPiece?.(Number(piece));
    else if (does === 'fold' && routine) toggle(routine);
    else if (does === 'breakpoint') onToggleBreakpoint?.(line);
    else if (onPickLine && isChoice(pressed)) onPickLine(line);
    else if (pressed.runs) props.onSelectLine?.(line);
  }

  return (
    <div
      ref={box}
      role="group"
      aria-label="Program lines"
      className={styles.listing}
      data-notation={program.tree.notation.name ?? 'Standard'}
      tabIndex={choices.length > 0 ? undefined : 0}
      onClick={press}
      onKeyDown={moveFocus}
      onKeyUp={(event) => /Up|Down/.test(event.key) && props.onSelectLine?.(lineOf(event))}
    >
      <div role="list" className={styles.lines}>
        {[...blocks].map(([key, block]) => (
          <ListingBlock key={key} lines={block} />
        ))}
      </div>
      <Supplied source={program.source} />
    </div>
  );
}
