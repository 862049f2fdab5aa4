import { useState } from 'react';
import { Button } from '@/app/_shared/ui/Button';
import parts from '@/app/_shared/ui/parts.module.css';
import { nameKey } from '@/content/names';
import { counted } from '@/content/words/entries';
import { NO_NAME, type Book, type HandIn } from './book';
import { answersIn, clash, ownedBy, type Change } from './changes';
import { MOST_STUDENTS, withListed } from './classList';
import { isChanged, originOf } from './handInWords';
import styles from './Markbook.module.css';
import { withOwner, type Doubt } from './placing';
import { marksOf, scoreOf } from './rows';

interface Props {
  book: Book;
  doubts: Doubt[];
  onChange: (change: Change) => void;
  onLeaveOut: (handIn: HandIn) => void;
}

const REASONS = {
  nearName: 'is nearly a name in the class',
  newName: 'is not in the class',
  renamed: 'has handed in before under another name',
  twoNames: 'could be more than one student',
  otherSender: 'is the name on a file that someone else sent',
  otherComputer: 'has already handed this in from another computer, or has a namesake',
  clash: 'already has other answers or marks for this',
};

/** A student's key is never this, as names have no spaces around them. */
const NEW = ' new ';
/** Each row has the whole class in a menu, so the rest wait their turn. */
const MOST_SHOWN = 12;

function DoubtRow({ doubt, book, onChange, onLeaveOut }: Props & { doubt: Doubt }) {
  const { handIn, reason, likely } = doubt;
  const [picked, setPicked] = useState<string>();
  const choice = picked ?? likely ?? (reason === 'newName' && handIn.name !== NO_NAME ? NEW : '');
  const columns = book.columns.filter(({ lesson }) => lesson.id === handIn.lesson);
  const theirs = book.handIns.filter(
    ({ owner, lesson, isCounted }) => owner === choice && lesson === handIn.lesson && isCounted,
  );
  const rivals = theirs.filter((each) => clash(each, handIn));
  const before = scoreOf(theirs, columns);
  const after = scoreOf(
    [
      ...theirs.filter((each) => !rivals.includes(each)),
      ownedBy(
        choice,
        book.handIns.filter(({ owner }) => owner === choice),
        handIn,
        answersIn(book),
      ),
    ],
    columns,
  );
  const isScored = [handIn, ...rivals].every(
    (each) => !Object.values(marksOf([each], columns)).some(({ isUnsure }) => isUnsure),
  );
  const entered = columns
    .flatMap(({ key, title }) => (rivals.some(({ marks }) => marks[key]) ? title : []))
    .join(', ');
  const isOverEntry = rivals.length > 0 && rivals.every(({ isByHand }) => isByHand);
  const [replace, keep] = isOverEntry
    ? ['Mark this work instead', 'Keep my mark']
    : isScored && before !== after
      ? [`Replace ${before} with ${after}`, `Keep ${before}`]
      : ['Use this one', 'Keep the other'];
  const confirm = (keepsMarks: boolean) =>
    onChange((now) =>
      withOwner(now, { id: handIn.id, owner: choice === NEW ? undefined : choice, keepsMarks }),
    );
  return (
    <div role="group" aria-label={handIn.name} className={parts.row}>
      <p>
        {handIn.name === NO_NAME ? (
          <b>This one has no name</b>
        ) : (
          <>
            <b>{handIn.name}</b> {isOverEntry ? `has your mark for ${entered}` : REASONS[reason]}
          </>
        )}
        .{' '}
        <span className={parts.quiet}>
          {columns[0]?.lesson.title}. {originOf(handIn, rivals)}
          {rivals.some(isChanged) &&
            ' Your marks and comment stay with the earlier one, under Student at the desk.'}
        </span>
      </p>
      <select
        aria-label="Whose it is"
        value={choice}
        onChange={({ target }) => setPicked(target.value)}
      >
        <option value="" disabled>
          Whose is it?
        </option>
        <option value={NEW}>A new student</option>
        {book.students.map(({ key, name, id }) => (
          <option key={key} value={key}>
            {name}
            {id && ` (${id})`}
          </option>
        ))}
      </select>
      <Button disabled={!choice} onClick={() => confirm(false)}>
        {rivals.length > 0 ? replace : 'Confirm'}
      </Button>
      {rivals.length > 0 ? (
        <Button onClick={() => confirm(true)}>{keep}</Button>
      ) : (
        <Button look="quiet" onClick={() => onLeaveOut(handIn)}>
          Leave it out
        </Button>
      )}
    </div>
  );
}

/** The hand-ins that only the teacher can place. */
export function Doubts(props: Props) {
  const { book, doubts, onChange } = props;
  const strangers = doubts
    .filter(
      ({ handIn, reason, likely }) => reason === 'newName' && !likely && handIn.name !== NO_NAME,
    )
    .map(({ handIn }) => handIn.name);
  const names = [...new Map(strangers.map((name) => [nameKey(name), { name, id: '' }])).values()];
  return (
    <section aria-labelledby="doubts" className={styles.doubts}>
      <div className={parts.row}>
        <h3 id="doubts" className={parts.subheading}>
          {counted(doubts.length, 'result')} to confirm
        </h3>
        {names.length > 1 && book.students.length + names.length <= MOST_STUDENTS && (
          <Button onClick={() => onChange((now) => withListed(now, names))}>
            Add the {names.length} new names to the class
          </Button>
        )}
      </div>
      <div>
        {doubts.slice(0, MOST_SHOWN).map((doubt) => (
          <DoubtRow key={doubt.handIn.id} doubt={doubt} {...props} />
        ))}
      </div>
    </section>
  );
}
