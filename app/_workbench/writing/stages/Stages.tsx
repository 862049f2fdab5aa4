import { StageMark } from '@/app/_shared/checks/StageMark';
import { ReadAloud } from '@/app/_shared/speech/ReadAloud';
import { Button } from '@/app/_shared/ui/Button';
import type { Draft } from '@/content/drafts';
import type { Assignment, Stage } from '@/machines/checks/assignments/assignment';
import { modelLines, placeOf, withLinesAdded } from '@/machines/checks/assignments/modelLines';
import type { StageNote } from '@/machines/checks/assignments/notes';
import { labellingOf, pageOf } from '@/machines/checks/assignments/plans/plans';
import { counts } from '@/machines/checks/assignments/questions';
import type { StageReport } from '@/machines/checks/report';
import { ChevronDown, Lightbulb, Shuffle, Tags, TextCursor } from 'lucide-react';
import { lazy, Suspense, useMemo, useState, type ReactNode } from 'react';
import { Prose } from '../../listing/Prose';
import type { NoteActions } from '../NoteCard';
import { ShuffledLines } from './ShuffledLines';
import { StageFindings } from './StageFindings';
import styles from './Stages.module.css';
import type { OpenStage } from './useOpenStage';

const ChartStage = lazy(() => import('./ChartStage'));

interface Props {
  assignment: Assignment;
  reports: StageReport[] | undefined;
  draft: Draft;
  actions: NoteActions;
  open: OpenStage;
  onChange: (changes: Partial<Draft>) => void;
  /** Puts the cursor where the open stage's lines go. */
  onGoToPlace: () => void;
  /** What else is wrong with the program. It goes under the brief. */
  children: ReactNode;
}

type BodyProps = Props & { stage: Stage; report?: StageReport };

export const noted = ({ stages }: Draft, { id }: Stage, changes: StageNote) => ({
  stages: { ...stages, [id]: { ...stages?.[id], ...changes } },
});

/** Scrolls the panel alone. On a phone, scrolling the page would take the editor away. */
function bringIntoSight(body: HTMLElement | null): void {
  const [stage, panel] = [body?.parentElement, body?.closest('[role=group]')];
  if (!stage || !panel) return;
  const [inner, outer] = [stage.getBoundingClientRect(), panel.getBoundingClientRect()];
  panel.scrollTop += Math.min(Math.max(0, inner.bottom - outer.bottom), inner.top - outer.top);
}

function StageBody({ assignment, draft, actions, onChange, stage, report, ...props }: BodyProps) {
  const [dialog, setDialog] = useState<'lines' | 'chart'>();
  const hasPlace = useMemo(() => !!placeOf(assignment.starter, stage), [assignment, stage]);
  const note = draft.stages?.[stage.id] ?? {};
  const { hints = 0 } = note;
  const remember = (changes: StageNote) => onChange(noted(draft, stage, changes));
  const isDone = report && counts(report);
  const labelling = labellingOf(stage);
  const isHint = !!pageOf(stage);
  const close = () => setDialog(undefined);

  return (
    <div ref={bringIntoSight} data-speaks className={styles.body}>
      <p className={styles.brief}>
        <ReadAloud />
        <Prose text={stage.brief} />
      </p>
      {props.children}
      {report && (
        <StageFindings
          {...{ report, actions }}
          answers={note.answers}
          onAnswers={(answers) => {
            remember({ answers });
            props.open.hold(stage.id);
          }}
        />
      )}
      <ol aria-label="Hints" aria-live="polite" className={styles.hints}>
        {stage.hints.slice(0, hints).map((hint) => (
          <li key={hint}>
            <Prose text={hint} />
          </li>
        ))}
      </ol>
      <div data-silent className={styles.help}>
        {labelling && !isHint && (
          <Button look="primary" onClick={() => setDialog('chart')}>
            Open the flowchart
          </Button>
        )}
        {!isDone && hasPlace && (
          <Button look="quiet" onClick={props.onGoToPlace}>
            <TextCursor aria-hidden /> Where do I type?
          </Button>
        )}
        {!isDone && stage.hints.length > 0 && (
          <Button
            look="quiet"
            aria-disabled={hints >= stage.hints.length}
            onClick={({ currentTarget }) => {
              if (hints < stage.hints.length) remember({ hints: hints + 1 });
              // The new hint is just above this button, and may have pushed it out of sight.
              requestAnimationFrame(() => currentTarget.scrollIntoView({ block: 'nearest' }));
            }}
          >
            <Lightbulb aria-hidden /> {hints === 0 ? 'Hint' : 'Another hint'}
          </Button>
        )}
        {labelling && isHint && (note.labels ?? hints >= stage.hints.length) && (
          <Button look="quiet" onClick={() => setDialog('chart')}>
            <Tags aria-hidden /> Label a finished flowchart
          </Button>
        )}
        {!isDone && stage.lines && !draft.hidesLines && hints >= stage.hints.length && (
          <Button
            look="quiet"
            onClick={() => {
              remember({ shuffled: true });
              setDialog('lines');
            }}
          >
            <Shuffle aria-hidden /> Give me the lines, shuffled
          </Button>
        )}
      </div>
      {dialog === 'lines' && (
        <ShuffledLines
          title={stage.title}
          lines={modelLines(assignment, stage)}
          onClose={close}
          onUse={(lines) => {
            onChange({ text: withLinesAdded(draft.text, stage, lines) });
            close();
          }}
        />
      )}
      {dialog === 'chart' && labelling && (
        <Suspense>
          <ChartStage
            title={stage.title}
            chart={labelling}
            labels={note.labels ?? []}
            onChange={(labels) => {
              remember({ labels });
              props.open.hold(stage.id);
            }}
            onClose={close}
          />
        </Suspense>
      )}
    </div>
  );
}

/** The number in a title such as "Step 8: Show the word so far". */
const numberOf = (stage?: Stage) => Number(/^Step (\d+)/.exec(stage?.title ?? '')?.[1]);

/** An assignment's stages, with one open. A lone stage is simply the task. */
export function Stages(props: Props) {
  const { assignment, reports, open } = props;
  const { stages, unsetStages = [], summary } = assignment;
  const isOutOfOrder = [...stages, ...unsetStages].some(
    (stage, at, all) => numberOf(stage) < numberOf(all[at - 1]),
  );
  const openAt = stages.findIndex((stage) => stage === open.stage);
  const hasJumped =
    numberOf(open.stage) !== (numberOf(stages[openAt - 1]) || 0) + 1 &&
    reports?.[openAt]?.status === 'todo';
  const [List, Item] = stages.length > 1 ? (['ol', 'li'] as const) : (['div', 'div'] as const);

  return (
    <>
      {!open.stage && props.children}
      {summary && <p data-aside>{summary}</p>}
      {isOutOfOrder && (
        <p data-aside={hasJumped ? 'timely' : ''} className={styles.small}>
          The steps come out of order: you build the main part first, and the finishing touches
          last. The numbers are the handout’s, and say where the lines go.
        </p>
      )}
      <List aria-label={List === 'ol' ? 'Stages' : undefined} className={styles.stages}>
        {stages.map((stage, at) => {
          const report = reports?.[at];
          const isOpen = at === openAt;
          return (
            <Item key={stage.id} data-stage={stage.id} data-status={report?.status ?? 'todo'}>
              {stages.length > 1 && (
                <button
                  type="button"
                  aria-expanded={isOpen}
                  onClick={() => open.choose(isOpen ? undefined : stage.id)}
                >
                  <StageMark of={report} /> {stage.title}
                  {stage.isOptional && <small> optional</small>}
                  {isOpen && (
                    <small className={styles.others}>
                      See all <ChevronDown aria-hidden />
                    </small>
                  )}
                </button>
              )}
              {isOpen && <StageBody {...props} {...{ stage, report }} />}
            </Item>
          );
        })}
      </List>
    </>
  );
}
