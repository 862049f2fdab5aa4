'use client';

import { Download } from 'lucide-react';
import { useCallback, useEffect, useState } from 'react';
import { OfflineStatus } from '@/app/_shared/offline/OfflineStatus';
import { database } from '@/app/_shared/storage/database';
import { lastBackup } from '@/app/_shared/storage/lastBackup';
import { PersistenceStatus } from '@/app/_shared/storage/PersistenceStatus';
import { Button } from '@/app/_shared/ui/Button';
import { download } from '@/app/_shared/files/download';
import { Notice } from '@/app/_shared/ui/Notice';
import styles from './backup.module.css';
import { MAX_BACKUP_BYTES, writeBackup, type Item } from './backupFile';
import { collect, unreadableIn, type Collected } from './collect';
import { countKinds, labelOf } from './labels';
import { Panel } from './Panel';
import { RestorePanel } from './RestorePanel';

export function BackupPanels({ lessonTitles }: { lessonTitles: [string, string][] }) {
  const [stored, setStored] = useState<Collected>();
  const refresh = useCallback(() => void collect(database).then(setStored), []);
  useEffect(() => {
    refresh();
    // The user may have been working in another tab.
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, [refresh]);
  const unreadable = stored ? unreadableIn(stored.backup) : [];

  return (
    <div className={styles.panels}>
      <SavePanel stored={stored} />
      <RestorePanel lessonTitles={lessonTitles} onChange={refresh} />
      {unreadable.length > 0 && <UnreadablePanel unreadable={unreadable} />}
      <Panel title="Keeping your work">
        <PersistenceStatus />
      </Panel>
      <Panel title="Working offline">
        <OfflineStatus />
      </Panel>
    </div>
  );
}

function SavePanel({ stored }: { stored: Collected | undefined }) {
  const [made, setMade] = useState<{ name: string; tooLarge: boolean }>();
  const kinds = stored ? countKinds(stored.backup) : [];

  async function backUp() {
    // Only the markbook reminds anyone.
    if (stored?.backup.documents.some(({ key }) => key.startsWith('classes/')))
      lastBackup.write(Date.now());
    const { backup } = await collect(database);
    const file = new Blob([writeBackup(backup)]);
    const name = `Playtrace backup ${backup.madeAt.slice(0, 10)}.json`;
    download(name, file, 'application/json');
    setMade({ name, tooLarge: file.size > MAX_BACKUP_BYTES });
  }

  return (
    <Panel title="Make a backup">
      <p>One file holds everything that Playtrace has saved in this browser.</p>
      {stored?.blocked && (
        <Notice tone="warning">
          This browser is blocking Playtrace’s storage, so a backup may have things missing.
        </Notice>
      )}
      {stored && kinds.length === 0 && <p>Nothing is saved here yet.</p>}
      {kinds.length > 0 && (
        <ul className={styles.rows} aria-label="Saved here">
          {kinds.map(([kind, count]) => (
            <li key={kind}>
              <span>{kind}</span> <strong>{count}</strong>
            </li>
          ))}
        </ul>
      )}
      <Button look="primary" onClick={backUp}>
        <Download aria-hidden /> Back up everything
      </Button>
      <div aria-live="polite">
        {made && (
          <Notice tone={made.tooLarge ? 'warning' : 'good'}>
            “{made.name}” is in your downloads.{' '}
            {made.tooLarge
              ? `It is over the ${MAX_BACKUP_BYTES / 1e6} MB that can be restored. Download and delete your largest word lists, then back up again.`
              : 'Move it to your own drive or a memory stick.'}
          </Notice>
        )}
      </div>
    </Panel>
  );
}

function UnreadablePanel({ unreadable }: { unreadable: Item[] }) {
  return (
    <Panel title="Data that could not be read">
      <p>These are damaged, or come from a newer Playtrace. They are kept just as they were.</p>
      <ul className={styles.rows}>
        {unreadable.map(({ key, value }) => (
          <li key={key}>
            <span>{labelOf(key)}</span>
            <Button
              aria-label={`Download ${labelOf(key)}`}
              onClick={() => download(`${key}.txt`, value)}
            >
              <Download aria-hidden /> Download
            </Button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
