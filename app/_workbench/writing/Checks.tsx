import type { Report } from '@/machines/checks/report';
import { StageMark } from '@/app/_shared/checks/StageMark';
import type { Assignment } from '@/machines/checks/assignments/assignment';
import type { Finding, Note, ProblemCode, StageStatus } from '@/machines/checks/report';
import { isComment } from '@/machines/language/editing/typing';
import { AlignLeft, ClipboardList } from 'lucide-react';
import type { Draft } from '@/content/drafts';
import { counted } from '@/content/words/entries';
import { counts } from '@/machines/checks/assignments/questions';
import { CheckAs } from '@/app/_shared/checks/CheckAs';
import { VerdictBadge } from '@/app/_shared/checks/VerdictBadge';
import { Button } from '@/app/_shared/ui/Button';
import type { RealLanguage } from '@/machines/language/realLanguages';
import type { Span } from '@/machines/language/tree/syntax';
import styles from './Checks.module.css';
import { NoteCard, type NoteActions } from './NoteCard';
import { Stages } from './stages/Stages';
import type { OpenStage } from './stages/useOpenStage';
import { isStarter } from './untouched';

interface Props extends NoteActions {
  draft: Draft;
  report: Report | undefined;
  /** The lines that are traced by hand. */
  english: Span[];
  assignment: Assignment | undefined;
  /** Those that the student can choose instead. */
  assignments: Assignment[];
  onOpenAssignment?: (assignment: Assignment) => void;
  open: OpenStage;
  /** The course keeps to the task itself. */
  isInCourse: boolean;
  language: RealLanguage | undefined;
  onGoToPlace: () => void;
  onFormat: () => void;
  onChange: (changes: Partial<Draft>) => void;
}

const GENERAL_GOALS: [ProblemCode, string][] = [
  ['used-before-set', 'Every variable has a value before it is used.'],
  ['loop-without-input', 'Something in each loop can change its condition.'],
  ['misleading-indentation', 'The indentation shows what is inside what.'],
];

/** An assignment's stages, or the checks that suit any program, and whatever else was found. */
export function Checks({
  draft,
  report,
  english,
  assignment,
  assignments,
  onOpenAssignment,
  open,
  isInCourse,
  language,
  onGoToPlace,
  onFormat,
  onChange,
  ...actions
}: Props) {
  const isBegun = report !== undefined && !report.isEmpty;
  const stages = report?.stages ?? [];
  const isTodo =
    !!assignment?.unsetStages?.length ||
    stages.some(({ status, isOptional }) => status === 'todo' && !isOptional);
  const isInStage = (item: Note) =>
    stages.some(({ note, questions = [] }) =>
      [note, ...questions].some((each) => each?.message === item.message),
    );
  // While there are stages to do, now or in a later lesson, a note would only say that they are missing.
  const found: (Finding | Note)[] = isBegun
    ? [...report.problems, ...(isTodo ? [] : report.notes)]
    : [];
  const items = found.filter((item) => !isInStage(item));
  const realCode = report?.errors.find(({ code }) => code === 'real-code');
  const unrun = new Set(report?.errors.map(({ span }) => span.line));
  if (!report?.isTraceable) for (const { line } of english) unrun.delete(line);
  const written = draft.text.split('\n').filter((line) => line.trim() && !/notation:/.test(line));
  const isAllSkipped =
    written.length > 0 && written.every(isComment) && !isStarter(draft.text, assignment);

  function statusOf(code: ProblemCode): StageStatus {
    if (report?.problems.some((problem) => problem.code === code)) return 'problems';
    return report?.cleared.includes(code) ? 'pass' : 'todo';
  }

  const findings = (
    <>
      {isAllSkipped && (
        <p>
          Lines that start with {written[0]?.trim().startsWith('#') ? '#' : '//'} are skipped. Put
          your code on its own line.
        </p>
      )}
      {realCode && <p>{realCode.message}</p>}
      {language && unrun.size > 0 && (
        <p data-aside className={styles.aside}>
          Look under your program. Playtrace is not a compiler: it tells you one problem at a time.
        </p>
      )}
      {report && unrun.size > 0 && !realCode && !language && (
        <p data-aside className={styles.aside}>
          {counted(unrun.size, 'line')}{' '}
          {report.isTraceable
            ? 'of English can be traced, but not checked.'
            : 'cannot run. Look under your program.'}
        </p>
      )}
      <ul aria-label="Findings" className={styles.findings} hidden={items.length === 0}>
        {items.map((item, at) => (
          <li key={at}>
            <NoteCard note={item} {...actions}>
              {'code' in item && item.code === 'misleading-indentation' && (
                <Button onClick={onFormat}>
                  <AlignLeft aria-hidden /> Indent it as it runs
                </Button>
              )}
            </NoteCard>
          </li>
        ))}
      </ul>
    </>
  );

  return (
    <div className={styles.checks}>
      <div data-aside={draft.isAssignment} className={isInCourse ? 'visually-hidden' : styles.top}>
        <p role="status" aria-label="Result">
          {!report && 'Checking…'}
          {isBegun && !(isInCourse && report.stages?.every(counts)) && (
            <VerdictBadge report={report} />
          )}
          {report?.isEmpty && 'Your work is checked as you type.'}
        </p>
        {!draft.isAssignment && (
          <CheckAs
            assignments={assignments}
            chosen={assignment}
            onChange={(chosen) => onChange({ checkAs: chosen?.id, assignment: undefined })}
          />
        )}
      </div>
      {assignment ? (
        <>
          <Stages
            {...{ assignment, draft, onChange, actions, open, onGoToPlace }}
            reports={report?.stages}
          >
            {findings}
          </Stages>
          {!isInCourse && (
            <p data-aside className={styles.aside}>
              What you hand in says which hints and lines you used, and what you answered.
            </p>
          )}
        </>
      ) : (
        <>
          {findings}
          <h3>In any program</h3>
          <ul className={styles.goals}>
            {GENERAL_GOALS.slice(0, language ? 2 : undefined).map(([code, text]) => (
              <li key={code}>
                <StageMark of={statusOf(code)} /> {text}
              </li>
            ))}
          </ul>
          <div className={styles.offer}>
            <p>Build a game yourself, a stage at a time, and have it checked as you go.</p>
            {assignments.map((each) => (
              <Button key={each.id} onClick={() => onOpenAssignment?.(each)}>
                <ClipboardList aria-hidden /> {each.title} assignment
              </Button>
            ))}
          </div>
        </>
      )}
    </div>
  );
}
