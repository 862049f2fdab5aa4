import { useActorRef, useSelector } from '@xstate/react';
import {
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  type Ref,
} from 'react';
import { applyEdits, FAR } from '@/app/_shared/editor/edits';
import { MessageList } from '@/app/_shared/editor/MessageList';
import type { EditorHandle, EditorMessage } from '@/app/_shared/editor/types';
import { Button } from '@/app/_shared/ui/Button';
import type { Note } from '@/machines/checks/report';
import { layOutChart } from '@/machines/translate/chart/layout';
import type { Shape } from '@/machines/translate/chart/shapes';
import { shapesFor } from '@/machines/translate/sketch/newShapes';
import { partAt, type Sketch } from '@/machines/translate/sketch/sketch';
import { chartOfSketch, idOf, type SketchChart } from '@/machines/translate/sketch/sketchChart';
import { ChartWindow, elementOf, showShape } from '../views/chart/ChartWindow';
import { usePanZoom } from '../views/chart/usePanZoom';
import type { Undoing } from '../writing/useHistory';
import { ChartTools } from './ChartTools';
import styles from './Drawing.module.css';
import { drawMachine } from './drawMachine';
import { inputFor } from './input';
import { gapAfterLine, lineAt, spotAtLine } from './places';
import { ShapeActions } from './ShapeActions';
import { ShapeField } from './ShapeField';
import { ShapeList, type Mark } from './ShapeList';
import { ShapeMenu } from './ShapeMenu';

const HINT =
  'Tab goes to the shapes. There, Up and Down go through shapes and arrows, and Left and Right go to the start and end of a block. Enter adds a shape at an arrow, or types in a shape. Tab then goes to what can be done with it.';
const REFUSED =
  'That would change other lines too, so nothing has changed. Mend any problem near it, or try it in Pseudocode.';
/** Clear of the buttons that lie over the foot of the chart. */
const ROOM = 84;

interface Props {
  ref?: Ref<EditorHandle>;
  title: string;
  source: string;
  history: Undoing;
  /** Both are about `source` as it is now, unless `isStale`. */
  messages: EditorMessage[];
  problems: Note[];
  isStale?: boolean;
  /** The line whose shape it opens at, and who hears of each shape that is gone to. */
  line?: number;
  onLine?: (line: number) => void;
}

function marksOn(
  { shapes }: SketchChart,
  sketch: Sketch,
  messages: EditorMessage[],
  problems: Note[],
) {
  const all = [
    ...problems.map(({ line, message }) => ({ line, message, severity: 'warning' as const })),
    ...messages.flatMap(({ span: { line }, message, severity }) =>
      severity === 'info' ? [] : { line, message, severity },
    ),
  ];
  const byId = new Map(shapes.map((shape) => [shape.id, shape]));
  const marks = new Map<Shape, Mark>();
  for (const { line, ...mark } of all) {
    const shape = line && byId.get(idOf(spotAtLine(sketch, line)));
    if (shape && shape.line && marks.get(shape)?.severity !== 'error') marks.set(shape, mark);
  }
  return marks;
}

/** A program as a flowchart that can be changed. Every change is a change to its text. */
export default function ChartEditor({
  ref,
  title,
  source,
  history,
  messages,
  problems,
  isStale,
  line,
  onLine,
}: Props) {
  const actor = useActorRef(drawMachine, { input: { source, line } });
  const state = useSelector(actor, (snapshot) => snapshot);
  const { context } = state;
  const { sketch, spot, range, carried, visits, isRefused, said } = context;
  const { send } = actor;
  const scope = spot.path[0] ?? 0;
  const chart = useMemo(() => chartOfSketch(sketch, scope, true), [sketch, scope]);
  const drawing = useMemo(() => layOutChart(chart), [chart]);
  const box = useRef<HTMLDivElement>(null);
  const view = usePanZoom(box, drawing, false);

  const onWrite = useEffectEvent((text: string, group: object) => history.write(text, group));
  useEffect(
    () => actor.on('write', ({ source, group }) => onWrite(source, group)).unsubscribe,
    [actor],
  );
  useLayoutEffect(() => send({ type: 'read', source }), [send, source]);

  const handle: EditorHandle = {
    edit: (edits) => history.write(applyEdits(source, edits)),
    goTo(line, column, isOffer) {
      const { context } = actor.getSnapshot();
      // Once a student has begun to draw, the chart stays where they have it.
      if (isOffer && (context.visits > 0 || box.current?.parentElement?.matches(':focus-within')))
        return;
      send({ type: 'leave' });
      send({
        type: 'point',
        spot: (column === FAR ? gapAfterLine : spotAtLine)(context.latest, line),
        ...(!isOffer && { takesFocus: true }),
      });
    },
  };
  useImperativeHandle(ref, () => handle);

  // An arrow after a STOP is not drawn, so the spot may have no shape.
  const current =
    chart.shapes.find(({ id }) => id === idOf(spot)) ?? chart.shapes[1] ?? chart.shapes[0];
  const isOverlaid = state.matches('typing') || state.matches('choosing');
  // The chart must not move under a shape that is being dragged.
  const show = useEffectEvent(
    () =>
      box.current && !box.current.matches(':hover:active') && showShape(box.current, current, ROOM),
  );
  useLayoutEffect(() => void show(), [current?.id, drawing, view.room?.height]);
  const focus = useEffectEvent(
    () => !isOverlaid && elementOf(box.current, current?.id)?.focus({ preventScroll: true }),
  );
  useEffect(() => void (visits && focus()), [visits]);

  const noteLine = useEffectEvent(() => onLine?.(lineAt(sketch, spot)));
  useEffect(() => void noteLine(), [spot]);

  const marks = marksOn(chart, context.latest, isStale ? [] : messages, isStale ? [] : problems);
  const message = current && marks.get(current)?.message;
  const part = partAt(sketch, spot.path);
  const prompt = carried
    ? 'Press the arrow where it should go.'
    : state.matches({ looking: 'extending' }) && 'Press the last shape that you want.';
  const isEmpty = chart.shapes.every(({ line }) => !line) && sketch.root.parts.length === 1;

  const over = (
    <>
      {state.matches('choosing') && (
        <ShapeMenu
          title={range.count ? 'Wrap it in' : 'Add a shape'}
          names={shapesFor(sketch, range)}
          over={idOf(spot)}
          send={send}
        />
      )}
      {state.matches('typing') && part && (
        <ShapeField key={idOf(spot)} {...context} {...{ part, message, send }} />
      )}
      <div className={styles.foot} hidden={isOverlaid}>
        <div aria-live="polite">
          {isRefused && !isOverlaid && <p data-problem>{REFUSED}</p>}
          {prompt && (
            <p>
              {prompt} <Button onClick={() => send({ type: 'cancel' })}>Cancel</Button>
            </p>
          )}
          <span className="visually-hidden">{said}</span>
        </div>
        {isEmpty && <p>Press + to add your first shape.</p>}
        {!prompt && message && !messages.some((it) => it.message === message) && (
          <p data-problem>{message}</p>
        )}
        {!prompt && range.count > 0 && <ShapeActions {...context} send={send} />}
      </div>
    </>
  );

  return (
    <div className={styles.editor}>
      <ChartTools {...{ title, sketch, scope, history, send }} />
      <div className={styles.board} {...inputFor(chart, context, send)}>
        <ChartWindow {...{ box, view, over }} name={chart.name} hint={HINT}>
          <ShapeList
            {...{ sketch, chart, drawing, range, carried, marks }}
            zoom={view.zoom}
            current={current?.id ?? ''}
          />
        </ChartWindow>
      </div>
      <MessageList
        messages={messages.filter(({ severity }) => severity !== 'info')}
        editor={handle}
      />
    </div>
  );
}
