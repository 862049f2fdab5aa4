import { lazy, Suspense, useMemo, useState } from 'react';
import type { PreparedExercise } from '@/machines/exercises/prepare';
import { hasMarks } from '@/machines/exercises/kinds';
import type { CodeLanguage } from '@/machines/translate/languages';
import { Notice } from '@/app/_shared/ui/Notice';
import { viewOf } from '@/app/_workbench/exercises/kindViews';
import { Dialog } from '@/app/_shared/ui/Dialog';
import parts from '@/app/_shared/ui/parts.module.css';
import { Printout } from './Printout';
import { Sheet } from './Sheet';

const LanguageOptions = lazy(() => import('@/app/_workbench/views/code/LanguageOptions'));

export function PrintDialog({
  variants,
  onClose,
}: {
  variants: PreparedExercise[];
  onClose: () => void;
}) {
  const [isKey, setIsKey] = useState(false);
  const [hasChart, setHasChart] = useState(false);
  const [chosen, setChosen] = useState<CodeLanguage>();
  const [first] = variants;
  const showsProgram = first && !viewOf(first.kind).sheet?.hidesProgram;
  // A variant has its own values in its program, so each may have its own problem.
  const problem = useMemo(
    () => variants.map(({ trace }) => chosen?.translate(trace.program, []).problem).find(Boolean),
    [variants, chosen],
  );
  const language = problem || isKey ? undefined : chosen;
  async function choose(key: string): Promise<void> {
    setChosen((await import('@/machines/translate/languages')).languageNamed(key));
  }
  const choice = (key: boolean, name: string) => (
    <label className={parts.tick}>
      <input type="radio" name="sheet" checked={isKey === key} onChange={() => setIsKey(key)} />
      {variants.length > 1 ? `${name}s, one for each of the ${variants.length} variants` : name}
    </label>
  );

  const choices = (
    <>
      <fieldset className={parts.field}>
        <legend>What to print</legend>
        {choice(false, 'Worksheet')}
        {first && hasMarks(first.kind) && choice(true, 'Answer key')}
      </fieldset>
      {showsProgram && (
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
          {problem && !isKey && (
            <Notice tone="warning">
              It will print as pseudocode, because line {problem.span.line} would not behave the
              same in {chosen?.name}. {problem.message}
            </Notice>
          )}
          <label className={parts.tick}>
            <input
              type="checkbox"
              disabled={isKey}
              checked={hasChart && !isKey}
              onChange={({ target }) => setHasChart(target.checked)}
            />
            Add the flowchart
          </label>
        </>
      )}
    </>
  );
  const sheets = variants.map((prepared, at) => (
    <Sheet key={at} {...{ prepared, isKey, language }} hasChart={hasChart && !isKey} />
  ));

  return (
    <Dialog wide title="Print" onClose={onClose}>
      <Printout choices={choices}>
        {/* Keys stay with the teacher, so they share pages. */}
        {isKey ? <div>{sheets}</div> : sheets.map((sheet) => <div key={sheet.key}>{sheet}</div>)}
      </Printout>
    </Dialog>
  );
}
