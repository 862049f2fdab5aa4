import { CircleCheck, CircleDot, CircleX, Eye, Pencil } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/app/_shared/ui/Button';
import type { Question } from '@/machines/checks/report';
import type { Copies } from '../copies';
import type { Column } from '../markbook/book';
import type { Change } from '../markbook/changes';
import { CommittedField } from '../markbook/CommittedField';
import { giving, givingTotal, refusalOfScore, typedScore, withEdit } from '../markbook/judging';
import type { MarkEdit } from '../markbook/judging';
import type { Row } from '../markbook/rows';
import { pointsOf, rubricOf, totalOf, type Judged, type ReadMark } from '../markbook/rubric';
import { programWorkIn, stageFor, type ProgramWork } from '../marking/keptWork';
import { crashOutsideStages, isHeldUp, ruling } from '../marking/programMark';
import { ShowMe } from '../marking/ShowMe';
import { forTeacher } from './classQuestions';
import styles from './Desk.module.css';
import { keepInSight, useDecisions, useKeys } from './keys';
import { RubricDialog } from './RubricDialog';
import { YesNo } from './YesNo';

interface ScoreProps {
  label: string;
  score?: number;
  most: number;
  onEnter: (score?: number) => void;
}

function ScoreField({ label, score, most, onEnter }: ScoreProps) {
  return (
    <div className={styles.score}>
      <CommittedField
        aria-label={label}
        inputMode="decimal"
        value={String(score ?? '')}
        refusalOf={(text) => refusalOfScore(text, most)}
        onFocus={({ target }) => target.select()}
        onCommit={(text) => onEnter(typedScore(text))}
      />
      <span>/ {most}</span>
    </div>
  );
}

function Status({ share, isOpen }: Judged) {
  const [Icon, label] =
    isOpen || share === undefined
      ? [Eye, 'To judge']
      : share === 1
        ? [CircleCheck, 'Met']
        : share === 0
          ? [CircleX, 'Not met']
          : [CircleDot, 'Partly met'];
  return <Icon role="img" aria-label={label} data-status={label} className={styles.status} />;
}

/** What the checks found, or what to look for if they cannot say. */
function evidenceFor(judged: Judged, work?: ProgramWork, mark?: ReadMark): string | undefined {
  const { criterion, isOpen, by } = judged;
  const stage = work && stageFor(work, criterion);
  const outcome = mark?.stored.stages?.[Number(criterion.id)];
  const crash = work && outcome === 'doubted' && crashOutsideStages(work);
  if (crash) return `It passes only if you overlook line ${crash.line}: ${crash.message}`;
  const heldUp = stage && isHeldUp(stage) ? 'Not tried, because of a problem elsewhere. ' : '';
  if (isOpen || outcome === 'look') return heldUp + (criterion.brief?.replaceAll('`', '') ?? '');
  const { line, message } = stage?.note ?? {};
  const found =
    stage?.status === 'pass'
      ? `Tried: ${stage.tried?.join('; ') || 'all that it asks'}.`
      : message && `${line ? `Line ${line}: ` : ''}${message}`;
  return found && by === 'teacher' ? `The checks said: ${found}` : found;
}

interface Props {
  row: Row;
  column: Column;
  copies: Copies;
  onChange: (change: Change) => void;
}

/** What the checks know is filled in, with its evidence, and the rest takes a key each. */
export function RubricPane({ row, column, copies, onChange }: Props) {
  const [isEditing, setEditing] = useState(false);
  const mark = row.marks[column.key];
  const work = programWorkIn(mark?.stored);
  const { rulings = {}, changedTo, shares = {} } = mark?.stored ?? {};
  const edit = (...edits: MarkEdit[]) =>
    onChange((book) => edits.reduce((now, each) => withEdit(now, row, column.key, each), book));

  const lines = rubricOf(column).map((criterion, place) => {
    const judged = mark?.judged[place] ?? { criterion, isOpen: criterion.points > 0 };
    const stage = work && stageFor(work, criterion);
    const questions: Question[] = stage?.questions ?? [];
    const asking = judged.isOpen ? questions.find(({ id }) => !(id in rulings)) : undefined;
    const give = (score?: number) => edit(giving(criterion, score));
    const answer = (isYes?: boolean) =>
      give(isYes === undefined ? undefined : isYes ? criterion.points : 0);
    function decide(isYes?: boolean): void {
      const cleared = Object.fromEntries(questions.map(({ id }) => [id, undefined]));
      if (isYes === undefined) edit(giving(criterion, undefined), ruling(cleared));
      else if (asking) edit(ruling({ [asking.id]: isYes }));
      else answer(isYes);
    }
    return { judged, questions, asking, isOpen: judged.isOpen, answer, give, decide };
  });
  const at = useDecisions(
    lines.map((line) => ({
      ...line,
      give: (score) => score <= line.judged.criterion.points && line.give(score),
    })),
  );
  const open = lines.filter(({ isOpen }) => isOpen).map(({ judged }) => judged.criterion);
  const settleRest = (isYes: boolean) =>
    edit(...open.map((each) => giving(each, isYes ? each.points : 0)));
  useKeys({ a: () => settleRest(true), x: () => settleRest(false) });
  const total = totalOf(column);

  return (
    <section aria-label="Rubric" className={styles.pane}>
      <div className={styles.paneTop}>
        <Button look="quiet" onClick={() => setEditing(true)}>
          <Pencil aria-hidden /> Edit rubric
        </Button>
        {open.length > 1 && (
          <div className={styles.yesNo}>
            The rest:{' '}
            <YesNo
              label="The rest"
              answer={undefined}
              onAnswer={(isYes) => settleRest(isYes ?? false)}
            />
          </div>
        )}
        {total > 0 && (
          <div className={styles.total}>
            {changedTo !== undefined && (
              <Button look="quiet" onClick={() => edit(givingTotal(undefined))}>
                Your mark: take it back
              </Button>
            )}
            <b>{mark?.isUnsure ? 'So far' : 'Total'}</b>
            <ScoreField
              label="Total"
              score={mark?.isUnmarked ? undefined : mark?.score}
              most={total}
              onEnter={(score) => edit(givingTotal(score))}
            />
          </div>
        )}
      </div>
      <p role="status" className="visually-hidden">
        {lines[at]?.asking?.message ??
          lines[at]?.judged.criterion.title ??
          'Nothing left to judge.'}
      </p>
      <ol className={styles.scrolls}>
        {lines.length === 0 && (
          <li className={styles.empty}>To give marks, add criteria to the rubric.</li>
        )}
        {lines.map(({ judged, questions, asking, answer, give }, place) => {
          const { criterion, by, share, isOpen } = judged;
          const isCurrent = place === at;
          const isAsked = questions.length > 0 && !(criterion.id in shares);
          const isYours = by === 'teacher';
          const evidence = !isAsked && evidenceFor(judged, work, mark);
          return (
            <li
              key={criterion.id}
              ref={isCurrent ? keepInSight : undefined}
              aria-current={isCurrent || undefined}
              className={styles.criterion}
            >
              <Status {...judged} />
              <p>
                <b>{criterion.title}</b>{' '}
                <small data-yours={isYours || undefined}>
                  {isYours
                    ? 'Your mark'
                    : by === 'student'
                      ? 'On their word'
                      : by && 'By the checks'}
                </small>
              </p>
              {!isAsked && criterion.points > 0 && (
                <YesNo
                  label={criterion.title}
                  answer={
                    criterion.id in shares && (share === 0 || share === 1) ? share === 1 : undefined
                  }
                  onAnswer={answer}
                />
              )}
              <ScoreField
                label={`Mark for ${criterion.title}`}
                score={pointsOf(judged)}
                most={criterion.points}
                onEnter={give}
              />
              {evidence && (
                <p
                  data-brief={(!isCurrent && share === 1 && !isOpen) || undefined}
                  className={styles.evidence}
                >
                  {evidence}
                </p>
              )}
              {work &&
                isAsked &&
                questions.map((question) => (
                  <div
                    key={question.id}
                    ref={isCurrent && question === asking ? keepInSight : undefined}
                    aria-current={(isCurrent && question === asking) || undefined}
                    className={styles.decision}
                  >
                    <div className={styles.seen}>
                      <p>
                        <b>Look for yourself{question.line && ` at line ${question.line}`}.</b>{' '}
                        {forTeacher(question.message)}{' '}
                        {question.answer !== undefined &&
                          `The student said ${question.answer ? 'yes' : 'no'}. `}
                        <ShowMe note={question} name={row.name} {...{ work, copies }} />
                      </p>
                      {question.output && <pre>{question.output}</pre>}
                    </div>
                    <YesNo
                      label={question.message}
                      answer={rulings[question.id]}
                      onAnswer={(isYes) => edit(ruling({ [question.id]: isYes }))}
                    />
                  </div>
                ))}
            </li>
          );
        })}
      </ol>
      {isEditing && <RubricDialog {...{ column, onChange }} onClose={() => setEditing(false)} />}
    </section>
  );
}
