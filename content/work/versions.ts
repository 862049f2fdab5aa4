/** A record's versions: which one the student sees, and how an edit makes the next. */
import { withNotes } from '@/machines/checks/assignments/notes';
import type { Content, Version, WorkRecord } from './record';

const countOf = ({ by, edits }: Version) => edits[by] ?? 0;

const nameOf = (version: Version) => `${version.by}.${countOf(version)}`;

/** A version that was cut down has an id of its own, since nobody can have seen what is in it. */
export const idOf = (version: Version): string =>
  `${nameOf(version)}${version.content ? '' : '.cut'}`;

export const includes = (one: Version, other: Version): boolean =>
  (one.edits[other.by] ?? -1) >= countOf(other);

/** With the notes on hints and answers that go to the teacher. */
export const programText = ({ program }: Content = {}): string | undefined =>
  program && withNotes(program.text, { stages: program.stages });

const isTwin = ({ content: a }: Version, { content: b }: Version) =>
  !!a &&
  !!b &&
  programText(a) === programText(b) &&
  JSON.stringify(a.progress) === JSON.stringify(b.progress);

/** The latest that this computer has whole. */
export const shownVersion = ({ versions }: WorkRecord): Version | undefined =>
  versions.find(({ content }) => content);

/** Those that differ from the one shown. */
export function otherVersions(record: WorkRecord): Version[] {
  const shown = shownVersion(record);
  return record.versions.filter(
    (version, at, all) => version !== shown && !all.slice(0, at).some((it) => isTwin(it, version)),
  );
}

/** There is a version that the student has not been told of. */
export function needsChoice(record: WorkRecord): boolean {
  const seen = shownVersion(record)?.chosenOver ?? [];
  // One that was seen whole needs no second look when it comes back cut down.
  return otherVersions(record).some((version) =>
    [idOf(version), nameOf(version)].every((id) => !seen.includes(id)),
  );
}

/**
 * Writes versions of one record. An edit replaces only the version that it was made from, so one from
 * a tab or a computer that was behind stands beside what it missed.
 */
export class Pen {
  private last: Version | undefined;

  constructor(private readonly newName: () => string) {}

  edit(record: WorkRecord, from: Version | undefined, content: Content, now: number): Version {
    const isOwn = from && this.last && idOf(from) === idOf(this.last);
    const by = isOwn ? from.by : this.newName();
    const edits: Version['edits'] = {};
    for (const each of from ? [from, ...record.versions.filter((it) => isTwin(it, from))] : []) {
      for (const [name, count] of Object.entries(each.edits))
        edits[name] = Math.max(edits[name] ?? 0, count);
    }
    edits[by] = (edits[by] ?? 0) + 1;
    // Another computer's clock may be ahead.
    const at = Math.max(now, ...record.versions.map((version) => version.at + 1));
    return (this.last = { by, edits, at, chosenOver: from?.chosenOver, content });
  }

  /** The same, and every other version is kept without being asked about again. */
  choose(record: WorkRecord, from: Version | undefined, content: Content, now: number): Version {
    const version = this.edit(record, from, content, now);
    return { ...version, chosenOver: record.versions.filter((it) => it !== from).map(idOf) };
  }
}
