import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { decodeText } from './formats/decodeText';

export const readText = (path: string): string => decodeText(readFileSync(path)).text;

/** Names the file in any error. */
export function inFile<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw new Error(`${path}: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}

export const readJson = <Schema extends v.GenericSchema>(path: string, schema: Schema) =>
  inFile(path, (): v.InferOutput<Schema> => {
    const file = v.safeParse(schema, JSON.parse(readText(path)));
    if (file.success) return file.output;
    throw new Error(
      `check ${file.issues.map((issue) => v.getDotPath(issue) ?? 'its form').join(', ')}.`,
    );
  });
