import { Download, FileUp } from 'lucide-react';
import { useState } from 'react';
import { FileButton } from '@/app/_shared/files/FileButton';
import { StorageNotices } from '@/app/_shared/storage/StorageNotices';
import { useCollection } from '@/app/_shared/storage/useCollection';
import { Button } from '@/app/_shared/ui/Button';
import { Notice } from '@/app/_shared/ui/Notice';
import parts from '@/app/_shared/ui/parts.module.css';
import { useChoices } from '@/app/_shared/ui/useChoices';
import { CardGroups } from '@/app/_workbench/catalogue/Cards';
import { groupsIn, narrowed, NO_NARROWING } from '@/app/_workbench/catalogue/entry';
import { Filters } from '@/app/_workbench/catalogue/Filters';
import { exportScenarios } from '@/app/_workbench/scenarios/exportScenarios';
import { ownScenarios } from '@/app/_workbench/scenarios/ownScenarios';
import { matchesSearch } from '@/content/scenarios/search';
import { handedOut } from '../handedOut';
import { lessonCopies, useLessonCopies } from '../lessons/lessonCopies';
import { ownLessons } from '../lessons/ownLessons';
import type { Library } from '../library';
import { MoreNotices } from '../MoreNotices';
import { ownAssignments } from '../programs/ownAssignments';
import styles from './Catalogue.module.css';
import { OWN, type TeachersEntry } from './entries';
import { EntryCard } from './EntryCard';
import { importFile, type ImportReport } from './importFile';
import { NewButton } from './NewButton';
import { SetBefore } from './SetBefore';
import { Tray } from './Tray';
import { useEntries } from './useEntries';

/** Everything that a teacher can set. Its search, group and ticks are kept in the address. */
export function Catalogue({ library, ready }: { library: Library; ready: TeachersEntry[] }) {
  const [chosen, choose] = useChoices();
  const [reports, setReports] = useState<ImportReport[]>([]);
  const { search = '' } = chosen;
  const entries = useEntries(ready, library, search !== '');
  const copies = useLessonCopies(library) ?? [];
  const scenarios = useCollection(ownScenarios).documents.map(({ data }) => data);

  const groups = groupsIn(entries);
  // `#lessons` is a released address.
  const group = groups.find((each) => each === (chosen.lessons === '' ? 'Lessons' : chosen.group));
  const found = narrowed(entries, chosen);
  const inGroup = (name?: string) => found.filter((entry) => !name || entry.group === name);
  const shown = inGroup(group);

  const ticks = chosen.ticked?.split(' ') ?? [];
  const ticked = ticks.flatMap((id) => entries.find((entry) => entry.id === id) ?? []);
  const isTicking = ticked.length > 0 || chosen.add !== undefined;
  function flip(id: string): void {
    const flipped = ticks.includes(id) ? ticks.filter((each) => each !== id) : [...ticks, id];
    choose({ ticked: flipped.join(' ') });
  }

  const setBefore =
    group || chosen.Concept || chosen.Level || chosen.add
      ? []
      : copies.filter(({ lesson: { title } }) =>
          matchesSearch(search, { title, aim: '', concepts: [] }),
        );

  async function importAll(files: File[]): Promise<void> {
    const made: ImportReport[] = [];
    for (const file of files) made.push(await importFile(file, library));
    setReports(made);
    if (made.some(({ tone }) => tone === 'good')) choose({ ...NO_NARROWING, group: '' });
  }

  return (
    <div className={parts.stack}>
      <Filters
        {...{ entries, chosen }}
        filters={['Concept', 'Level']}
        example="14, nested loop, or step 10"
        // A search looks everywhere.
        onChoose={(changes) => choose({ ...changes, ...(changes.search && { group: '' }) })}
      >
        <FileButton picks="files" onFiles={(files) => void importAll(files)}>
          <FileUp aria-hidden /> Import
        </FileButton>
        <NewButton library={library} onLesson={() => choose({ add: 'new' })} />
      </Filters>
      {reports.map(({ tone, text }, at) => (
        <Notice key={at} tone={tone}>
          {text}
        </Notice>
      ))}
      <StorageNotices collection={ownLessons} />
      <MoreNotices collection={ownScenarios} />
      <MoreNotices collection={ownAssignments} />
      <MoreNotices collection={lessonCopies} />
      <MoreNotices collection={handedOut} />
      <div className={styles.columns}>
        <div role="group" aria-label="Show" className={styles.groups}>
          {[undefined, ...groups].map((name) => (
            <Button
              key={name ?? ''}
              look="quiet"
              aria-pressed={name === group}
              onClick={() => choose({ group: name })}
            >
              {name ?? 'Everything'} <span>{inGroup(name).length}</span>
            </Button>
          ))}
        </div>
        <div className={parts.stack}>
          <SetBefore copies={setBefore} />
          {shown.length === 0 && (
            <Notice
              actions={
                <Button onClick={() => choose({ ...NO_NARROWING, group: '' })}>
                  Show everything
                </Button>
              }
            >
              Nothing matches{search && ` “${search}”`}.
            </Notice>
          )}
          <CardGroups
            entries={shown}
            card={(entry) => (
              <EntryCard
                {...{ entry, search }}
                isTicked={ticks.includes(entry.id)}
                onTick={() => flip(entry.id)}
              />
            )}
            beside={(name) =>
              name === OWN &&
              scenarios.length > 1 && (
                <Button look="quiet" onClick={() => exportScenarios(scenarios)}>
                  <Download aria-hidden /> Export all scenarios
                </Button>
              )
            }
          />
        </div>
      </div>
      {isTicking && (
        <Tray
          {...{ ticked, library }}
          lessonId={chosen.add}
          onClear={() => choose({ ticked: '', add: '' })}
        />
      )}
    </div>
  );
}
