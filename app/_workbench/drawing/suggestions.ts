import { colourLine } from '@/machines/language/editing/colour';
import { examOf, SIGNS } from '@/machines/language/print/exams';
import { ownForm } from '@/machines/language/print/lineForms';
import { wordedIn } from '@/machines/language/print/words';
import type { Sketch } from '@/machines/translate/sketch/sketch';
import { namesIn, wordsOfLanguage } from '../writing/completions';

const MOST = 8;

/** What could be typed next: words that begin with `begun`, or else the program's names and some signs. */
export function suggestionsFor({ lines, program }: Sketch, before: string) {
  const exam = examOf(program.tree);
  const last = colourLine(before).at(-1);
  const isInText = last?.kind === 'text' && !/^.+["'”’]$/.test(last.text);
  const { '"': quote = '"', '=': same = '=' } = exam ? SIGNS[exam] : {};
  if (last?.kind === 'comment' || isInText)
    return { begun: '', words: isInText ? [quote] : [], signs: [] };
  const begun = /[\p{L}_][\p{L}\p{N}_]*$/u.exec(before)?.[0] ?? '';
  const routines = program.tree.routines.map(({ name }) => name.text);
  const names = /^CALL \S*$/.test(before) ? routines : [...namesIn(lines)];
  const language = begun.length > 1 ? wordsOfLanguage(exam).map(({ word }) => word) : [];
  const words = [...new Set([...names, ...language])].filter(
    (word) => word !== begun && word.toLowerCase().startsWith(begun.toLowerCase()),
  );
  const stores = ownForm('assign', exam).includes('←') ? '←' : '=';
  const signs = new Set([
    quote,
    stores,
    same,
    ...wordedIn(exam, ', + - * / < > <> ( ) [ ]').split(' '),
  ]);
  return { begun, words: words.slice(0, MOST), signs: [...signs] };
}
