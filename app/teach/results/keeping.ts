/** Keeps what waits to be marked through a reload. It goes with the tab. */
import * as v from 'valibot';
import { asPacked } from '@/app/_shared/storage/asPacked';
import { asJson, storedItem } from '@/app/_shared/storage/storedItem';
import type { VersionedFormat } from '@/content/formats/versioned';
import { readResults } from '@/content/results/readResults';
import { NOTATION_NAMES } from '@/machines/language/notations';
import { senderSchema } from '../markbook/book';
import { fileSchema } from '../marking/keptWork';
import type { ProgramFile } from '../marking/marker';
import type { Content, Received } from './received';

const programSchema = v.object({
  name: v.string(),
  file: fileSchema,
  bundle: v.optional(v.string()),
  unread: v.optional(v.string()),
  fromResult: v.optional(v.object({ checks: v.optional(v.string()) })),
  assignment: v.nullish(v.string()),
  notation: v.optional(v.picklist(NOTATION_NAMES)),
});

const programCodec = asPacked<ProgramFile>({
  noun: 'program',
  version: 1,
  read: (data) => v.parse(programSchema, data),
});

const keptSchema = v.array(
  v.object({
    source: v.string(),
    sentBy: v.optional(senderSchema),
    classId: v.optional(v.string()),
    savedAs: v.optional(v.string()),
    isRemarked: v.optional(v.boolean()),
    // With none of these three, it is a program for which there was no room.
    code: v.optional(v.string()),
    problem: v.optional(v.string()),
    program: v.optional(v.string()),
  }),
);

type Kept = v.InferOutput<typeof keptSchema>[number];

const keptFormat: VersionedFormat<Kept[]> = {
  noun: 'list of results',
  version: 2,
  read: (data) => v.parse(keptSchema, data),
};

/** Version 1 was packed whole. Now each code and program is packed already. */
const codec = { read: asPacked(keptFormat).read, write: asJson(keptFormat).write };
const stored = storedItem('results', codec, { area: 'tab' });

const LOST = { source: 'Earlier results', problem: 'They could not be read. Add them again.' };

function contentsOf({ code, problem, program }: Partial<Kept>): Content[] {
  if (code !== undefined) return readResults(code);
  if (problem !== undefined) return [{ problem }];
  try {
    const read = program && programCodec.read(program);
    if (read) return [{ program: read }];
  } catch {
    // A damaged one has to be added again, like one that was not kept.
  }
  return [{ isLost: true }];
}

export const restoreReceived = (): Received[] =>
  (stored.read([LOST]) ?? []).flatMap(({ code, problem, program, ...origin }) =>
    contentsOf({ code, problem, program }).map((content) => ({ ...origin, content })),
  );

/** The list is written after every batch, so each program is packed only once. */
const packings = new WeakMap<ProgramFile, string>();

function packed(program: ProgramFile): string {
  const text = packings.get(program) ?? programCodec.write(program);
  packings.set(program, text);
  return text;
}

/** In characters. A tab has about five million, and the marks of no class need some. */
const PROGRAM_ROOM = 2_000_000;

function keptIn(all: Received[], room: number): Kept[] {
  const programs = new Map<Content, string>();
  for (const { content } of all) {
    const text = 'program' in content && packed(content.program);
    if (!text || text.length > room) continue;
    programs.set(content, text);
    room -= text.length;
  }
  return all.map(({ source, sentBy, classId, savedAs, isRemarked, content }) => ({
    ...{ source, sentBy, classId, savedAs, isRemarked },
    code: 'code' in content ? content.code : undefined,
    problem: 'problem' in content ? content.problem : undefined,
    program: programs.get(content),
  }));
}

export function keepReceived(all: Received[]): void {
  if (all.length === 0) stored.write(undefined);
  else [PROGRAM_ROOM, PROGRAM_ROOM / 10, 0].some((room) => stored.write(keptIn(all, room)));
}
