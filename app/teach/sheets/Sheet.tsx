import { useMemo } from 'react';
import { useExam } from '@/app/_shared/notation/chosenExam';
import { Supplied } from '@/app/_workbench/listing/Supplied';
import { examFor, shownExercise } from '@/content/notations/exercise';
import { counted } from '@/content/words/entries';
import { KINDS } from '@/machines/exercises/kinds';
import { mark, type PreparedExercise } from '@/machines/exercises/prepare';
import { startLine } from '@/machines/exercises/startLine';
import { hasSetLines } from '@/machines/language/editing/likelyNotation';
import type { CodeLanguage } from '@/machines/translate/languages';
import type { CodeLine } from '@/machines/translate/translation';
import { ChartInSheet, PrintedChart } from './PrintedChart';
import { classes } from '@/app/_shared/ui/classes';
import { Code, ShownLanguage } from '@/app/_workbench/listing/Code';
import { viewOf } from '@/app/_workbench/exercises/kindViews';
import { sheetName } from '../wording';
import { excerptFor, type Excerpt } from './excerpt';
import { Given } from './Given';
import { inCode, type CodeExcerpt } from './inCode';
import styles from './Sheet.module.css';

interface Props {
  prepared: PreparedExercise;
  isKey: boolean;
  hasChart?: boolean;
  /** Prints the program in this language, in place of the pseudocode. */
  language?: CodeLanguage;
  /** Its number in a booklet, whose cover has the student's name. */
  number?: number;
}

function whereToStart(prepared: PreparedExercise): string {
  const line = startLine(prepared.trace, prepared.exercise.scenario.stretch.from);
  return `Start at line ${line}, and follow the program one line at a time.`;
}

function isShort({ passages }: Excerpt | CodeExcerpt): boolean {
  return passages.flat().length <= 20;
}

function Listing({
  excerpt,
  code,
  source,
}: {
  excerpt: Excerpt;
  code?: CodeExcerpt;
  source: string;
}) {
  const { leftOut } = excerpt;
  const passages: CodeLine[][] = (code ?? excerpt).passages;
  // It has room for the type size of an exam paper.
  const isLarge =
    isShort(code ?? excerpt) && passages.flat().every(({ text }) => text.length <= 50);
  return (
    <div
      className={classes(
        styles.listing,

        isLarge && styles.large,
      )}
    >
      {passages.map((lines, at) => (
        <div key={at} className={styles.passage}>
          {lines.map(({ line, text }, place) => (
            <div
              key={place}
              className={
                !code && place > 0 && lines[place - 1]?.line !== Number(line) - 1
                  ? styles.spaced
                  : undefined
              }
            >
              <span>{line}</span> <code>{code ? text : <Code text={text} />}</code>
            </div>
          ))}
        </div>
      ))}
      {code ? (
        <p>{code.note}</p>
      ) : (
        <Supplied {...{ source }} among={passages.flat().map(({ text }) => text)} />
      )}
      {leftOut.length > 0 && (
        <p>Not printed, because they change no variable here: {leftOut.join(', ')}.</p>
      )}
    </div>
  );
}

export function NameLine() {
  return (
    <p className={styles.name}>
      <span>Name</span> <span>Class</span> <span>Date</span>
    </p>
  );
}

export const totalOnPaper = (prepared: PreparedExercise): number =>
  viewOf(prepared.kind).sheet?.total?.(prepared) ?? mark(prepared, []).total;

/** A worksheet or its answer key, in black and white. */
export function Sheet({ isKey, hasChart, number, ...props }: Props) {
  const isChartAlone = props.prepared.kind === 'table' && props.prepared.exercise.fromChart;
  const language = isChartAlone ? undefined : props.language;
  const exam = examFor(props.prepared, useExam());
  // Code is translated from the program as it was set.
  const prepared = useMemo(
    () => shownExercise(props.prepared, language ? undefined : exam),
    [props.prepared, language, exam],
  );
  const { scenario, kind, variant } = prepared.exercise;
  const excerpt = useMemo(() => excerptFor(prepared), [prepared]);
  const code = useMemo(
    () => language && inCode(excerpt, prepared.trace.program, language),
    [excerpt, prepared, language],
  );
  const { sheet } = viewOf(kind);
  const total = useMemo(() => totalOnPaper(prepared), [prepared]);
  const showsProgram = !sheet?.hidesProgram;
  const { program } = prepared.trace;
  const real = program.tree.notation.language;
  const notation =
    prepared.notShown && hasSetLines(program.source) ? undefined : program.tree.notation.name;

  return (
    <ShownLanguage value={real}>
      <article
        className={classes(styles.sheet, isKey && styles.key)}
        data-wide={sheet?.isWide?.(prepared) || undefined}
        data-new-page={(!isKey && !number) || undefined}
      >
        <div data-repeats className={styles.overleaf}>
          <h4>
            {number && `${number}. `}
            {sheetName(prepared.exercise)}, continued
          </h4>
          {!isKey && !number && <NameLine />}
        </div>
        <header>
          <div>
            <p>
              Playtrace · {KINDS[kind].name}
              {code || real
                ? ` · ${real ?? language?.name}`
                : notation && ` · ${notation} pseudocode`}
              {total > 1 && ` · ${counted(total, 'mark')}`}
            </p>
            <h3>
              {number ? `${number}. ` : isKey && 'Answer key: '}
              {scenario.title}
            </h3>
          </div>
          {variant && <b className={styles.variant}>Variant {variant}</b>}
        </header>
        {!isKey && !number && <NameLine />}
        <p>
          {!isKey && scenario.aim}{' '}
          <b>{sheet?.instructions?.(prepared) ?? whereToStart(prepared)}</b>
        </p>
        {showsProgram && (
          // A short program is in sight on every page of its table.
          <div
            className={isKey ? undefined : styles.material}
            data-repeats={(!isKey && !isChartAlone && isShort(code ?? excerpt)) || undefined}
          >
            <Given {...{ prepared, excerpt }} />
            {!isKey &&
              (isChartAlone ? (
                <ChartInSheet {...{ program, excerpt }} />
              ) : (
                <Listing {...{ excerpt, code }} source={program.source} />
              ))}
          </div>
        )}
        {sheet && <sheet.Answers {...{ prepared, isKey }} />}
        {isKey && sheet?.markingNote && <p>{sheet.markingNote}</p>}
        {isKey && scenario.notes && <p className={styles.notes}>{scenario.notes}</p>}
      </article>
      {(isChartAlone ? !isKey : hasChart && showsProgram) && (
        <PrintedChart
          program={prepared.trace.program}
          scopes={excerpt.scopes}
          isAlone={isChartAlone}
          lines={isChartAlone ? excerpt.passages.flat().map(({ line }) => line) : undefined}
          title={sheetName(prepared.exercise)}
        />
      )}
    </ShownLanguage>
  );
}
