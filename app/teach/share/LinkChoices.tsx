import { lazy, Suspense } from 'react';
import { ExamPicker } from '@/app/_shared/notation/ExamPicker';
import parts from '@/app/_shared/ui/parts.module.css';
import type { Lesson } from '@/content/lessons/lesson';
import { realLanguageOf } from '@/machines/language/realLanguages';
import type { Library } from '../library';
import { languageIn, loneAssignment, loneExercise, type Choices } from './sharing';

const LanguageOptions = lazy(() => import('@/app/_workbench/views/code/LanguageOptions'));

interface Props {
  lesson: Lesson;
  library: Library;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

/** What a teacher can choose about a link without changing what it asks. */
export function LinkChoices({ lesson, library, choices, onChange }: Props) {
  const variants = loneExercise(lesson, library);
  const assignment = loneAssignment(lesson, library);
  const isBuiltIn = assignment && library.assignments.includes(assignment);
  const isRealCode =
    lesson.activities.every(languageIn) || realLanguageOf(variants[0]?.scenario.run.program ?? '');
  const tick = (name: 'hidesMenu' | 'offersLines', label: string) => (
    <label className={parts.tick}>
      <input
        type="checkbox"
        checked={choices[name]}
        onChange={({ target }) => onChange({ ...choices, [name]: target.checked })}
      />
      {label}
    </label>
  );

  return (
    <div className={parts.field}>
      {variants.length > 1 && (
        <label className={parts.row}>
          Share
          <select
            aria-label="Share which variant"
            value={choices.variant ?? ''}
            onChange={({ target: { value } }) =>
              onChange({ ...choices, variant: value ? Number(value) : undefined })
            }
          >
            <option value="">All {variants.length} variants</option>
            {variants.map(({ variant }, at) => (
              <option key={at} value={at}>
                Only variant {variant ?? at + 1}
              </option>
            ))}
          </select>
        </label>
      )}
      {!isRealCode && <ExamPicker className={parts.row} />}
      {!isRealCode && (
        <label className={parts.row}>
          Translate their pseudocode into
          <select
            value={choices.code}
            onChange={({ target }) => onChange({ ...choices, code: target.value })}
          >
            <option value="">The language they choose</option>
            <Suspense>
              <LanguageOptions suffix=" only" />
            </Suspense>
            <option value="off">Nothing</option>
          </select>
        </label>
      )}
      {assignment &&
        tick('hidesMenu', 'Open it alone, with no menu that leads to our finished games')}
      {assignment?.model &&
        !isRealCode &&
        tick('offersLines', 'Let a stuck student ask for the answer’s lines, shuffled')}
      {isBuiltIn && !isRealCode && (
        <p className={parts.quiet}>
          The file and the package open it as a lesson, which offers the lines.
        </p>
      )}
      {assignment?.model && !isBuiltIn && (
        <p className={parts.quiet}>
          The link and the students’ file {choices.offersLines ? 'hold' : 'do not hold'} your model
          answer. After an edit, share it again: students keep their drafts.
        </p>
      )}
    </div>
  );
}
