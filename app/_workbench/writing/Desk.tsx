import { useSelector } from '@xstate/react';
import {
  lazy,
  Suspense,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
  type ReactNode,
} from 'react';
import { flushSync } from 'react-dom';
import type { ActorRefFrom } from 'xstate';
import { FAR } from '@/app/_shared/editor/edits';
import type { EditorHandle } from '@/app/_shared/editor/types';
import { TOO_LARGE } from '@/content/formats/programIn';
import { Button } from '@/app/_shared/ui/Button';
import { Notice } from '@/app/_shared/ui/Notice';
import type { Draft, Replay } from '@/content/drafts';
import { shownAssignment } from '@/content/notations/assignment';
import type { Assignment } from '@/machines/checks/assignments/assignment';
import { inLanguage } from '@/machines/checks/assignments/inLanguage';
import type { StageNote } from '@/machines/checks/assignments/notes';
import { pageOf } from '@/machines/checks/assignments/plans/plans';
import { counts, dueStage } from '@/machines/checks/assignments/questions';
import { typingPlace } from '@/machines/checks/assignments/typingPlace';
import type { Report } from '@/machines/checks/report';
import { compileByHand } from '@/machines/compile/byHand/compileByHand';
import { LIMITS } from '@/machines/language/limits';
import { format } from '@/machines/language/editing/format';
import { realLanguageOf } from '@/machines/language/realLanguages';
import { loadReader } from '@/machines/readers/load';
import type { Run } from '@/machines/trace/run';
import type { SaveStore } from '@/machines/trace/saveStore';
import { ShownLanguage } from '../listing/Code';
import { BoardReference } from './BoardReference';
import { Checks } from './Checks';
import { Running, type EndOfRun } from './Running';
import { noted } from './stages/Stages';
import { useOpenStage } from './stages/useOpenStage';
import { isStarter, withoutFindings } from './untouched';
import { useAnalysis } from './useAnalysis';
import { useHistory } from './useHistory';
import { useLanguage } from './useLanguage';
import { useNotation } from './useNotation';
import { useProgramView } from './useProgramView';
import { useRoomAboveKeyboard } from './useRoomAboveKeyboard';
import { useRunKey } from './useRunKey';
import styles from './Write.module.css';
import { writeMachine, type PageNotice } from './writeMachine';
import { Writing } from './Writing';

const CodeReference = lazy(() => import('./CodeReference'));
const PlanPage = lazy(() => import('./stages/PlanPage'));

interface Props {
  writer: ActorRefFrom<typeof writeMachine>;
  documentId: string;
  name: string;
  draft: Draft;
  /** Nothing is typed yet, and the page gives the text in whichever notation is chosen. */
  isGiven?: boolean;
  onChange: (changes: Partial<Draft>) => void;
  /** What the draft is checked against, and what the student can choose instead. */
  assignment: Assignment | undefined;
  assignments?: Assignment[];
  onOpenAssignment?: (assignment: Assignment) => void;
  /** Called with each report on the draft as it stands. */
  onChecked?: (report: Report) => void;
  saves: () => SaveStore;
  /** The language reference, rendered when the site is built. */
  reference: ReactNode;
  /** In the course: there is no notation to choose, and this is offered once the stages are done. */
  onward?: ReactNode;
  /** Goes above the editor. */
  children: ReactNode;
}

/** One draft: its task and then the editor, or the draft running. */
export function Desk(props: Props) {
  const { writer, documentId, name, assignments = [] } = props;
  const source = props.draft.text;
  const state = useSelector(writer, (snapshot) => snapshot);
  const { send } = writer;
  const { notice, shownRun, lastRun, words, linkCount } = state.context;
  const notify = (notice?: PageNotice) => send({ type: 'notify', notice });
  const [showsReference, setShowsReference] = useState(false);
  const sideName = showsReference ? 'Language reference' : 'Checks';
  const editor = useRef<EditorHandle>(null);
  const editingView = useRef<HTMLElement>(null);
  const canRepeat = lastRun?.documentId === documentId && lastRun.run.inputs.length > 0;

  const analysis = useAnalysis(documentId, props.draft, props.assignment);
  const report = analysis?.source === source ? analysis.report : undefined;
  const isInCourse = props.onward !== undefined;
  const language = realLanguageOf(source);
  const view = useProgramView(documentId, props.assignment?.opensAs, language);
  const [isPlanning, setPlanning] = useState(false);
  const history = useHistory({
    ...{ documentId, source },
    hasKeys: state.matches('editing') && !isPlanning,
    onChange: (text) => props.onChange({ text }),
    onTravel: (line, column) => editor.current?.goTo(line, column),
  });
  const real = useLanguage({
    ...{ documentId, source },
    assignment: props.assignment,
    isGiven: !!props.isGiven,
    onChange: history.write,
  });
  const notation = useNotation({
    ...{ documentId, source, real },
    setIn: props.draft.language ?? realLanguageOf(props.assignment?.starter ?? ''),
    likely: analysis?.likelyNotation,
    canRun: analysis?.report.errors.length === 0,
    isGiven: !!props.isGiven,
    hasPicker: !isInCourse,
    isTyped: !view.isChart,
    onChange: (text) => allows(text) && history.write(text),
    onType: history.type,
  });
  // All that follows is as the student sees it.
  const draft = {
    ...props.draft,
    text: notation.text,
    ...(language && { hidesLines: true, board: props.draft.board ?? props.assignment?.board }),
  };
  const assignment =
    props.assignment && shownAssignment(inLanguage(props.assignment, language), notation.exam);
  const onChange = ({ text, ...changes }: Partial<Draft>) =>
    text === undefined ? props.onChange(changes) : history.write(notation.sourceOf(text));
  const onChecked = useEffectEvent((latest: Report) => props.onChecked?.(latest));
  useEffect(() => report && onChecked(report), [report]);

  const reports = analysis?.report.stages;
  const isBroken =
    (isInCourse || !!language) &&
    !!analysis &&
    (analysis.report.errors.length > 0 ||
      analysis.diagnostics.some(({ code }) => code === 'closed-by-indentation'));
  const open = useOpenStage(documentId, assignment, reports, draft.text, isBroken);
  const plan = pageOf(open.stage);
  if (isPlanning !== !!plan) setPlanning(!!plan);
  const note = (open.stage && draft.stages?.[open.stage.id]) ?? {};
  const isPlanRun = !!plan && shownRun?.trace.program.source === note.drawn;
  const isDone = reports?.every((stage) => stage.isOptional || counts(stage));
  const onward = isDone ? props.onward : undefined;
  const due = dueStage(reports ?? [], isStarter(draft.text, assignment));
  const finding = due?.note ?? due?.questions?.[0] ?? report?.problems[0];
  const hasTried = lastRun?.documentId === documentId;
  const shown = useMemo(
    () =>
      analysis && !hasTried && isStarter(analysis.source ?? '', assignment)
        ? withoutFindings(analysis, assignment)
        : analysis,
    [analysis, hasTried, assignment],
  );
  const room = useRoomAboveKeyboard();
  const isArriving = state.matches('arriving');

  function goToPlace(isOffer = false): void {
    if (!assignment || !open.stage) return;
    const { line, margin, isEmpty } = typingPlace(draft.text, assignment, open.stage);
    if (view.isChart) return editor.current?.goTo(line - 1, FAR, isOffer);
    if (isOffer) return editor.current?.goTo(line, isEmpty ? FAR : 1, true);
    const edit = isEmpty
      ? { span: { line, column: 1, endColumn: FAR }, text: margin }
      : { span: { line: line - 1, column: FAR, endColumn: FAR }, text: `\n${margin}` };
    // The line must be there before the cursor can go to it.
    flushSync(() => editor.current?.edit([edit]));
    editor.current?.goTo(line, FAR);
  }
  const offerPlace = useEffectEvent(() => goToPlace(true));
  useEffect(() => offerPlace(), [documentId, open.stage?.id, isArriving]);

  function allows(text: string): boolean {
    const fits = text.length <= LIMITS.programBytes;
    notify(fits ? undefined : { tone: 'problem', text: `${TOO_LARGE} Yours has not changed.` });
    return fits;
  }

  function writePlan(changes: StageNote): void {
    if (!open.stage) return;
    onChange(noted(draft, open.stage, changes));
    open.hold(open.stage.id);
  }

  function formatText(): void {
    const formatted = format(draft.text);
    if (formatted !== draft.text) onChange({ text: formatted });
  }

  async function run(repeat?: Run): Promise<void> {
    if (language) await loadReader(language);
    const program = compileByHand(plan ? (note.drawn ?? '') : source);
    send({ type: 'run', program, repeat, saves: props.saves() });
    const [error] = program.errors;
    if (error) editor.current?.goTo(error.span.line, error.span.column);
  }
  useRunKey(state.matches('editing') && plan?.kind !== 'written' ? run : undefined);

  async function showMe(replay: Replay): Promise<void> {
    if (language) await loadReader(language);
    send({ type: 'showMe', text: analysis?.source ?? source, replay });
  }

  function backToEditor({ run, speed, faultLine }: EndOfRun): void {
    // The editor must be visible before it can take the focus.
    flushSync(() =>
      send({ type: 'edit', lastRun: { documentId: isPlanRun ? '' : documentId, run, speed } }),
    );
    if (faultLine) editor.current?.goTo(faultLine);
    else
      editingView.current
        ?.querySelector<HTMLElement>('textarea:not([readonly]), [data-shape][tabindex="0"]')
        ?.focus();
  }

  return (
    <ShownLanguage value={language}>
      {shownRun && (
        <Running
          key={linkCount}
          {...{ name, shownRun, onward }}
          draft={isPlanRun ? { ...draft, board: undefined } : draft}
          isChart={isPlanRun || view.isChart}
          task={isInCourse && report ? { finding: finding?.message } : undefined}
          keys={words.keys}
          speed={lastRun?.speed}
          onEdit={backToEditor}
        />
      )}
      {/* Hidden, not removed, so that the cursor outlasts a run. */}
      <main
        ref={editingView}
        id={shownRun ? undefined : 'main'}
        hidden={!!shownRun}
        className={styles.page}
      >
        <h1 className="visually-hidden">Write</h1>
        {props.children}
        {notice && (
          <Notice
            tone={notice.tone}
            actions={
              <Button look="quiet" onClick={() => notify()}>
                Dismiss
              </Button>
            }
          >
            {notice.text}
          </Notice>
        )}
        {!isArriving && (
          <div
            className={styles.columns}
            style={room}
            data-keyboard={room && ''}
            data-reference={showsReference || undefined}
          >
            <section aria-label={sideName} className={styles.side}>
              <h2 className="visually-hidden">{sideName}</h2>
              <div
                hidden={showsReference}
                tabIndex={0}
                role="group"
                aria-label="Findings and requirements"
                className={styles.scroller}
              >
                <Checks
                  key={documentId}
                  {...{ draft, assignment, assignments, open, isInCourse, language }}
                  onChange={onChange}
                  onOpenAssignment={props.onOpenAssignment}
                  report={shown?.report}
                  english={shown?.english ?? []}
                  onGoTo={(line) => editor.current?.goTo(line)}
                  onGoToPlace={() => goToPlace()}
                  onShow={showMe}
                  onFormat={formatText}
                />
              </div>
              <div hidden={!showsReference} className={styles.scroller}>
                {language ? (
                  <Suspense>{showsReference && <CodeReference language={language} />}</Suspense>
                ) : notation.exam ? (
                  showsReference && (
                    <BoardReference exam={notation.exam}>{props.reference}</BoardReference>
                  )
                ) : (
                  props.reference
                )}
              </div>
              <div aria-live="polite">
                {onward && (
                  <Notice
                    tone="good"
                    actions={
                      <Button look="primary" onClick={() => run()}>
                        Run it
                      </Button>
                    }
                  >
                    {isBroken ? (
                      'The task is done, but a line still needs mending.'
                    ) : (
                      <>
                        <b>It works!</b> Now see it go.
                      </>
                    )}
                  </Notice>
                )}
              </div>
            </section>
            {plan && open.stage ? (
              <Suspense>
                <PlanPage
                  {...{ note, check: plan }}
                  documentId={`${documentId} ${open.stage.id}`}
                  title={name}
                  exam={notation.exam}
                  report={report?.stages?.find(({ id }) => id === open.stage?.id)}
                  hasKeys={state.matches('editing')}
                  onChange={writePlan}
                  onRun={() => run()}
                />
              </Suspense>
            ) : (
              <Writing
                title={name}
                {...{ editor, documentId, allows, assignment, showsReference, view, history }}
                analysis={shown}
                stage={open.stage}
                {...{ notation, source }}
                onLoaded={() => goToPlace(true)}
                onReference={() => setShowsReference(!showsReference)}
                onFormat={formatText}
                onRun={() => run()}
                onRunAgain={canRepeat ? () => run(lastRun.run) : undefined}
              />
            )}
          </div>
        )}
      </main>
    </ShownLanguage>
  );
}
