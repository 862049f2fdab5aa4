import { AlignLeft, BookOpen, Play, Repeat } from 'lucide-react';
import { lazy, Suspense, useEffect, useMemo, useRef, useState, type RefObject } from 'react';
import { PROBLEM_TITLES } from '@/machines/checks/report';
import type { Analysis } from '@/app/_shared/checks/analyse';
import type { Assignment, Stage } from '@/machines/checks/assignments/assignment';
import { typingOf } from '@/machines/language/editing/keys';
import { Editor, useIsTouch } from '@/app/_shared/editor/Editor';
import type { EditorHandle, EditorMessage, LineNote } from '@/app/_shared/editor/types';
import { Button } from '@/app/_shared/ui/Button';
import type { Span } from '@/machines/language/tree/syntax';
import { Code } from '../listing/Code';
import { Panel } from '../Panel';
import { KeyRow } from './KeyRow';
import { helpIn, pseudocode } from './pseudocode';
import { CODE_EDITORS } from './realCode';
import type { useNotation } from './useNotation';
import type { Undoing } from './useHistory';
import type { ProgramView } from './useProgramView';
import styles from './Write.module.css';

const ChartEditor = lazy(() => import('../drawing/ChartEditor'));

interface Props {
  title: string;
  view: ProgramView;
  history: Undoing;
  editor: RefObject<EditorHandle | null>;
  assignment: Assignment | undefined;
  stage: Stage | undefined;
  notation: ReturnType<typeof useNotation>;
  showsReference: boolean;
  onReference: () => void;
  onLoaded: () => void;
  documentId: string;
  source: string;
  analysis: Analysis | undefined;
  allows: (text: string) => boolean;
  onFormat: () => void;
  onRun: () => void;
  /** Given once there is an earlier run whose answers can be used again. */
  onRunAgain?: () => void;
}

const BY_HAND = 'I do not understand this English, so when it runs you will trace it by hand.';

function messagesIn(analysis: Analysis | undefined, isCurrent: boolean): EditorMessage[] {
  // It may have been meant as pseudocode, so the example of a line that runs is kept.
  const exampleFor = (line: number) =>
    analysis?.report.errors.find(({ span }) => span.line === line)?.message.match(/ Try .*/)?.[0] ??
    '';
  // Words in angle brackets are meant as English.
  const isBracketed = ({ line }: Span) =>
    analysis?.report.errors.some(({ code, span }) => code === 'english' && span.line === line);
  const english = (analysis?.english ?? [])
    .filter((span) => !isBracketed(span))
    .map((span): EditorMessage => ({
      severity: 'info',
      span,
      message: BY_HAND + exampleFor(span.line),
    }));
  return (
    (analysis?.diagnostics ?? [])
      // Misleading indentation is listed in the Checks panel instead.
      .filter(({ code }) => code !== 'misleading-indentation')
      // A fix is for the text as it was, and could land in the wrong place now.
      .map((message): EditorMessage => (isCurrent ? message : { ...message, fix: undefined }))
      .concat(english)
  );
}

function notesIn(analysis: Analysis | undefined, showsReadings: boolean): LineNote[] {
  if (!analysis) return [];
  const { readings, diagnostics, report } = analysis;
  const misleading = diagnostics.flatMap(({ code, span: { line } }) =>
    code === 'misleading-indentation' ? [{ code, line } as const] : [],
  );
  const hasMisleading = report.problems.some(({ code }) => code === 'misleading-indentation');
  return [
    ...(showsReadings ? readings : []).map(({ line, text }) => ({
      line,
      text: `read as  ${text}`,
    })),
    ...[...(hasMisleading ? misleading : []), ...report.problems].flatMap(({ code, line }) => {
      return line ? { line, text: `⚠ ${PROBLEM_TITLES[code]}` } : [];
    }),
  ];
}

export function Writing({
  editor,
  assignment,
  stage,
  notation,
  analysis,
  view,
  onRunAgain,
  ...props
}: Props) {
  const isTouch = useIsTouch();
  const [cursor, setCursor] = useState({ line: 1, column: 1 });
  const [showsReadings, setShowsReadings] = useState(false);
  const isCurrent = analysis?.source === props.source;
  const { text, exam, language } = notation;
  const loadedIn = useRef(language);
  const messages = useMemo(() => messagesIn(analysis, isCurrent), [analysis, isCurrent]);
  const notes = useMemo(() => notesIn(analysis, showsReadings), [analysis, showsReadings]);
  const readings = analysis?.readings ?? [];
  const reading = readings.find(({ line }) => line === cursor.line);

  useEffect(() => helpIn(exam), [exam]);

  const tools = (
    <>
      {notation.picker}
      <Button look="quiet" aria-pressed={props.showsReference} onClick={props.onReference}>
        <BookOpen aria-hidden /> <span>Reference</span>
      </Button>
      <Button look="quiet" hidden={view.isChart || !!language} onClick={props.onFormat}>
        <AlignLeft aria-hidden /> <span>Format</span>
      </Button>
      {onRunAgain && (
        <Button look="quiet" onClick={onRunAgain}>
          <Repeat aria-hidden /> <span>Same answers</span>
        </Button>
      )}
      <Button
        look="primary"
        title="Ctrl+Enter"
        aria-keyshortcuts="Control+Enter"
        onClick={props.onRun}
      >
        <Play aria-hidden /> Run
      </Button>
    </>
  );

  if (view.isChart) {
    const { problems = [], stages = [] } = analysis?.report ?? {};
    const inStages = stages.flatMap(({ status, note }) => (status === 'problems' && note) || []);
    return (
      <Panel name="Your program" heading={view.tabs} tools={tools} className={styles.writing}>
        <div className={styles.typing}>
          <Suspense>
            <ChartEditor
              ref={editor}
              title={props.title}
              source={notation.whole}
              history={props.history}
              messages={messages.filter((it) => !('code' in it && /indent/.test(String(it.code))))}
              problems={[...problems, ...inStages].filter(
                (it) => !('code' in it && it.code === 'misleading-indentation'),
              )}
              isStale={!isCurrent}
              line={cursor.line}
              onLine={(line) => setCursor({ line, column: 1 })}
            />
          </Suspense>
        </div>
        {notation.message}
      </Panel>
    );
  }

  return (
    <Panel name="Your program" heading={view.tabs} tools={tools} className={styles.writing}>
      <div className={styles.typing}>
        <Editor
          ref={editor}
          className={styles.editor}
          key={language}
          label={`Your ${language ?? 'pseudocode'}`}
          placeholder={`Type or paste your ${language ?? 'pseudocode, C++ or Python'}`}
          language={language ? CODE_EDITORS[language] : pseudocode}
          documentId={props.documentId}
          value={text}
          onChange={notation.edit}
          allows={props.allows}
          onLoaded={() => {
            // Undo can change the language, and the editor that had the focus is then replaced.
            const isLost =
              loadedIn.current !== language && document.activeElement === document.body;
            loadedIn.current = language;
            if (isLost || cursor.line > 1) editor.current?.goTo(cursor.line, 1, !isLost);
            else props.onLoaded();
          }}
          messages={messages}
          notes={notes}
          onCursorLine={(line, column = 1) => setCursor({ line, column })}
        />
      </div>
      {notation.message}
      {readings.length > 0 && (
        <div className={styles.reading}>
          <p role="status" aria-label="How this line is read">
            {reading && (
              <>
                Line {reading.line} is read as{' '}
                <code>
                  <Code text={reading.text} />
                </code>
              </>
            )}
          </p>
          <label>
            <input
              type="checkbox"
              checked={showsReadings}
              onChange={({ target }) => setShowsReadings(target.checked)}
            />
            Show how lines are read
          </label>
        </div>
      )}
      {isTouch && (
        <KeyRow
          key={stage?.id}
          {...{ assignment, stage, exam, language }}
          source={analysis?.source ?? ''}
          line={text.split('\n')[cursor.line - 1] ?? ''}
          column={cursor.column}
          onKey={(key) =>
            editor.current?.type?.((before) => (language ? { text: key } : typingOf(key, before)))
          }
        />
      )}
    </Panel>
  );
}
