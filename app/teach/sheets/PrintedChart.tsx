import { useMemo } from 'react';
import { Supplied } from '@/app/_workbench/listing/Supplied';
import { compile, type Program } from '@/machines/compile/compile';
import type { Scope } from '@/machines/analysis/scopes';
import { buildChart, chartName, stepCharts, type Chart } from '@/machines/translate/chart/chart';
import { layOutChart, type Drawing } from '@/machines/translate/chart/layout';
import { TYPE_SIZES } from '@/machines/translate/chart/measure';
import { StillChart } from '@/app/_workbench/views/chart/StillChart';
import type { Excerpt } from './excerpt';
import styles from './Sheet.module.css';

/** Makes its smallest type 9 pt, which is 12 pixels. */
const SCALE = 12 / Math.min(...Object.values(TYPE_SIZES));
/** A box has its line's number above it. */
const NUMBER_HEIGHT = 12;
/** The room on a page under a heading, in pixels. */
const ROOM = { tall: { width: 678, height: 850 }, wide: { width: 942, height: 585 } };

/** What is left beside the inputs, with room under it for a table. */
const ROOM_IN_SHEET = { width: 678, height: 560 };

/** A chart that stands in for the program must show every line. */
function chartsOf(program: Program, scopes: Scope[], isAlone = false): Chart[] {
  const steps = isAlone ? [] : stepCharts(program);
  return scopes.map(
    (scope) =>
      steps.find(({ name }) => name === chartName(scope)) ??
      buildChart(program, scope, 'statements'),
  );
}

/** Stretches of at most `most`, which end between shapes. Where none can, the next one shows them whole. */
function stretchesOf(length: number, most: number, shapes: [from: number, to: number][]) {
  const stretches: [from: number, to: number][] = [];
  for (let from = 0; from < length;) {
    const to = Math.min(from + most, length);
    const cut = shapes.filter(([start, end]) => start < to && end > to && start > from + most / 4);
    const next = Math.min(to, ...cut.map(([start]) => start - 2));
    const isClear = !shapes.some(([start, end]) => start < next && end > next);
    stretches.push([from, isClear ? next : to]);
    from = next;
  }
  return stretches;
}

/** A chart that is too large for one page is cut into pieces, and never made smaller. */
function piecesOf(
  { width, height, shapes, routes }: Drawing,
  room: typeof ROOM.tall,
  lines?: number[],
) {
  const boxes = [...shapes, ...routes.flatMap(({ label }) => label ?? [])];
  const across = stretchesOf(
    width,
    room.width / SCALE,
    boxes.map((box) => [box.x - box.width / 2, box.x + box.width / 2]),
  );
  const rows = stretchesOf(
    height,
    room.height / SCALE,
    boxes.map((box) => [
      box.y -
        box.height / 2 -
        ('shape' in box && box.shape.kind !== 'decision' ? NUMBER_HEIGHT : 0),
      box.y + box.height / 2,
    ]),
  );
  const needed = lines
    ? shapes.filter(({ shape }) => lines.includes(shape.line ?? 0))
    : [...boxes, ...routes.flatMap(({ points }) => points)];
  const down = rows.filter(([top, bottom]) => needed.some(({ y }) => top <= y && y < bottom));
  const isPart = lines && down.length < rows.length;
  return down.flatMap(([top, bottom], row) =>
    across.map(([left, right], column) => ({
      view: { x: left, y: top, width: right - left, height: bottom - top },
      place: [
        isPart && row + column === 0 && 'only the part that you need',
        down.length > 1 && `${row + 1} of ${down.length} down`,
        across.length > 1 && `${column + 1} of ${across.length} across`,
      ].filter(Boolean),
    })),
  );
}

/** The one drawing, if it is small enough to go on the same page as its table. */
const onlySmall = ([only, another]: Drawing[]) =>
  only &&
  !another &&
  only.width * SCALE <= ROOM_IN_SHEET.width &&
  only.height * SCALE <= ROOM_IN_SHEET.height
    ? only
    : undefined;

/** A program of a few lines. */
export function ChartOnPaper({ source }: { source: string }) {
  const program = compile(source);
  return (
    <StillChart
      drawing={layOutChart(buildChart(program, program.names.globals, 'statements'))}
      scale={SCALE}
    />
  );
}

/** In place of a worksheet's listing. */
export function ChartInSheet({ program, excerpt }: { program: Program; excerpt: Excerpt }) {
  const { scopes, leftOut } = excerpt;
  const small = useMemo(
    () => onlySmall(chartsOf(program, scopes, true).map(layOutChart)),
    [program, scopes],
  );
  return (
    <div>
      {small ? (
        <StillChart drawing={small} scale={SCALE} />
      ) : (
        <p>The flowchart comes after the table.</p>
      )}
      <p>
        The number beside each shape is its line.
        {leftOut.length > 0 &&
          ` Not drawn, because they change no variable here: ${leftOut.join(', ')}.`}
      </p>
      <Supplied source={program.source} />
    </div>
  );
}

interface Props {
  /** The worksheet has no listing. */
  isAlone?: boolean;
  /** Only the pieces that have one of these lines are printed. */
  lines?: number[];
  program: Program;
  scopes: Scope[];
  title: string;
}

/** Parts of a program in black and white: each by its handout steps or, with none, its statements. */
export function PrintedChart({ program, scopes, title, isAlone, lines }: Props) {
  const drawings = useMemo(
    () => chartsOf(program, scopes, isAlone).map(layOutChart),
    [program, scopes, isAlone],
  );
  if (isAlone && onlySmall(drawings)) return null;
  return drawings.flatMap((drawing, at) => {
    const isWide = drawing.width * SCALE > ROOM.tall.width;
    const pieces = piecesOf(drawing, isWide ? ROOM.wide : ROOM.tall, lines);
    // The pieces of a narrow chart stand side by side, so that more of it is on one page.
    const abreast = Math.max(1, Math.floor(ROOM.tall.width / (drawing.width * SCALE)));
    const pages = pieces.flatMap((_, piece) =>
      piece % abreast ? [] : [pieces.slice(piece, piece + abreast)],
    );
    return pages.map((page, piece) => (
      <article
        key={`${at} ${piece}`}
        className={`${styles.sheet} ${styles.chart}`}
        data-wide={isWide || undefined}
        data-new-page={at + piece === 0 || undefined}
      >
        <h4>
          Flowchart:{' '}
          {[
            title,
            drawings.length > 1 && drawing.chart.name,
            page.flatMap(({ place }) => place).join(page.length > 1 ? ' and ' : ', '),
          ]
            .filter(Boolean)
            .join(', ')}
        </h4>
        {page.map(({ view }) => (
          <StillChart key={view.y} {...{ drawing, view }} scale={SCALE} />
        ))}
      </article>
    ));
  });
}
