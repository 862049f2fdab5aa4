/** Where two copies of a record meet. The order never matters, and a second meeting changes nothing. */
import type { Check, Go, Version, WorkRecord } from './record';
import { idOf, includes, programText, shownVersion } from './versions';

type Rank = (number | string)[];

function compare(a: Rank, b: Rank): number {
  const at = a.findIndex((each, place) => each !== b[place]);
  return at < 0 ? 0 : (a[at] ?? 0) < (b[at] ?? 0) ? -1 : 1;
}

const highestFirst = <T>(items: T[], rank: (item: T) => Rank): T[] =>
  items.toSorted((a, b) => compare(rank(b), rank(a)));

const firstOfEach = <T>(items: T[], key: (item: T) => unknown): T[] =>
  items.filter((item, at) => items.findIndex((other) => key(other) === key(item)) === at);

/** A version goes only when another includes all of its edits. One that was cut down replaces no whole one. */
function mergeVersions(all: Version[]): Version[] {
  const versions = firstOfEach(
    highestFirst(all, (version) => [version.at, idOf(version)]),
    idOf,
  );
  const replaces = (one: Version, other: Version) =>
    one !== other && includes(one, other) && (!!one.content || !other.content);
  return versions.filter((version) => !versions.some((other) => replaces(other, version)));
}

/** A go is known by its time and mark, which a copy that was cut down still has. */
function mergeGoes(all: Go[]): Go[] {
  const rank = ({ at, attempt, score = -1, series = '' }: Go) => [-at, -attempt, score, series];
  const sorted = highestFirst(all, (go) => [...rank(go), JSON.stringify(go.answers) ?? '']);
  const isCopy = (go: Go, earlier: Go) =>
    compare(rank(go), rank(earlier)) === 0 &&
    (!go.answers || JSON.stringify(go.answers) === JSON.stringify(earlier.answers));
  return sorted.filter((go, at) => !sorted.slice(0, at).some((earlier) => isCopy(go, earlier)));
}

function mergeChecks(all: [string, Check][]): WorkRecord['checks'] {
  const latest = highestFirst(all, ([key, { at, tried, assignment, score, program = '' }]) => [
    ...[key, at, tried, assignment, score, program],
  ]);
  const bestOf = (key: string) =>
    Math.max(...all.map(([other, { best }]) => (other === key ? best : 0)));
  return Object.fromEntries(
    firstOfEach(latest, ([key]) => key).map(([key, check]) => [
      key,
      { ...check, best: bestOf(key) },
    ]),
  );
}

export function merge(a: WorkRecord, b: WorkRecord): WorkRecord {
  const [about = a.about] = highestFirst([a.about, b.about], (each) => [
    ...[each.variant?.of ?? '', each.variant?.number ?? 0, each.scenario ?? '', each.title],
  ]);
  return {
    id: a.id,
    about,
    versions: mergeVersions([...a.versions, ...b.versions]),
    goes: mergeGoes([...a.goes, ...b.goes]),
    checks: mergeChecks([...Object.entries(a.checks), ...Object.entries(b.checks)]),
    best: [a.best, b.best].toSorted((x = 0, y = 0) => y - x)[0],
    handedInAs: [a.handedInAs, b.handedInAs].toSorted()[0],
  };
}

const cutVersion = ({ by, edits, at }: Version): Version => ({
  by,
  edits: { [by]: edits[by] ?? 0 },
  at,
});

const cutChecks = ({ checks }: WorkRecord, kept?: string) =>
  Object.fromEntries(
    Object.entries(checks).map(([key, check]) => [
      key,
      { ...check, program: check.program === kept ? kept : undefined },
    ]),
  );

/** Keeps whole only the version that the student is working on. */
export function cutOthers(record: WorkRecord): WorkRecord {
  const shown = shownVersion(record);
  return {
    ...record,
    versions: record.versions.map((each) => (each === shown ? each : cutVersion(each))),
    checks: cutChecks(record, programText(shown?.content)),
  };
}

/** Keeps the marks, and which versions there are, but no answers. */
export const cutDown = (record: WorkRecord): WorkRecord => ({
  ...record,
  versions: record.versions.map(cutVersion),
  goes: record.goes.map((go) => ({ ...go, answers: undefined })),
  checks: cutChecks(record),
});
