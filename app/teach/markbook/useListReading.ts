import { useMemo, useState } from 'react';
import { bytesOf, reasonFor } from '@/app/_shared/files/readFile';
import { listedIn, type Layout } from '@/content/classLists/entries';
import { guessLayout } from '@/content/classLists/guessLayout';
import { fileSheets, textTable } from '@/content/classLists/source';
import type { Sheet } from '@/content/formats/tables/table';
import type { Book } from './book';

interface Given {
  /** It is kept while a file is open, and comes back if the file is put away. */
  text: string;
  file?: { name: string; sheets: Sheet[]; sheet: number };
  choices?: Partial<Layout>;
  /** Why the last file was not opened. */
  refusal?: string;
}

function read({ text, file, choices }: Given, { students }: Book) {
  try {
    const table = file?.sheets[file.sheet] ?? textTable(text);
    const layout = guessLayout(
      table,
      choices,
      students.map(({ id }) => id),
    );
    return { table, layout, listed: listedIn(table.rows, layout) };
  } catch (error) {
    return reasonFor(error);
  }
}

export type ListReading = Exclude<ReturnType<typeof read>, string>;

/** A class list on its way into a book: what was given, and how it reads with the teacher's corrections. */
export function useListReading(book: Book) {
  const [given, setGiven] = useState<Given>({ text: '' });
  const change = (next: Partial<Given>) =>
    setGiven((now) => ({ ...now, refusal: undefined, ...next }));
  const result = useMemo(() => read(given, book), [given, book]);

  /** Corrections outlast an edit, but not a list that begins differently. */
  const takeText = (text: string) =>
    change(
      text.split('\n', 1)[0] === given.text.split('\n', 1)[0] ? { text } : { text, choices: {} },
    );

  async function takeFile(file: File) {
    try {
      const sheets = await fileSheets(await bytesOf(file));
      change({ file: { name: file.name, sheets, sheet: 0 }, choices: {} });
    } catch (error) {
      change({ refusal: `${file.name}: ${reasonFor(error)}` });
    }
  }

  const [reading, refusal] =
    typeof result === 'string' ? [undefined, result] : [result, given.refusal];
  return { ...given, reading, refusal, change, takeText, takeFile };
}
