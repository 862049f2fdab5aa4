import { useMemo, useState } from 'react';
import * as v from 'valibot';
import { scenarioSchema, type Scenario } from '@/machines/exercises/scenario';
import { withoutLineNumbers } from '@/machines/language/lines/withoutLineNumbers';
import type { Trace } from '@/machines/trace/trace';
import { StorageNotices } from '@/app/_shared/storage/StorageNotices';
import { Button, ButtonLink } from '@/app/_shared/ui/Button';
import { Dialog } from '@/app/_shared/ui/Dialog';
import { Notice } from '@/app/_shared/ui/Notice';
import parts from '@/app/_shared/ui/parts.module.css';
import { exportScenarios } from './exportScenarios';
import { ownScenarios } from './ownScenarios';
import { NO_DETAILS, ScenarioForm } from './ScenarioForm';
import { assessStretch, usualLayout, usualStretch } from './stretches';

interface Props {
  trace: Trace;
  position: number;
  game?: string;
  onClose: () => void;
}

/** It shows no draw, value or index, so a game can be saved part-way without spoiling it. */
export default function SaveScenarioDialog({ trace, position, game, onClose }: Props) {
  const [recording] = useState({ trace, length: trace.length, position });
  const [saved, setSaved] = useState<{ id: string; scenario: Scenario }>();
  const [details, setDetails] = useState(NO_DETAILS);
  const [stretch, setStretch] = useState(() => usualStretch(recording, game));
  const outcome = useMemo(
    () => assessStretch(recording, stretch, [], usualLayout(game)),
    [recording, stretch, game],
  );

  async function save() {
    const scenario = v.parse(scenarioSchema, {
      ...{ ...details, title: details.title.trim(), concepts: [], game, stretch },
      run: { ...trace.run, program: withoutLineNumbers(trace.program.source) },
      columns: 'columns' in outcome ? outcome.columns : [],
    });
    await ownScenarios.ready();
    setSaved({ id: ownScenarios.create(scenario.title, scenario), scenario });
  }

  return (
    <Dialog title="Save as scenario" onClose={onClose}>
      {saved ? (
        <div className={parts.stack}>
          <Notice tone="good">“{saved.scenario.title}” is under Teach, in Set work.</Notice>
          <StorageNotices collection={ownScenarios} />
          <p className={parts.quiet}>Its worksheet and its file show any secret in this run.</p>
          <div className={parts.row}>
            <ButtonLink look="primary" href={`/teach/#scenario=${saved.id}`}>
              Hand it out
            </ButtonLink>
            <Button onClick={() => exportScenarios([saved.scenario])}>Download</Button>
            <Button autoFocus onClick={onClose}>
              Carry on playing
            </Button>
          </div>
        </div>
      ) : (
        <ScenarioForm
          {...{ details, recording, stretch, outcome }}
          onDetails={(changes) => setDetails({ ...details, ...changes })}
          onStretch={(side, position) => setStretch({ ...stretch, [side]: position })}
          onSave={save}
        />
      )}
    </Dialog>
  );
}
