import type { OpenActivityOf } from '@/content/lessons/openLesson';
import { counted } from '@/content/words/entries';
import { modelLines } from '@/machines/checks/assignments/modelLines';
import { format } from '@/machines/language/editing/format';
import { splitLines } from '@/machines/language/lines/splitLines';
import styles from './Booklet.module.css';
import { NameLine } from './Sheet';
import sheets from './Sheet.module.css';

const withoutTicks = (text: string) => text.replaceAll('`', '');

/** A model answer up to this many lines is printed whole. */
const LONGEST_MODEL = 80;

/** An assignment's briefs with room to write, or its model answer. */
export function StagesSheet({
  activity,
  isKey,
  number,
}: {
  activity: OpenActivityOf<'stages'>;
  isKey: boolean;
  /** Its number in a booklet, whose cover has the student's name. */
  number?: number;
}) {
  const { assignment } = activity;
  const stages = assignment.stages.filter(({ id }) => activity.stages.includes(id));
  const isWhole = splitLines(assignment.model).length <= LONGEST_MODEL;
  return (
    <article className={sheets.sheet}>
      <header>
        <div>
          <p>Playtrace · Write · {counted(stages.length, 'mark')}</p>
          <h3>
            {number ? `${number}. ` : isKey && 'Answer key: '}
            {assignment.title}
          </h3>
        </div>
      </header>
      {!isKey && !number && <NameLine />}
      {stages.map((stage) => (
        <section key={stage.id} className={styles.stage}>
          {stage.title !== assignment.title && <h4>{stage.title}</h4>}
          <p>{withoutTicks(stage.brief)}</p>
          {isKey && !isWhole && stage.lines && (
            <pre>
              {format(
                ['// The main part of one right answer', ...modelLines(assignment, stage)].join(
                  '\n',
                ),
              )}
            </pre>
          )}
          {!isKey && !assignment.board && <pre>{assignment.starter}</pre>}
          {!isKey && <div className={styles.space} />}
        </section>
      ))}
      {isKey && isWhole && assignment.model && (
        <section className={styles.stage}>
          <h4>One right answer{assignment.board && ', for the whole game'}</h4>
          <pre>{assignment.model}</pre>
        </section>
      )}
    </article>
  );
}
