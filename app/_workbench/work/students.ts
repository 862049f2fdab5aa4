/** The students who have used this browser. Everything of theirs is stored under their key. */
import * as v from 'valibot';
import { randomId } from '@/app/_shared/storage/documentRecord';
import { AS_TEXT, asJson, storedIds, storedItem } from '@/app/_shared/storage/storedItem';
import type { VersionedFormat } from '@/content/formats/versioned';
import { nameKey, tidyName } from '@/content/names';
import { timeSchema } from '@/content/results/result';
import { checksum } from '@/machines/trace/checksum';

const schema = v.object({
  key: v.string(),
  /** Empty until they give one. */
  name: v.string(),
  /** Random, so that a teacher can tell namesakes on two computers apart. */
  id: v.string(),
  /** When they last worked here. */
  at: timeSchema,
  /** A course site says who they are, so typing their name does not open their work. */
  isFromCourseSite: v.optional(v.boolean()),
});

export type Student = v.InferOutput<typeof schema>;

export const studentFormat: VersionedFormat<Student> = {
  noun: 'student',
  version: 1,
  read: (data) => v.parse(schema, data),
};

export const storedStudent = (key: string) =>
  storedItem('student', asJson(studentFormat), { id: key });

/** The one who has this key here, or else a new one. */
export const studentWith = (key: string, name: string, more?: Partial<Student>): Student =>
  storedStudent(key).read() ?? { key, name: tidyName(name), id: randomId(), at: 0, ...more };

export const keyForName = (name: string): string => checksum(nameKey(name));

export const studentNamed = (name: string): Student => studentWith(keyForName(name), name);

export const newGuest = (): Student => studentWith(`guest-${randomId()}`, '');

/** The latest first. */
export const allStudents = (): Student[] =>
  storedIds('student')
    .flatMap((key) => storedStudent(key).read() ?? [])
    .sort((a, b) => b.at - a.at);

const GAME_KINDS = ['run', 'save', 'write-counts'] as const;

/** Whose a game's run and saves are. */
export const gameOwner = (studentKey: string, recordId: string): string =>
  `work:${studentKey}:${recordId}`;

/** Moves the games whose owner begins with `from`, unless they would replace one. No `to` removes them. */
export function moveGames(from: string, to?: string): void {
  for (const kind of GAME_KINDS) {
    for (const id of storedIds(kind, from)) {
      const rest = id.slice(from.length);
      if (!/^(:|$)/.test(rest)) continue;
      const item = storedItem(kind, AS_TEXT, { id });
      const target = to === undefined ? undefined : storedItem(kind, AS_TEXT, { id: to + rest });
      if (!target || target.read() !== undefined || target.write(item.read()))
        item.write(undefined);
    }
  }
}
