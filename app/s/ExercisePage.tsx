'use client';

import { useMemo } from 'react';
import { UnreadableError } from '@/content/formats/UnreadableError';
import { readExerciseLink } from '@/content/scenarios/exerciseFormat';
import type { BuiltInScenario } from '@/content/scenarios/scenarioFile';
import { isSetByTeacher, readShortAddress } from '@/content/scenarios/shortAddress';
import { ExerciseError } from '@/machines/exercises/ExerciseError';
import { prepareExercise, type PreparedExercise } from '@/machines/exercises/prepare';
import { ButtonLink } from '@/app/_shared/ui/Button';
import { Notice } from '@/app/_shared/ui/Notice';
import { Page } from '@/app/_shared/ui/Page';
import { ExerciseScreen } from '@/app/_workbench/exercises/screen/ExerciseScreen';
import { OpenExercise } from './OpenExercise';
import { useFragment } from '@/app/_shared/ui/useFragment';

const PROJECTOR = /(^|&)projector(?=&|$)/;
const STEP = /&step=(\d+)(?=&|$)/;

function open(choices: string, builtIn: BuiltInScenario | undefined): PreparedExercise | string {
  try {
    return prepareExercise(
      builtIn ? readShortAddress(builtIn, choices) : readExerciseLink(choices),
    );
  } catch (error) {
    if (error instanceof UnreadableError || error instanceof ExerciseError) return error.message;
    throw error;
  }
}

/** The exercise that the address asks for: one on a built-in scenario, or one held in the link. */
export function ExercisePage({ builtIn }: { builtIn?: BuiltInScenario }) {
  const fragment = useFragment();
  const choices = fragment?.replace(STEP, '').replace(PROJECTOR, '');
  const projector = PROJECTOR.test(fragment ?? '');
  const step = Number(STEP.exec(fragment ?? '')?.[1] ?? 0);
  const opened = useMemo(
    () => (choices === undefined || !(choices || builtIn) ? undefined : open(choices, builtIn)),
    [choices, builtIn],
  );

  if (typeof opened === 'object') {
    const projectorLink = projector ? choices : [choices, 'projector'].filter(Boolean).join('&');
    return (
      <ExerciseScreen
        key={fragment}
        prepared={opened}
        {...{ builtIn, projector, step }}
        isAssigned={!builtIn || isSetByTeacher(choices ?? '')}
        projectorLink={`#${projectorLink || opened.kind}`}
      />
    );
  }
  return (
    <Page title={builtIn?.title ?? 'Open an exercise'} lead={builtIn?.aim}>
      {opened && <Notice tone="problem">{opened}</Notice>}
      {!builtIn && fragment !== undefined && <OpenExercise />}
      {builtIn && opened && <a href="#">Open this scenario with its usual settings</a>}
      {fragment !== undefined && (
        <div>
          <ButtonLink href="/scenarios/">See all the scenarios</ButtonLink>
        </div>
      )}
    </Page>
  );
}
