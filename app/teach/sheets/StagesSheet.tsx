import { useExam } from '@/app/_shared/notation/chosenExam';
import { Supplied } from '@/app/_workbench/listing/Supplied';
import type { OpenActivityOf } from '@/content/lessons/openLesson';
import { shownAssignment } from '@/content/notations/assignment';
import { counted } from '@/content/words/entries';
import { inLanguage, modelIn } from '@/machines/checks/assignments/inLanguage';
import { modelLines } from '@/machines/checks/assignments/modelLines';
import { isPrinted } from '@/machines/exercises/given/addedLines';
import { format } from '@/machines/language/editing/format';
import { splitLines } from '@/machines/language/lines/splitLines';
import { realLanguageOf } from '@/machines/language/realLanguages';
import styles from './Booklet.module.css';
import { NameLine } from './Sheet';
import sheets from './Sheet.module.css';

const withoutTicks = (text: string) => text.replaceAll('`', '');

const codeIn = (source: string) =>
  splitLines(source)
    .filter((line) => !line.trim() || isPrinted(line))
    .join('\n');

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
  const assignment = shownAssignment(inLanguage(activity.assignment, activity.language), useExam());
  const language = realLanguageOf(assignment.starter);
  const stages = assignment.stages.filter(({ id }) => activity.stages.includes(id));
  const model = modelIn(assignment, activity.language);
  const isWhole = splitLines(model).length <= LONGEST_MODEL;
  return (
    <article className={sheets.sheet}>
      <header>
        <div>
          <p>
            Playtrace · Write{language && ` in ${language}`} · {counted(stages.length, 'mark')}
          </p>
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
          {stage.checks
            .flatMap((check) => (check.kind === 'written' ? check.prompts : []))
            .map((prompt) => (
              <p key={prompt}>{prompt}</p>
            ))}
          {isKey &&
            stage.checks.map((check, at) =>
              check.kind === 'written' ? (
                <p key={at}>Ask of the plan: {check.question}</p>
              ) : (
                check.kind === 'menu-game' &&
                check.hint && <pre key={at}>{`One right plan:\n${check.hint.outline}`}</pre>
              ),
            )}
          {isKey && !isWhole && stage.lines && (
            <pre>
              {'The main part of one right answer:\n' +
                format(modelLines(assignment, stage).join('\n'))}
            </pre>
          )}
          {!isKey && !assignment.board && <pre>{codeIn(assignment.starter)}</pre>}
          {!isKey && <div className={styles.space} />}
        </section>
      ))}
      {isKey && isWhole && model && (
        <section className={styles.stage}>
          <h4 data-repeats>One right answer{assignment.board && ', for the whole game'}</h4>
          <pre>
            {splitLines(codeIn(model)).map((line, at) => (
              <span key={at}>{`${line}\n`}</span>
            ))}
          </pre>
          <Supplied source={assignment.model} />
        </section>
      )}
    </article>
  );
}
