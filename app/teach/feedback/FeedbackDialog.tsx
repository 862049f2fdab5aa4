import { useMemo, useState, type CSSProperties } from 'react';
import { Dialog } from '@/app/_shared/ui/Dialog';
import { LocalAddressNotice } from '@/app/_shared/ui/LocalAddressNotice';
import { Notice } from '@/app/_shared/ui/Notice';
import parts from '@/app/_shared/ui/parts.module.css';
import { QrCode } from '@/app/_shared/ui/ShareLink';
import { inSpokenOrder } from '@/content/names';
import type { Copies } from '../copies';
import { awaitsConfirming, type Doubt } from '../markbook/placing';
import { isUnfinished, labelsFor, scoreIn, type LessonColumns, type Row } from '../markbook/rows';
import { Who } from '../markbook/Who';
import { Printout } from '../sheets/Printout';
import sheets from '../sheets/Sheet.module.css';
import { STALE, UNEXPLAINED, withNoComment, withStaleComments } from './comment';
import { feedbackFor, type Feedback } from './feedback';
import styles from './Feedback.module.css';

/** A denser code does not scan from a school printer's page. */
const LONGEST_FOR_QR = 1800;

function FeedbackPage({ name, title, score, parts: all }: Feedback) {
  return (
    <div data-name={name}>
      <article data-new-page className={`${sheets.sheet} ${styles.page}`}>
        <header>
          <div>
            <p>Playtrace · Feedback on {title}</p>
            <h3>{name}</h3>
          </div>
          {score && <b className={styles.score}>{score}</b>}
        </header>
        {all.map(({ title, score, criteria, comment, link }, at) => (
          <section key={at}>
            {all.length > 1 && (
              <h4>
                {title}
                {score && `: ${score}`}
              </h4>
            )}
            {criteria.length > 0 && (
              <table>
                <tbody>
                  {criteria.map((each, row) => (
                    <tr key={row}>
                      <th scope="row">{each.title}</th>
                      <td>{each.score}</td>
                    </tr>
                  ))}
                </tbody>
              </table>
            )}
            {comment.split('\n').map((line, row) => line && <p key={row}>{line}</p>)}
            {link && (
              <div
                className={styles.link}
                style={
                  {
                    '--side': `${Math.round(1.5 * Math.sqrt(link.address.length))}mm`,
                  } as CSSProperties
                }
              >
                {link.address.length <= LONGEST_FOR_QR && <QrCode text={link.address} />}
                <p>
                  <a href={link.address} target="_blank">
                    {link.words}
                  </a>
                  {link.address.length > LONGEST_FOR_QR &&
                    '. This link is too long for paper, so ask your teacher to send it.'}
                </p>
              </div>
            )}
          </section>
        ))}
      </article>
    </div>
  );
}

interface Props {
  rows: Row[];
  /** The last is chosen at first. */
  lessons: LessonColumns[];
  doubts: Doubt[];
  copies: Copies;
  onClose: () => void;
}

export function FeedbackDialog({ rows, lessons, doubts, copies, onClose }: Props) {
  const [id, setId] = useState<string>();
  const [printsAll, setPrintsAll] = useState(false);
  const lesson = lessons.find((each) => each.id === id) ?? lessons.at(-1);
  const names = useMemo(
    () => labelsFor(rows.map((row) => ({ ...row, name: inSpokenOrder(row.name) }))),
    [rows],
  );
  const pages = useMemo(
    () =>
      rows.flatMap((row, at) =>
        lesson &&
        scoreIn(lesson, row) !== undefined &&
        (printsAll || !isUnfinished(lesson, row)) ? (
          <FeedbackPage
            key={row.key}
            {...feedbackFor(row, lesson, copies)}
            name={names[at] ?? ''}
          />
        ) : (
          []
        ),
      ),
    [rows, names, lesson, copies, printsAll],
  );
  if (!lesson) return null;
  const unfinished = rows.filter((row) => isUnfinished(lesson, row));
  const choices = (
    <>
      {lessons.length > 1 && (
        <label className={parts.field}>
          <span>For</span>
          <select value={lesson.id} onChange={({ target }) => setId(target.value)}>
            {lessons.map((each) => (
              <option key={each.id} value={each.id}>
                {each.title}
              </option>
            ))}
          </select>
        </label>
      )}
      <Who rows={unfinished} what="Still to judge" />
      {unfinished.length > 0 && (
        <label className={parts.tick}>
          <input
            type="checkbox"
            checked={printsAll}
            onChange={({ target }) => setPrintsAll(target.checked)}
          />
          Print theirs too, with their marks so far
        </label>
      )}
      <Who rows={withStaleComments(rows, [lesson])} what={STALE} />
      <Who
        rows={rows.filter((row) => awaitsConfirming(doubts, row, lesson.id))}
        what="A result is still to be confirmed"
      />
      <Who what={UNEXPLAINED} rows={withNoComment(rows, [lesson])} />
      {pages.length === 0 && <Notice>Nobody’s marking is finished yet.</Notice>}
      <LocalAddressNotice />
      <p className={parts.quiet}>
        For a course site’s comment box, open a student and press Copy feedback.
      </p>
    </>
  );
  return (
    <Dialog wide title="Feedback pages" onClose={onClose}>
      <Printout choices={choices} each="student">
        {pages}
      </Printout>
    </Dialog>
  );
}
