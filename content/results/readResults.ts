/** Finds the results in a file or a pasted message. Codes of every version come out in one shape. */
import * as v from 'valibot';
import { ALL_KINDS, KINDS } from '@/machines/exercises/kinds';
import { checksum } from '@/machines/trace/checksum';
import { fromOne, fromZero, integer } from '@/machines/trace/wholeNumbers';
import { unpackLink } from '../formats/link';
import { UnreadableError } from '../formats/UnreadableError';
import type { VersionedFormat } from '../formats/versioned';
import { nameKey } from '../names';
import {
  answerSchema,
  answersSchema,
  nameSchema,
  RESULT_PREFIX,
  resultFormat,
  type Result,
} from './result';

/** `id` is the same for two hand-ins with one name and the same answers. Markbooks keep it. */
export type ReadResult = Result & { id: string };

/** Two checksums, as a class gathers thousands of these. */
const withId = (result: Result, content: unknown): ReadResult => ({
  ...result,
  id: checksum(nameKey(result.name)) + checksum(JSON.stringify(content)),
});

const loneExercise = v.object({
  name: nameSchema,
  exercise: v.string(),
  title: v.string(),
  kind: v.picklist(ALL_KINDS),
  variant: v.optional(integer),
  attempt: fromOne,
  firstName: v.optional(nameSchema),
  followsUnnamed: v.optional(v.boolean()),
  answers: answersSchema,
});

const anyResult: VersionedFormat<ReadResult> = {
  ...resultFormat,
  read(data, version) {
    if (version > 1) {
      const result = resultFormat.read(data, version);
      return result && withId(result, [result.lesson, result.work, result.activities]);
    }
    const { exercise, answers, attempt, kind, variant, ...rest } = v.parse(loneExercise, data);
    const title = `${rest.title} (${KINDS[kind].name}${variant ? `, variant ${variant}` : ''})`;
    const result = { ...rest, title, activities: [{ answers, attempt, exercise }] };
    return withId(result, [exercise, answers]);
  },
};

const wholeLesson = v.object({
  name: nameSchema,
  lesson: v.string(),
  title: v.string(),
  variant: fromZero,
  work: v.string(),
  activities: v.pipe(v.array(v.nullable(answerSchema)), v.maxLength(20)),
});

const lessonResult: VersionedFormat<ReadResult> = {
  noun: 'result',
  version: 1,
  read(data) {
    const { variant, ...result } = v.parse(wholeLesson, data);
    const activities = result.activities.map((each) =>
      each && 'answers' in each ? { ...each, variant } : each,
    );
    return withId({ ...result, activities }, [result.lesson, result.work, result.activities]);
  },
};

const FORMATS = { [RESULT_PREFIX]: anyResult, 'PTLESSON:': lessonResult };

/** What the teacher was given, so that a message can name it. */
export type Carrier = 'code' | 'file';

/** `code` is the part of the text that holds the result, to keep and read again. */
export type ResultOrProblem = { result: ReadResult; code: string } | { problem: string };

function readCode(prefix: keyof typeof FORMATS, text: string, carrier: Carrier): ResultOrProblem {
  try {
    // A reply quotes each wrapped line with ">".
    const packed = text.replace(/^[> ]+/gm, '');
    const result = unpackLink(FORMATS[prefix], packed);
    const [code = packed] = /^\d+\.[\w-]+\.[\da-f]{8}/.exec(packed.replace(/\s/g, '')) ?? [];
    return { result, code: prefix + code };
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    const problem = error.message.replace(/\blink\b/g, carrier);
    return { problem: problem.replace('Copy the whole file, or ask', 'Ask') };
  }
}

/** One entry for each code in the text, so none if it holds no code. */
export const readResults = (text: string, carrier: Carrier = 'code'): ResultOrProblem[] =>
  [...text.matchAll(/(PT(?:RESULT|LESSON):)([^]*?)(?=PT(?:RESULT|LESSON):|$)/g)].map(
    ([, prefix, rest = '']) => readCode(prefix as keyof typeof FORMATS, rest, carrier),
  );
