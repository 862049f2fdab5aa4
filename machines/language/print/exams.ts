/** The notations that a program can be shown in, and how each writes the parts of an expression. */
import type { RealLanguage } from '../realLanguages';

export const EXAMS = ['Cambridge', 'AQA', 'OCR'] as const;
export type Exam = (typeof EXAMS)[number];

/** `AQA` for `aqa`. */
export const findExam = (written: string | null | undefined): Exam | undefined =>
  EXAMS.find((name) => name.toLowerCase() === written?.trim().toLowerCase());

/** The board that a program is written for. */
export const examOf = ({ notation }: { notation: { name?: string } }): Exam | undefined =>
  findExam(notation.name);

const TRUTHS = { TRUE: 'True', FALSE: 'False' };
const CODE = { ELSE: 'else', '=': '==', '<>': '!=', MOD: '%', DIV: '/' };

/** By our own spelling. One that begins with a dot is written after its first argument. */
export const SIGNS: Record<Exam | RealLanguage, Record<string, string | undefined>> = {
  Cambridge: { USERINPUT: 'input()' },
  AQA: { ...TRUTHS, '"': "'", '<>': '≠', '<=': '≤', '>=': '≥', 'RANDOM()': 'RANDOM_INT' },
  OCR: {
    ...TRUTHS,
    ELSE: 'else',
    '=': '==',
    '<>': '!=',
    USERINPUT: 'input()',
    'RANDOM()': 'random',
    'LENGTH()': '.length',
    'UPPER()': '.upper',
    'LOWER()': '.lower',
    'LEFT()': '.left',
    'RIGHT()': '.right',
    'MID()': '.substring',
  },
  'C++': { ...CODE, TRUE: 'true', FALSE: 'false', AND: '&&', OR: '||', 'NOT ': '!' },
  Python: { ...CODE, ...TRUTHS, AND: 'and', OR: 'or', 'NOT ': 'not ', DIV: '//', '^': '**' },
};

/** A comment under a rewritten program, which explains something that the board lacks. */
export const SUPPLIED_COMMENT = /^(?:\/\/|#) supplied: /;

/** What those comments say. */
export const suppliedNotes = (source: string): string[] =>
  source.split('\n').flatMap((line) => line.split(SUPPLIED_COMMENT)[1] ?? []);

/** A value that stands in a line of a board's program, with that board's quote marks. */
export const valueIn = (exam: Exam | RealLanguage | undefined, printed: string): string =>
  printed.replace(/^"([^']*)"$/, (whole, text: string) =>
    exam && SIGNS[exam]['"'] ? `'${text}'` : whole,
  );

/** This note also makes it so. A released scenario has none, and so keeps the marks that it had. */
export const UNTRACED_QUESTIONS = 'supplied: A line that only asks for an input is not traced.';
