import { Upload } from 'lucide-react';
import { useState } from 'react';
import { UnreadableError } from '@/content/formats/UnreadableError';
import { database } from '@/app/_shared/storage/database';
import { FileButton } from '@/app/_shared/files/FileButton';
import { Notice } from '@/app/_shared/ui/Notice';
import styles from './backup.module.css';
import { readBackup } from './backupFile';
import { labelOf, namesIn, things } from './labels';
import { Panel } from './Panel';
import { restore, type Clash, type Outcome } from './restore';

interface Restored {
  outcome: Outcome;
  madeAt: string;
  names: Map<string, string>;
}

type Result = 'working' | { problem: string } | Restored;

const NO_ROOM = 'This browser’s storage is full or blocked.';

async function restoreFile(file: File, lessonTitles: [string, string][]): Promise<Result> {
  try {
    const backup = await readBackup(file);
    return {
      outcome: await restore(backup, database),
      madeAt: backup.madeAt,
      names: new Map([...lessonTitles, ...namesIn(backup)]),
    };
  } catch (error) {
    const reason = error instanceof UnreadableError ? error.message : 'It could not be opened.';
    return { problem: `“${file.name}” was not restored. ${reason} Nothing here has changed.` };
  }
}

interface Props {
  /** The course's, by id. */
  lessonTitles: [string, string][];
  onChange: () => void;
}

export function RestorePanel({ lessonTitles, onChange }: Props) {
  const [result, setResult] = useState<Result>();

  async function open(file: File) {
    if (result === 'working') return;
    setResult('working');
    setResult(await restoreFile(file, lessonTitles));
    onChange();
  }

  return (
    <Panel title="Restore a backup">
      <p>Its work is added to what is here. Nothing is replaced unless you ask.</p>
      <FileButton onFiles={([file]) => void open(file)}>
        <Upload aria-hidden /> Choose a backup file
      </FileButton>
      <div aria-live="polite" className={styles.result}>
        {result === 'working' ? (
          <Notice>Restoring…</Notice>
        ) : result && 'problem' in result ? (
          <Notice tone="problem">{result.problem}</Notice>
        ) : (
          result && <Report {...result} />
        )}
      </div>
    </Panel>
  );
}

function Report({ outcome, madeAt, names }: Restored) {
  const { added, alreadyHere, joined, copies, clashes, refused } = outcome;
  const day = new Date(madeAt).toLocaleDateString('en-GB', { dateStyle: 'long' });
  return (
    <>
      <Notice tone={refused > 0 ? 'problem' : 'good'}>
        Added {things(added)} from the backup of {day}.
        {alreadyHere > 0 && ` You had ${things(alreadyHere)} already.`}
        {joined > 0 &&
          ` Students’ work on ${joined === 1 ? 'one activity was' : `${joined} activities was`} joined with what is here.`}
        {refused > 0 && ` ${things(refused)} could not be saved. ${NO_ROOM} Keep the file.`}
      </Notice>
      {copies.length > 0 && (
        <Notice>
          Where the backup’s version was different, both are kept. Look for{' '}
          {[...new Set(copies)].map((name) => `“${name}”`).join(', ')}.
        </Notice>
      )}
      {clashes.length > 0 && (
        <>
          <p>These are different here and in the backup, and there is room for only one of each.</p>
          {clashes.map((clash) => (
            <Choice key={clash.key} {...{ clash, day }} label={labelOf(clash.key, names)} />
          ))}
        </>
      )}
    </>
  );
}

function Choice({ clash, label, day }: { clash: Clash; label: string; day: string }) {
  const sides = [
    ['here', 'Keep this computer’s'],
    ['inBackup', `Use the backup’s, of ${day}`],
  ] as const;
  const [chosen, setChosen] = useState<(typeof sides)[number][0]>('here');
  const [refused, setRefused] = useState(false);

  function choose(side: typeof chosen) {
    try {
      localStorage.setItem(clash.key, clash[side]);
      // A copy kept for this tab alone would otherwise win, and overwrite the choice.
      sessionStorage.removeItem(clash.key);
      setChosen(side);
      setRefused(false);
    } catch {
      setRefused(true);
    }
  }

  return (
    <fieldset className={styles.choice}>
      <legend>{label}</legend>
      {sides.map(([side, words]) => (
        <label key={side}>
          <input
            type="radio"
            name={clash.key}
            checked={chosen === side}
            onChange={() => choose(side)}
          />
          {words}
        </label>
      ))}
      {refused && <Notice tone="problem">That could not be saved. {NO_ROOM}</Notice>}
    </fieldset>
  );
}
