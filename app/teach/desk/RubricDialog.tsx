import { Plus, Trash2 } from 'lucide-react';
import { useState, type SyntheticEvent } from 'react';
import { randomId } from '@/app/_shared/storage/documentRecord';
import { Button } from '@/app/_shared/ui/Button';
import { Dialog } from '@/app/_shared/ui/Dialog';
import { Notice } from '@/app/_shared/ui/Notice';
import parts from '@/app/_shared/ui/parts.module.css';
import type { Column, Criterion } from '../markbook/book';
import type { Change } from '../markbook/changes';
import { typedScore, withRubric } from '../markbook/judging';
import { keepRubric } from '../markbook/keptRubrics';
import { isChecked, pointsIn, rubricOf } from '../markbook/rubric';
import styles from './Desk.module.css';

const MOST_POINTS = 1000;

interface Props {
  column: Column;
  onChange: (change: Change) => void;
  onClose: () => void;
}

export function RubricDialog({ column, onChange, onClose }: Props) {
  const [lines, setLines] = useState(() =>
    rubricOf(column).map((criterion) => ({ criterion, points: String(criterion.points) })),
  );
  const [refusal, setRefusal] = useState<string>();
  const rubric = lines.map(({ criterion, points }) => ({
    ...criterion,
    title: criterion.title.trim(),
    points: typedScore(points) ?? NaN,
  }));
  const total = pointsIn(rubric);
  const removed = rubricOf(column).filter(({ id }) => !rubric.some((each) => each.id === id));

  const change = (at: number, part: Partial<Criterion>) =>
    setLines(
      lines.map((it, place) =>
        place === at ? { ...it, criterion: { ...it.criterion, ...part } } : it,
      ),
    );

  function save(event: SyntheticEvent): void {
    event.preventDefault();
    const bad = rubric.findIndex(({ title, points }) => !title || !(points <= MOST_POINTS));
    if (bad >= 0)
      return setRefusal(
        `Criterion ${bad + 1} needs some words, and marks from 0 to ${MOST_POINTS}.`,
      );
    if (total === 0 && column.total > 0) return setRefusal('At least one criterion needs marks.');
    onChange((book) => withRubric(book, column.key, rubric));
    keepRubric(column, rubric);
    onClose();
  }

  return (
    <Dialog title="Edit rubric" onClose={onClose}>
      <form className={parts.stack} onSubmit={save}>
        <ol className={styles.rubricLines}>
          {lines.map((line, at) => (
            <li key={line.criterion.id}>
              <input
                aria-label={`Criterion ${at + 1}`}
                placeholder="Such as: Clear indentation"
                maxLength={200}
                autoFocus={line.criterion.title === ''}
                value={line.criterion.title}
                onChange={({ target }) => change(at, { title: target.value })}
              />
              <input
                aria-label={`Marks for criterion ${at + 1}`}
                inputMode="decimal"
                value={line.points}
                onChange={({ target }) =>
                  setLines(lines.with(at, { ...line, points: target.value }))
                }
              />
              {isChecked(line.criterion) ? (
                <small className={parts.quiet}>Checked</small>
              ) : (
                <Button
                  look="quiet"
                  aria-label={`Remove criterion ${at + 1}`}
                  onClick={() => setLines(lines.toSpliced(at, 1))}
                >
                  <Trash2 aria-hidden />
                </Button>
              )}
              {!isChecked(line.criterion) && (
                <div className={styles.ownCriterion}>
                  <input
                    aria-label={`Advice for criterion ${at + 1}`}
                    placeholder="Advice for a student who misses it (optional)"
                    maxLength={500}
                    value={line.criterion.brief ?? ''}
                    onChange={({ target }) => change(at, { brief: target.value || undefined })}
                  />
                  <label className={parts.tick}>
                    <input
                      type="checkbox"
                      checked={line.criterion.isPresumed ?? false}
                      onChange={({ target }) => change(at, { isPresumed: target.checked })}
                    />
                    Everyone gets it unless I say no
                  </label>
                </div>
              )}
            </li>
          ))}
        </ol>
        <div className={parts.row}>
          <Button
            onClick={() =>
              setLines([
                ...lines,
                { criterion: { id: `own-${randomId()}`, title: '', points: 1 }, points: '1' },
              ])
            }
          >
            <Plus aria-hidden /> Add a criterion for you to judge
          </Button>
        </div>
        <p className={parts.quiet}>
          Give a checked criterion 0 marks to leave it out. Marks that you have given keep their
          percentage. The rubric is kept for the next time that you mark this.
        </p>
        {removed.length > 0 && (
          <Notice tone="warning">
            Saving drops the marks given for {removed.map(({ title }) => `“${title}”`).join(', ')}.
          </Notice>
        )}
        {refusal && <Notice tone="problem">{refusal}</Notice>}
        <div className={parts.row}>
          <Button look="primary" type="submit">
            Save{Number.isFinite(total) && `, out of ${total}`}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
