/** What a student hands in: answers, never marks. The file is the code, under a readable heading. */
import * as v from 'valibot';
import { ALL_KINDS, KINDS } from '@/machines/exercises/kinds';
import { LIMITS } from '@/machines/exercises/limits';
import { fromOne, integer } from '@/machines/trace/wholeNumbers';
import { LONGEST_NAME } from '../names';
import { packLink, unpackLink } from '../formats/link';
import { UnreadableError } from '../formats/UnreadableError';
import type { VersionedFormat } from '../formats/versioned';
import { fileName } from '../formats/jsonFile';

export { LONGEST_NAME };

export const answersSchema = v.pipe(
  v.array(v.pipe(v.array(v.pipe(v.string(), v.maxLength(LIMITS.answerLength))), v.maxLength(100))),
  v.maxLength(1000),
);

const resultSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
  /** The `exerciseId` of what was answered. Each variant has its own. */
  exercise: v.string(),
  /** With `kind`, only for saying which exercise a stray result belongs to. */
  title: v.string(),
  kind: v.picklist(ALL_KINDS),
  variant: v.optional(integer),
  /** 1, plus the number of times that the student started again. */
  attempt: fromOne,
  /** Another name that these answers were handed in under before, from the same browser. */
  firstName: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_NAME))),
  /** Begun as a new student, straight after marked answers that were never handed in. */
  followsUnnamed: v.optional(v.boolean()),
  answers: answersSchema,
});

export type Result = v.InferOutput<typeof resultSchema>;

/** What a teacher is told of a result from a shared computer. It accuses nobody. */
export const sharingNotes = ({ firstName, followsUnnamed }: Result): string[] => [
  ...(firstName ? [`First handed in as ${firstName}, on the same computer`] : []),
  ...(followsUnnamed ? ['Started as a new student, after marked answers with no name'] : []),
];

const resultFormat: VersionedFormat<Result> = {
  noun: 'result',
  version: 1,
  read: (data) => v.parse(resultSchema, data),
};

const PREFIX = 'PTRESULT:';

export const resultCode = (result: Result): string => PREFIX + packLink(resultFormat, result);

/** No heading can pass for the start of a code. */
export function resultFileText(heading: string[], code: string): string {
  const lines = heading.map((line) => line.replace(/\s+/g, ' ').replace(/(PT[A-Z]+):/g, '$1 '));
  return ['Playtrace result', ...lines, '', code, ''].join('\r\n');
}

export function writeResultFile(result: Result): { name: string; text: string } {
  const { name, title, kind, variant } = result;
  const heading = [
    `Name: ${name}`,
    `Exercise: ${title} (${KINDS[kind].name}${variant ? `, variant ${variant}` : ''})`,
  ];
  return {
    name: `${fileName(name, title, KINDS[kind].name)}.txt`,
    text: resultFileText(heading, resultCode(result)),
  };
}

export type ResultOrProblem = { result: Result } | { problem: string };

/** What the teacher was given, so that a message can name it. */
export type Carrier = 'code' | 'file';

export function readCode<T>(
  format: VersionedFormat<T>,
  code: string,
  carrier: Carrier,
): { result: T } | { problem: string } {
  try {
    // A reply quotes each wrapped line with ">".
    return { result: unpackLink(format, code.replace(/^[> ]+/gm, '')) };
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    const problem = error.message.replace(/\blink\b/g, carrier);
    return { problem: problem.replace('Copy the whole file, or ask', 'Ask') };
  }
}

/** Every code in a result file's text, or in anything pasted. There is always at least one entry. */
export function readResults(text: string, carrier: Carrier = 'code'): ResultOrProblem[] {
  const codes = text.split(PREFIX).slice(1);
  if (codes.length > 0) return codes.map((code) => readCode(resultFormat, code, carrier));
  return [{ problem: `There is no result here. A result's code begins with ${PREFIX}` }];
}
