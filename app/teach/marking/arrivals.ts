/** Results on their way in, from files or pasted text. */
import * as v from 'valibot';
import { readGivenFiles, type GivenFile } from '@/content/formats/givenFiles';
import { packLink, unpackLink } from '@/content/formats/link';
import { UnreadableError } from '@/content/formats/UnreadableError';
import type { VersionedFormat } from '@/content/formats/versioned';
import { codeOf, readAnyResults } from '@/content/lessons/lessonResult';
import { type Carrier } from '@/content/scenarios/result';
import type { NamedFile } from '@/app/_shared/files/droppedFiles';
import { storedItem } from '@/app/_shared/storage/storedItem';
import { isKeptAsCopy } from '../copies';
import { reasonFor } from '@/app/_shared/files/readFile';
import type { Arrival } from './classMarks';

export const MOST_RESULTS = 500;

export const readText = (source: string, text: string, carrier?: Carrier): Arrival[] =>
  readAnyResults(text, carrier).map((reading) => ({ source, ...reading }));

async function arrivalsIn({
  path: source,
  student: sentBy,
  ...file
}: GivenFile): Promise<Arrival[]> {
  try {
    if ('problem' in file) throw new UnreadableError(file.problem);
    if (file.text === '') throw new UnreadableError('This file is empty.');
    if (await isKeptAsCopy(file.text)) return [];
    return readText(source, file.text, 'file').map((each) => ({ ...each, sentBy }));
  } catch (error) {
    return [{ source, sentBy, problem: reasonFor(error) }];
  }
}

/** Zips are opened, and Word files and web pages are read for their text. */
export async function readFiles(files: NamedFile[]): Promise<Arrival[]> {
  const arrivals: Arrival[] = [];
  for (const file of await readGivenFiles(files)) arrivals.push(...(await arrivalsIn(file)));
  return arrivals;
}

const origin = {
  source: v.string(),
  sentBy: v.optional(v.object({ name: v.string(), id: v.optional(v.string()) })),
  classId: v.optional(v.string()),
};

const keptSchema = v.array(
  v.union([
    v.object({ ...origin, code: v.string() }),
    v.object({ ...origin, problem: v.string() }),
  ]),
);

const keptFormat: VersionedFormat<v.InferOutput<typeof keptSchema>> = {
  noun: 'list of results',
  version: 1,
  read: (data) => v.parse(keptSchema, data),
};

export const packArrivals = (arrivals: Arrival[]): string =>
  packLink(
    keptFormat,
    arrivals.map((each) => {
      if ('problem' in each) return each;
      const { result, ...rest } = each;
      return { ...rest, code: codeOf(result) };
    }),
  );

/** Throws UnreadableError. */
export const unpackArrivals = (text: string): Arrival[] =>
  unpackLink(keptFormat, text).flatMap((each): Arrival[] => {
    if ('problem' in each) return [each];
    const { code, ...rest } = each;
    return readAnyResults(code).map((reading) => ({ ...rest, ...reading }));
  });

/** Results outlast a reload but not the tab, so no marks are left on a classroom computer. */
const kept = storedItem('results', { read: unpackArrivals, write: packArrivals }, { area: 'tab' });

const LOST = { source: 'Earlier results', problem: 'They could not be read. Add them again.' };

export const keptArrivals = (): Arrival[] => kept.read([LOST]) ?? [];

/** Throws UnreadableError if they are too large to keep. */
export const keepArrivals = (arrivals: Arrival[]): void =>
  void kept.write(arrivals.length > 0 ? arrivals : undefined);
