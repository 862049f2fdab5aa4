import { Hand, Play, UserRound } from 'lucide-react';
import { useRef, useState } from 'react';
import { Button } from '@/app/_shared/ui/Button';
import buttons from '@/app/_shared/ui/Button.module.css';
import { Notice } from '@/app/_shared/ui/Notice';
import parts from '@/app/_shared/ui/parts.module.css';
import { withChosen } from '../markbook/changes';
import { absenceIn, awaitsConfirming } from '../markbook/placing';
import { holderOf, type Row } from '../markbook/rows';
import { StudentDialog } from '../markbook/StudentDialog';
import type { Activity } from '../marking/ActivityPicker';
import { workIn } from '../marking/keptWork';
import { programAddress, stepAddress } from '../marking/workAddresses';
import type { OpenBook } from '../results/openBook';
import { AnswersView } from './AnswersView';
import styles from './Desk.module.css';
import { useKeys } from './keys';
import { ProgramView } from './ProgramView';

interface Props extends OpenBook, Activity {
  row: Row;
}

const fileIn = (source: string) => source.split(/[\\/]|_assignsubmission_[a-z]+_/).at(-1) || source;

/** Everything that a student sent for one activity, a file at a time. */
export function WorkPane(props: Props) {
  const { row, column, lesson, doubts, copies, book, onChange } = props;
  const [shownId, setShownId] = useState<string>();
  const [isOpen, setOpen] = useState(false);
  const runner = useRef<HTMLAnchorElement>(null);
  const counted = holderOf(
    row.handIns.filter(({ isCounted }) => isCounted),
    column.key,
  );
  const answersOf = (handIn = counted) => handIn?.marks[column.key]?.answers;
  const all = [counted ?? [], row.handIns].flat().filter((each) => each.marks[column.key]);
  const files = all.filter(
    (each, at) => !each.isByHand && all.findIndex((it) => answersOf(it) === answersOf(each)) === at,
  );
  const shown = files.find(({ id }) => id === shownId) ?? files[0];
  const mark = shown?.marks[column.key];
  const work = workIn(mark);
  const address =
    work?.kind === 'program'
      ? programAddress(work, copies, { name: row.name })
      : work && stepAddress(work, copies, work.marks.firstSlip ?? 0);
  const isEnglish = work?.kind === 'program' && work.english.length > 0;
  const isRealCode = work?.kind === 'program' && work.report.errors[0]?.code === 'real-code';
  const unread = work?.kind === 'program' && work.unread;
  useKeys({
    r: () => runner.current?.click(),
    f: () => shown && setShownId(files[(files.indexOf(shown) + 1) % files.length]?.id),
  });

  return (
    <section aria-label="Their work" className={styles.pane}>
      <div className={styles.paneTop}>
        <div className={styles.files}>
          {files.map((each) =>
            files.length > 1 ? (
              <Button
                key={each.id}
                aria-pressed={each === shown}
                onClick={() => setShownId(each.id)}
              >
                {fileIn(each.source)}
                {each === counted && ' (marked)'}
              </Button>
            ) : (
              <span key={each.id} title={each.source} className={parts.quiet}>
                {fileIn(each.source)}
              </span>
            ),
          )}
        </div>
        {address && !isRealCode && !unread && (
          <a
            ref={runner}
            href={address}
            target="_blank"
            className={`${buttons.button} ${buttons.plain}`}
          >
            {isEnglish ? <Hand aria-hidden /> : <Play aria-hidden />}
            {work?.kind === 'answers' ? 'Watch it run' : isEnglish ? 'Trace it by hand' : 'Run it'}
          </a>
        )}
        {book.students.some(({ key }) => key === row.key) && (
          <Button look="quiet" onClick={() => setOpen(true)}>
            <UserRound aria-hidden /> Student
          </Button>
        )}
      </div>
      <div
        key={shown?.id}
        role="group"
        aria-label="Work"
        tabIndex={0}
        data-scrolls
        className={styles.scrolls}
      >
        {shown && shown !== counted && (
          <Notice
            actions={
              <Button onClick={() => onChange((now) => withChosen(now, shown.id))}>
                Mark this one
              </Button>
            }
          >
            The marks are {counted?.isByHand ? 'the ones that you entered' : 'for another file'}.
          </Notice>
        )}
        {awaitsConfirming(doubts, row, lesson.id) && (
          <Notice tone="warning">
            A result that may be theirs waits to be confirmed in Results.
          </Notice>
        )}
        {mark?.note && <Notice>{mark.note}.</Notice>}
        {unread && <p className={styles.empty}>{unread}</p>}
        {work?.kind === 'program' && !unread && (
          <ProgramView {...{ work, copies }} name={row.name} />
        )}
        {work?.kind === 'answers' && (
          <AnswersView work={work} exercise={copies.exercises.get(work.exercise)} />
        )}
        {!work && (
          <p className={styles.empty}>
            {!mark
              ? `${counted ? 'There is no work to show' : absenceIn(lesson, row, props)}. You can still give marks, as for work on paper.`
              : mark.isUnmarked
                ? 'There is no work to show. You can still give marks.'
                : 'Only the mark was kept. Add the same file or code to see the work: the mark will not change.'}
          </p>
        )}
      </div>
      {isOpen && <StudentDialog {...props} student={row} onClose={() => setOpen(false)} />}
    </section>
  );
}
