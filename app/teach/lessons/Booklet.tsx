import { useState } from 'react';
import parts from '@/app/_shared/ui/parts.module.css';
import {
  marksFor,
  variantCount,
  variantOf,
  type OpenActivity,
  type OpenActivityOf,
  type OpenLesson,
} from '@/content/lessons/openLesson';
import { counted } from '@/content/words/entries';
import { splitLines } from '@/machines/language/lines/splitLines';
import { modelLines } from '@/machines/checks/assignments/modelLines';
import { hasMarks } from '@/machines/exercises/kinds';
import type { PreparedExercise } from '@/machines/exercises/prepare';
import { tryToPrepare } from '@/machines/exercises/tryToPrepare';
import { format } from '@/machines/language/editing/format';
import { Printout } from '../sheets/Printout';
import { NameLine, Sheet, totalOnPaper } from '../sheets/Sheet';
import sheets from '../sheets/Sheet.module.css';
import { givenAway } from './givenAway';
import styles from './Lessons.module.css';

interface Props {
  lesson: OpenLesson;
  notes: string;
}

type OneCopy = Props & { isKey: boolean; variant: number; leftOut: number[] };

const withoutTicks = (text: string) => text.replaceAll('`', '');

function Cover({ lesson, notes, isKey, variant, leftOut }: OneCopy) {
  return (
    <article className={sheets.sheet}>
      <header>
        <div>
          <p>Playtrace · Lesson</p>
          <h3>
            {isKey && 'Answer key: '}
            {lesson.title}
          </h3>
        </div>
        {variantCount(lesson) > 1 && <b className={sheets.variant}>Variant {variant + 1}</b>}
      </header>
      {!isKey && <NameLine />}
      <p>{isKey ? notes : lesson.summary}</p>
      <ol className={styles.contents}>
        {lesson.activities.map((activity, at) => {
          const sheet = sheetFor(activity, variant);
          const total = sheet ? totalOnPaper(sheet) : marksFor(activity, variant);
          return (
            <li key={at}>
              <b>
                {activity.task}: {activity.title}
              </b>{' '}
              ({total > 0 ? counted(total, 'mark') : 'no marks'}
              {(total === 0 || leftOut.includes(at)) && ', on a computer'})
              <p>{activity.instruction}</p>
            </li>
          );
        })}
      </ol>
    </article>
  );
}

/** A model answer up to this many lines is printed whole. */
const LONGEST_MODEL = 80;

function StagesSheet({
  activity,
  isKey,
  number,
}: {
  activity: OpenActivityOf<'stages'>;
  isKey: boolean;
  number: number;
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
            {number}. {assignment.title}
          </h3>
        </div>
      </header>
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

/** Nothing, for an activity that is done on a computer. */
function sheetFor(activity: OpenActivity, variant: number): PreparedExercise | undefined {
  const prepared =
    activity.type === 'exercise' ? tryToPrepare(variantOf(activity, variant)).prepared : undefined;
  return prepared && hasMarks(prepared.kind) ? prepared : undefined;
}

function Copy(copy: OneCopy) {
  const { lesson, isKey, variant, leftOut } = copy;
  return (
    <div data-name={variantCount(lesson) > 1 ? `Variant ${variant + 1}` : undefined}>
      <Cover {...copy} />
      {lesson.activities.map((activity, at) => {
        const [prepared, number] = [sheetFor(activity, variant), at + 1];
        if (leftOut.includes(at)) return null;
        if (activity.type === 'stages')
          return <StagesSheet key={at} {...{ activity, isKey, number }} />;
        return prepared && <Sheet key={at} {...{ prepared, isKey, number }} />;
      })}
    </div>
  );
}

export function Booklet(props: Props) {
  const [isKey, setIsKey] = useState(false);
  const [printsAll, setPrintsAll] = useState(false);
  const exposed = givenAway(props.lesson.activities.map((activity) => sheetFor(activity, 0)));
  const leftOut = printsAll ? [] : exposed;
  const count = variantCount(props.lesson);
  const choice = (key: boolean, name: string) => (
    <label className={parts.tick}>
      <input type="radio" name="booklet" checked={isKey === key} onChange={() => setIsKey(key)} />
      {count > 1 ? `${name}s, one for each of the ${count} variants` : name}
    </label>
  );
  const choices = (
    <>
      <fieldset className={parts.field}>
        <legend>What to print</legend>
        {choice(false, 'Booklet')}
        {choice(true, 'Answer key')}
      </fieldset>
      {exposed.length > 0 && (
        <label className={parts.tick}>
          <input
            type="checkbox"
            checked={printsAll}
            onChange={({ target }) => setPrintsAll(target.checked)}
          />
          Also print activity {exposed.map((at) => at + 1).join(' and ')}, although another activity
          shows the answer
        </label>
      )}
    </>
  );
  return (
    <Printout choices={choices}>
      {Array.from({ length: count }, (_, variant) => (
        <Copy key={variant} {...{ ...props, isKey, variant, leftOut }} />
      ))}
    </Printout>
  );
}
