import { lazy, Suspense, useMemo, useState } from 'react';
import { ExamPicker } from '@/app/_shared/notation/ExamPicker';
import { Dialog } from '@/app/_shared/ui/Dialog';
import { Notice } from '@/app/_shared/ui/Notice';
import parts from '@/app/_shared/ui/parts.module.css';
import { viewOf } from '@/app/_workbench/exercises/kindViews';
import type { Lesson } from '@/content/lessons/lesson';
import { variantCount, type OpenLesson } from '@/content/lessons/openLesson';
import { tryToPrepare } from '@/machines/exercises/tryToPrepare';
import { realLanguageOf } from '@/machines/language/realLanguages';
import type { CodeLanguage } from '@/machines/translate/languages';
import { isLessonOfOne } from '../lessons/lessonOfOne';
import { ActivitySheet, hasKey } from './ActivitySheet';
import { Booklet, sheetFor } from './Booklet';
import { givenAway } from './givenAway';
import { Printout } from './Printout';

const LanguageOptions = lazy(() => import('@/app/_workbench/views/code/LanguageOptions'));

interface Props {
  lesson: Lesson;
  open: OpenLesson;
  onClose: () => void;
}

/** A lesson prints as a booklet, and a lesson of one as its worksheet. */
export function PrintDialog({ lesson, open, onClose }: Props) {
  const [isKey, setIsKey] = useState(false);
  const [wantsChart, setWantsChart] = useState(false);
  const [printsAll, setPrintsAll] = useState(false);
  const [chosen, setChosen] = useState<CodeLanguage>();
  const only = isLessonOfOne(lesson) ? open.activities[0] : undefined;
  const count = variantCount(open);
  const exposed = useMemo(
    () => givenAway(open.activities.map((each) => sheetFor(each, 0))),
    [open],
  );
  // A variant has its own values in its program, so each may have its own problem.
  const programs = useMemo(
    () =>
      open.activities
        .filter((each) => only || sheetFor(each, 0))
        .flatMap((each) => (each.type === 'exercise' ? each.variants : []))
        .filter(({ scenario }) => !realLanguageOf(scenario.run.program))
        .filter(
          ({ kind, fromChart }) =>
            !viewOf(kind).sheet?.hidesProgram && !(kind === 'table' && fromChart),
        )
        .flatMap((each) => tryToPrepare(each).prepared ?? []),
    [open, only],
  );
  const [refusal] = useMemo(
    () =>
      programs.flatMap(({ trace, exercise }) => {
        const problem = chosen?.translate(trace.program, []).problem;
        return problem ? { ...problem, title: exercise.scenario.title } : [];
      }),
    [programs, chosen],
  );
  async function choose(key: string): Promise<void> {
    setChosen((await import('@/machines/translate/languages')).languageNamed(key));
  }

  const choice = (key: boolean, name: string) => (
    <label className={parts.tick}>
      <input type="radio" name="sheet" checked={isKey === key} onChange={() => setIsKey(key)} />
      {count > 1 ? `${name}s, one for each of the ${count} variants` : name}
    </label>
  );
  const choices = (
    <>
      <fieldset className={parts.field}>
        <legend>What to print</legend>
        {choice(false, only ? 'Worksheet' : 'Booklet')}
        {(!only || hasKey(only)) && choice(true, 'Answer key')}
      </fieldset>
      {!chosen && <ExamPicker className={parts.row} />}
      {programs.length > 0 && (
        <>
          <label className={parts.row}>
            Print the program as
            <select disabled={isKey} onChange={({ target }) => void choose(target.value)}>
              <option value="">Pseudocode</option>
              <Suspense>
                <LanguageOptions />
              </Suspense>
            </select>
          </label>
          {refusal && !isKey && (
            <Notice tone="warning">
              It will print as pseudocode, because line {refusal.span.line}
              {!only && ` of “${refusal.title}”`} would not behave the same in {chosen?.name}.{' '}
              {refusal.message}
            </Notice>
          )}
          <label className={parts.tick}>
            <input
              type="checkbox"
              disabled={isKey}
              checked={wantsChart && !isKey}
              onChange={({ target }) => setWantsChart(target.checked)}
            />
            Add the flowchart
          </label>
        </>
      )}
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

  const options = {
    isKey,
    hasChart: wantsChart && !isKey,
    language: refusal || isKey ? undefined : chosen,
  };
  const variants = Array.from({ length: count }, (_, variant) => variant);
  function copies() {
    if (!only) {
      const booklet = { lesson: open, notes: lesson.notes, leftOut: printsAll ? [] : exposed };
      return variants.map((at) => <Booklet key={at} variant={at} {...booklet} {...options} />);
    }
    const sheets = variants.map((at) => (
      <ActivitySheet key={at} activity={only} variant={at} {...options} />
    ));
    // Keys stay with the teacher, so they share pages.
    return isKey ? <div>{sheets}</div> : sheets.map((sheet) => <div key={sheet.key}>{sheet}</div>);
  }

  return (
    <Dialog wide title="Print" onClose={onClose}>
      <Printout choices={choices}>{copies()}</Printout>
    </Dialog>
  );
}
