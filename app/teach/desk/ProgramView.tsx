import { CircleAlert, Eye, TriangleAlert } from 'lucide-react';
import { memo } from 'react';
import SketchPictures from '@/app/_workbench/views/chart/SketchPictures';
import { ViewTabs } from '@/app/_workbench/views/ViewTabs';
import { setPreferences, usePreference } from '@/app/_shared/storage/preferences';
import { Code, ShownLanguage } from '@/app/_workbench/listing/Code';
import { asNote } from '@/content/submissions';
import { pageOf } from '@/machines/checks/assignments/plans/plans';
import type { Note } from '@/machines/checks/report';
import { splitLines } from '@/machines/language/lines/splitLines';
import { realLanguageOf, withoutRealLanguage } from '@/machines/language/realLanguages';
import type { Copies } from '../copies';
import { grouped } from '../markbook/rows';
import type { ProgramWork } from '../marking/keptWork';
import { ShowMe } from '../marking/ShowMe';
import styles from './Desk.module.css';
import { Plans } from './Plans';

const KINDS = {
  problem: { Icon: TriangleAlert, label: 'Problem' },
  error: { Icon: CircleAlert, label: 'Cannot run' },
  note: { Icon: Eye, label: 'Note' },
};

type Finding = Note & { kind: keyof typeof KINDS };

/** Questions are asked in the rubric, so they are left out. */
function findingsIn({ report: { problems, errors, warnings = [], notes, stages } }: ProgramWork) {
  const asked = (stages ?? []).flatMap(({ questions = [] }) => questions);
  const remarks = notes.filter((note) => !asked.some((it) => it.message.startsWith(note.message)));
  const as = (kind: Finding['kind'], all: Note[]) => all.map((note) => ({ ...note, kind }));
  const isRealCode = errors.some(({ code }) => code === 'real-code');
  return [
    ...as('problem', problems),
    ...(isRealCode ? as('note', errors) : as('error', errors.map(asNote))),
    ...as('note', [...warnings.map(asNote), ...remarks]),
  ];
}

const VIEWS = ['Pseudocode', 'Flowchart'];

interface Props {
  work: ProgramWork;
  name: string;
  copies: Copies;
}

/** A program as the student wrote it, with each finding under its line. */
export const ProgramView = memo(function ProgramView(props: Props) {
  const { source, english, needsReading, report } = props.work;
  // The line that names a real language is ours.
  const lines = splitLines(
    withoutRealLanguage(source)
      .replace(/\n\/\/ This file is .*, not pseudocode\.\s*$/, '')
      .replace(/^(\/\/|#) playtrace (plan|board|assignment|help)\b.*\n?/gm, '')
      .trimEnd(),
  );
  const isRealCode = report.errors[0]?.code === 'real-code';
  const language = realLanguageOf(source);
  const isChart = usePreference('marksCharts') && !isRealCode && !language;
  const byLine = grouped(findingsIn(props.work), ({ line = 0 }) =>
    line > lines.length ? 0 : line,
  );
  const isPlain = (line: number) => english.includes(line) || (needsReading && isRealCode);
  const findingsOn = (line: number, place = '') =>
    byLine.get(line)?.map((note: Finding, at) => {
      const { Icon, label } = KINDS[note.kind];
      return (
        <p key={at} data-kind={note.kind} className={styles.finding}>
          <Icon role="img" aria-label={label} />
          <span>
            {place}
            {note.message} <ShowMe note={note} {...props} />
          </span>
        </p>
      );
    });
  const { assignment, set } = props.work;
  const stages = props.copies.assignments.get(assignment?.id ?? '')?.stages ?? [];
  const isOnlyPlans =
    set.length > 0 && set.every((id) => pageOf(stages.find((it) => it.id === id)));
  // The rest is the starter, which the student has not seen.
  if (isOnlyPlans && !isRealCode && /^\/\/ playtrace plan /m.test(source))
    return <Plans work={props.work} />;
  return (
    <ShownLanguage value={language}>
      <Plans work={props.work} />
      {!isRealCode && !language && (
        <div className={styles.showAs}>
          <ViewTabs
            label="Show their program as"
            names={VIEWS}
            current={VIEWS[Number(!!isChart)] ?? ''}
            onOpen={(name) => setPreferences({ marksCharts: name === VIEWS[1] })}
          />
        </div>
      )}
      {findingsOn(0)}
      {isChart &&
        [...byLine.keys()]
          .filter(Boolean)
          .sort((a, b) => a - b)
          .map((line) => <div key={line}>{findingsOn(line, `Shape ${line}: `)}</div>)}
      {isChart && <SketchPictures source={source} />}
      <ol aria-label="Their program" hidden={isChart} className={styles.lines}>
        {lines.map((text, at) => (
          <li key={at}>
            <span aria-hidden>{at + 1}</span>
            <code>{isPlain(at + 1) ? text : <Code isPart text={text} />}</code>
            {findingsOn(at + 1)}
          </li>
        ))}
      </ol>
    </ShownLanguage>
  );
});
