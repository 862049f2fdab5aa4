import type { Database } from '@/app/_shared/storage/database';
import { isRecord, randomId } from '@/app/_shared/storage/documentRecord';
import { KEY_PREFIX, UNREADABLE_PREFIX } from '@/app/_shared/storage/localItems';
import { convertReleasedItems } from '@/app/_workbench/work/releasedItems';
import { RECORD } from '@/app/_workbench/work/StudentWork';
import { merge } from '@/content/work/merge';
import type { Backup, Item, StoredDocument } from './backupFile';
import { isSetting } from './labels';

/** An item with room for only one value, where this computer and the backup differ. */
export interface Clash {
  key: string;
  here: string;
  inBackup: string;
}

export interface Outcome {
  added: number;
  alreadyHere: number;
  /** Students' records that differed, and now hold the work of both. */
  joined: number;
  /** The names given to documents that were added beside a different one. */
  copies: string[];
  clashes: Clash[];
  /** How many the browser would not store. */
  refused: number;
}

const COPY_MARK = / \(from backup(?: \d+)?\)$/;

const kindOf = (documentKey: string): string => documentKey.split('/', 1).join('');

/** Equal for a document and a copy of it that an earlier restore made. */
function identityOf({ key, value }: StoredDocument): string {
  const content = isRecord(value)
    ? [value.name.replace(COPY_MARK, ''), value.version, value.data]
    : value;
  return JSON.stringify([kindOf(key), content]);
}

function copyName(name: string, taken: Set<string>): string {
  const plain = name.replace(COPY_MARK, '');
  let copy = `${plain} (from backup)`;
  for (let number = 2; taken.has(copy); number++) copy = `${plain} (from backup ${number})`;
  return copy;
}

async function restoreKind(
  kind: string,
  documents: StoredDocument[],
  database: Database,
  outcome: Outcome,
): Promise<void> {
  const here = await database.entries(`${kind}/`).catch(() => []);
  const keys = new Set(here.map(([key]) => key));
  const identities = new Set(here.map(([key, value]) => identityOf({ key, value })));
  const names = new Set(here.flatMap(([, value]) => (isRecord(value) ? [value.name] : [])));
  const openPages = new BroadcastChannel(`${KEY_PREFIX}${kind}`);

  for (const document of documents) {
    try {
      if (identities.has(identityOf(document))) {
        outcome.alreadyHere++;
        continue;
      }
      const { key, value } = document;
      const copy =
        isRecord(value) && (keys.has(key) || names.has(value.name))
          ? { ...value, name: copyName(value.name, names) }
          : undefined;
      const freeKey = keys.has(key) ? `${kind}/${randomId()}` : key;
      await database.update(freeKey, (stored) => stored ?? copy ?? value);
      keys.add(freeKey);
      if (isRecord(value)) names.add((copy ?? value).name);
      if (copy) outcome.copies.push(copy.name);
      outcome.added++;
      openPages.postMessage(freeKey.slice(kind.length + 1));
    } catch {
      outcome.refused++;
    }
  }
  openPages.close();
}

/** Nothing, unless both are records that can be read. */
function joinRecords(key: string, ...texts: string[]): string | undefined {
  if (!key.startsWith(`${KEY_PREFIX}work:`)) return undefined;
  try {
    const [here, other] = texts.map(RECORD.read);
    return here && other && RECORD.write(merge(here, other));
  } catch {
    return undefined;
  }
}

/** Every item of these kinds is merged into the student's records when it is read, whatever its key ends in. */
const BECOMES_RECORDS = /^playtrace:(answers|finished|lesson|lesson-program):/;

function restoreItem({ key, value }: Item, outcome: Outcome): void {
  const here = localStorage.getItem(key);
  const joined = here === null ? undefined : joinRecords(key, here, value);
  if (isSetting(key)) {
    if (here === null) localStorage.setItem(key, value);
  } else if (here === null) {
    localStorage.setItem(key, value);
    outcome.added++;
  } else if (here === value || (joined && joined === joinRecords(key, here, here))) {
    outcome.alreadyHere++;
  } else if (joined) {
    localStorage.setItem(key, joined);
    outcome.joined++;
  } else if (BECOMES_RECORDS.test(key)) {
    restoreItem({ key: `${key}:backup`, value }, outcome);
  } else if (key.startsWith(UNREADABLE_PREFIX)) {
    restoreItem({ key: `${key} (from backup)`, value }, outcome);
  } else {
    outcome.clashes.push({ key, here, inBackup: value });
  }
}

/** Only ever adds or merges, so it is safe to interrupt and to repeat. Clashes are left to the user. */
export async function restore(backup: Backup, database: Database): Promise<Outcome> {
  const outcome: Outcome = {
    added: 0,
    alreadyHere: 0,
    joined: 0,
    copies: [],
    clashes: [],
    refused: 0,
  };
  for (const kind of new Set(backup.documents.map(({ key }) => kindOf(key)))) {
    const documents = backup.documents.filter(({ key }) => kindOf(key) === kind);
    await restoreKind(kind, documents, database, outcome);
  }
  for (const item of backup.items) {
    try {
      restoreItem(item, outcome);
    } catch {
      outcome.refused++;
    }
  }
  convertReleasedItems();
  return outcome;
}
