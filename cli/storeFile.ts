import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import * as v from 'valibot';
import { decodeText } from '../content/formats/decodeText';
import type { SaveStore } from '../machines/trace/saveStore';
import { CommandError, fileError, report } from './problems';

const FORMAT = 'playtrace-store';

const storeSchema = v.object({
  format: v.literal(FORMAT),
  version: v.literal(1),
  saves: v.array(v.object({ name: v.string(), text: v.string() })),
});

type Saves = v.InferOutput<typeof storeSchema>['saves'];

function parseSaves(bytes: Buffer): Saves | undefined {
  try {
    const { text } = decodeText(bytes);
    return text.trim() === '' ? [] : v.parse(storeSchema, JSON.parse(text)).saves;
  } catch {
    return undefined;
  }
}

/** Saves kept in one JSON file. It is read afresh each time, as another terminal may share it. */
export function storeFile(file: string): SaveStore {
  // Better now than at the first save, when the player has already placed a fleet.
  if (!existsSync(dirname(file))) {
    throw new CommandError({ file, message: 'There is no such folder.' });
  }

  function writeAll(saves: Saves): void {
    writeFileAtomic.sync(
      file,
      `${JSON.stringify({ format: FORMAT, version: 1, saves }, null, 2)}\n`,
    );
  }

  function keepCopy(what: string): void {
    const content = readFileSync(file);
    const holdsAnother = (copy: string) => existsSync(copy) && !readFileSync(copy).equals(content);
    let copy = `${file}.damaged`;
    for (let count = 2; holdsAnother(copy); count++) copy = `${file}.damaged-${count}`;
    copyFileSync(file, copy);
    const message = `${what} is damaged or from a later version, so it was not used. It is kept in ${copy}.`;
    report({ file, message });
  }

  let hasWarned = false;
  function readAll(): Saves {
    const saves = existsSync(file) ? parseSaves(readFileSync(file)) : [];
    if (!saves && !hasWarned) keepCopy('This store');
    hasWarned = !saves;
    return saves ?? [];
  }

  function attempt<T>(action: () => T): T {
    try {
      return action();
    } catch (error) {
      throw fileError(file, error);
    }
  }

  const write: SaveStore['write'] = (name, text) =>
    attempt(() => {
      const others = readAll().filter((save) => save.name !== name);
      writeAll(text === undefined ? others : [...others, { name, text }]);
    });

  return {
    read: (name) => attempt(() => readAll().find((save) => save.name === name)?.text),
    write,
    setAside(name) {
      attempt(() => keepCopy(`The save "${name}"`));
      write(name, undefined);
    },
  };
}
