import { useMemo, useState } from 'react';
import { useChoices } from '@/app/_shared/ui/useChoices';
import { exportScenarios } from '@/app/_workbench/scenarios/exportScenarios';
import { ownScenarios } from '@/app/_workbench/scenarios/ownScenarios';
import type { Activity } from '@/content/lessons/lesson';
import type { Exercise } from '@/machines/exercises/exercise';
import type { Scenario } from '@/machines/exercises/scenario';
import { tryToPrepare } from '@/machines/exercises/tryToPrepare';
import { canVary } from '@/machines/exercises/variants/variants';
import { exerciseAlone } from '../lessons/lessonOfOne';
import { LessonScreen } from '../lessons/LessonScreen';
import type { Library } from '../library';
import { MoreNotices } from '../MoreNotices';
import { addressFor, goTo } from '../places';
import { LateEditor } from '../scenarios/LateEditor';
import { saveScenario } from '../scenarios/saveScenario';
import { readCount, readSettings, writeSettings } from './choices';
import { Tools } from './Tools';

interface Props {
  /** What it is until the teacher chooses otherwise, and any other variants that went out with it. */
  start: Exercise;
  others?: Exercise[];
  /** Set for one of the teacher's own scenarios. */
  ownId?: string;
  library: Library;
}

const NONE: Exercise[] = [];

export function ChosenExercise({ start, others = NONE, ownId, library }: Props) {
  const [{ settings, variants }, choose] = useChoices();
  const [isEditing, setEditing] = useState(false);
  const wanted = readCount(variants, others.length + 1);
  const isAsItWas = !settings && wanted === others.length + 1;
  const exercise = useMemo(
    () => (isAsItWas ? start : readSettings(start, settings)),
    [isAsItWas, start, settings],
  );
  const lesson = useMemo(
    () => exerciseAlone(exercise, ...(isAsItWas ? others : [])),
    [exercise, isAsItWas, others],
  );
  const { scenario } = exercise;
  const setExercise = (chosen: Exercise) => choose({ settings: writeSettings(start, chosen) });

  function change([activity]: Activity[]): void {
    const chosen = activity?.type === 'exercise' && activity.variants[0];
    if (typeof chosen === 'object') setExercise(chosen);
  }

  function save(edited: Scenario): void {
    setEditing(false);
    const id = saveScenario(edited, ownId);
    if (id !== ownId) return goTo(addressFor('scenario', id));
    // Columns that were picked for the old run may not be in the new one.
    const fits = tryToPrepare({ ...exercise, scenario: edited }).prepared;
    if (!fits) setExercise({ ...exercise, columns: start.columns });
  }

  return (
    <>
      <LessonScreen
        {...{ lesson, library }}
        heading={scenario.title}
        lead={scenario.aim}
        notes={scenario.notes}
        count={canVary(exercise) ? wanted : 1}
        onCount={(count) => choose({ variants: String(count) })}
        onActivities={change}
        before={ownId && <MoreNotices collection={ownScenarios} />}
      >
        {ownId ? (
          <Tools
            onEdit={() => setEditing(true)}
            onExport={() => exportScenarios([scenario])}
            onDelete={() => ownScenarios.remove(ownId)}
          />
        ) : (
          <Tools onCopy={() => setEditing(true)} />
        )}
      </LessonScreen>
      {isEditing && (
        <LateEditor {...{ scenario, library }} onSave={save} onClose={() => setEditing(false)} />
      )}
    </>
  );
}
