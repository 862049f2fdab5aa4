import { SIGNS } from './print/exams';
import type { RealLanguage } from './realLanguages';

/**
 * Where an exam board's guide differs from Playtrace. Other code reads a choice from
 * `tree.notation` or `names.notation`, and never tests the name.
 */
export interface Notation {
  /** As written in `// notation: NAME`. The standard notation has none, even where it is asked for. */
  name?: NotationName;
  /** Set for real code, whose reader says in the tree what each part means. */
  language?: RealLanguage;
  /** A variable that a routine sets is its own, even if the main program uses that name too. */
  localVariables: boolean;
  /** One BYREF covers the parameters after it, up to a BYVAL. */
  byRefCarriesOn: boolean;
  /** OUTPUT puts a space between its parts where a writer would. */
  outputAddsSpaces: boolean;
  /** The index of a text's first character. */
  firstTextIndex: 0 | 1;
  /** The index of the first cell of an array written in `[ ]`. */
  firstListIndex: 0 | 1;
  /** A routine that changes part of a list changes its caller's list. */
  sharesLists: boolean;
  /** `INSERT(list, index, item)` and `REMOVE(list, index)`. Elsewhere, REMOVE may take an item. */
  listProcedures: boolean;
  /** `REPEAT UNTIL x` always tests before its lines run. */
  untilTestsFirst: boolean;
  /** `\n` in text is a new line. Without this, a backslash is an ordinary character. */
  backslashEscapes: boolean;
  /** `random(1.0, 2.0)` gives a number with decimals. */
  randomDecimals: boolean;
  /** DIV drops the decimals, where otherwise it rounds down. MOD is what is then left over. */
  dividesTowardsZero: boolean;
  /** `14/03/2021` is a date, not two divisions. */
  dateLiterals: boolean;
  /** Messages close a FOR with ENDFOR, and not NEXT. Either is read. */
  writesEndFor: boolean;
}

export const NOTATION_NAMES = ['Standard', 'Cambridge', 'AQA', 'OCR', 'AP'] as const;
export type NotationName = (typeof NOTATION_NAMES)[number];

export const STANDARD_NOTATION: Notation = {
  localVariables: false,
  byRefCarriesOn: false,
  outputAddsSpaces: true,
  firstTextIndex: 0,
  firstListIndex: 0,
  sharesLists: false,
  listProcedures: false,
  untilTestsFirst: false,
  backslashEscapes: true,
  randomDecimals: false,
  dividesTowardsZero: false,
  dateLiterals: false,
  writesEndFor: false,
};

const DIFFERENCES: Record<NotationName, Partial<Notation>> = {
  Standard: { name: undefined },
  Cambridge: {
    byRefCarriesOn: true,
    outputAddsSpaces: false,
    firstTextIndex: 1,
    backslashEscapes: false,
    dividesTowardsZero: true,
    dateLiterals: true,
  },
  AQA: { localVariables: true, backslashEscapes: false, writesEndFor: true },
  OCR: { localVariables: true, backslashEscapes: false, randomDecimals: true },
  AP: {
    firstTextIndex: 1,
    firstListIndex: 1,
    sharesLists: true,
    listProcedures: true,
    untilTestsFirst: true,
  },
};

export const notationNamed = (name: NotationName | undefined): Notation =>
  name ? { ...STANDARD_NOTATION, name, ...DIFFERENCES[name] } : STANDARD_NOTATION;

/** `AQA` for `aqa`. */
export const findNotationName = (written: string): NotationName | undefined =>
  NOTATION_NAMES.find((name) => name.toLowerCase() === written.trim().toLowerCase());

/** Values are printed in our own spelling, with `\\` for a backslash and TRUE for a truth. */
export function spelledIn({ backslashEscapes, language }: Notation, printed: string): string {
  if (!language) return backslashEscapes ? printed : printed.replace(/\\(["\\])/g, '$1');
  return printed.replace(
    /"(\\.|[^"])*"|“[^”]*”|\b(TRUE|FALSE)\b/g,
    (it) => SIGNS[language][it] ?? it,
  );
}
