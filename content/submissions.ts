/** A class's programs, as the command and the Teach page both report them. */
import type { Diagnostic, SyntaxTree } from '@/machines/language/tree/syntax';
import type { Assignment } from '../machines/checks/assignments/assignment';
import { nearCopyIn } from '../machines/checks/assignments/nearCopy';
import { noteInWords } from '../machines/checks/assignments/questions';
import { checkAssignment } from '../machines/checks/assignments/stages';
import { check } from '../machines/checks/check';
import type { Note, Report } from '../machines/checks/report';
import type { Program } from '../machines/compile/assemble';
import { examOf } from '../machines/language/print/exams';
import { realCodeError } from '../machines/language/realCode';
import type { RealLanguage } from '../machines/language/realLanguages';
import { diagnosticIn, messageIn } from '../machines/rewrite/messages';
import { shownGame } from './notations/game';
import { writeCsv } from './formats/csv';
import type { Student } from './formats/studentNames';

export interface Submission {
  file: string;
  student?: Student;
  report: Report;
}

function unread(error: Diagnostic): Report {
  return { verdict: 'unreadable', problems: [], errors: [error], notes: [], cleared: [] };
}

/** The report on a file that is not a program's text at all. */
export function unopened(message: string): Report {
  const span = { line: 1, column: 1, endColumn: 1 };
  return unread({ severity: 'error', code: 'unopened', span, message });
}

/** The report on a program whose check did not finish. */
export function unchecked(message: string): Report {
  return { verdict: 'undecided', problems: [], errors: [], notes: [{ message }], cleared: [] };
}

/** Adds what had to be assumed in reading a file, since the verdict rests on it. */
export const withAssumption = (report: Report, message: string | undefined): Report =>
  message ? { ...report, notes: [...report.notes, { message, isRemark: true }] } : report;

export const asNote = ({ span, message }: Diagnostic): Note => ({ line: span.line, message });

function inWords(note: Note): string {
  const { line, example } = note;
  const given = [
    example?.inputs.length && `inputs ${example.inputs.join(', ')}`,
    example?.draws.length && `draws ${example.draws.join(', ')}`,
  ].filter(Boolean);
  return `${line ? `Line ${line}: ` : ''}${noteInWords(note)}${given.length > 0 ? ` (${given.join('; ')})` : ''}`;
}

export interface CheckSetting {
  assignment?: Assignment;
  /** The built-in programs, of which a near copy is noted. */
  originals?: { title: string; program: string }[];
}

/** The few words of pseudocode that the checks' own messages use. */
const IN_CODE: Record<RealLanguage, Record<string, string>> = {
  'C++': {
    INPUT: 'cin',
    OUTPUT: 'cout',
    AND: '&&',
    OR: '||',
    RANDOM: 'rand()',
    'RANDOM(': 'rand() % (Upper - Lower + 1) + Lower',
  },
  Python: {
    INPUT: 'input',
    OUTPUT: 'print',
    AND: 'and',
    OR: 'or',
    RANDOM: 'randint',
    'RANDOM(': 'random.randint(Lower, Upper)',
  },
};

const inCode = (words: Record<string, string>, message: string) =>
  message.replace(
    /“[^”]*”|"[^"]*"|(RANDOM\()\w+, \w+\)|\b[A-Z]{2,}\b/g,
    (word, call) => words[call ?? word] ?? word,
  );

function reportIn({ notation }: SyntaxTree, report: Report): Report {
  const [exam, words] = [examOf({ notation }), notation.language && IN_CODE[notation.language]];
  if (!exam && !words) return report;
  const worded = <Said extends Note>(note: Said) => ({
    ...note,
    message: words ? inCode(words, note.message) : messageIn(exam, note.message),
  });
  return {
    ...report,
    errors: report.errors.map((each) => diagnosticIn(exam, each)),
    problems: report.problems.map(worded),
    notes: report.notes.map(worded),
    stages: report.stages?.map((stage) => ({
      ...stage,
      note: stage.note && worded(stage.note),
      ...(stage.questions && { questions: stage.questions.map(worded) }),
    })),
  };
}

export function checkSubmission(
  program: Program,
  { assignment, originals = [] }: CheckSetting,
): Report {
  // Real code may parse as pseudocode, but then means something else, so it is neither passed nor accused.
  const realCode = realCodeError(program.source);
  if (realCode) return unread(realCode);
  const exam = examOf(program.tree);
  const report = reportIn(
    program.tree,
    assignment ? checkAssignment(program, assignment) : check(program),
  );
  // Our games can be copied in any notation.
  const copies = [...originals, ...originals.map((each) => shownGame(each, exam))];
  const nearCopy = nearCopyIn(program.source, copies, assignment?.starter);
  return nearCopy ? { ...report, nearCopy } : report;
}

/** What else a teacher should know of a file: the stages still to do, a problem in an extra, help used, and a near copy. */
export function remarksOn({ stages = [], nearCopy, isEmpty }: Report): Note[] {
  const todo = stages.filter(({ status, isOptional }) => status === 'todo' && !isOptional);
  const helped = stages.filter(({ help }) => help).map(({ title, help }) => `${title} (${help})`);
  const messages = [
    todo.length > 0 &&
      !isEmpty &&
      `Still to do: ${todo.map(({ title }) => title).join('; ')}. ${todo[0]?.note?.message ?? ''}`.trim(),
    ...stages.map(
      ({ isOptional, status, title, note }) =>
        isOptional && status === 'problems' && `${title}: ${note?.message}`,
    ),
    helped.length > 0 && `Help used: ${helped.join('; ')}.`,
    nearCopy,
  ];
  return messages.flatMap((message) => (message ? { message } : []));
}

/** A row for each file, a column for each stage, and last the student, if any is known. */
export function classRows(submissions: Submission[]): string[][] {
  const stages = submissions.find(({ report }) => report.stages)?.report.stages ?? [];
  const hasStudents = submissions.some(({ student }) => student);
  const rows = submissions.map(({ file, student, report }) => {
    const { verdict, problems, errors, warnings = [], notes } = report;
    const cannotRun = errors.map(({ code, span, message }) =>
      code === 'unopened' || code === 'real-code' ? { message } : { line: span.line, message },
    );
    const codes = [...new Set(problems.map(({ code }) => code))];
    return [
      file,
      verdict,
      codes.join(' '),
      [...problems, ...cannotRun, ...warnings.map(asNote), ...notes, ...remarksOn(report)]
        .map(inWords)
        .join('\n'),
      ...stages.map((_, at) => report.stages?.[at]?.status ?? ''),
      ...(hasStudents ? [student?.name ?? '', student?.id ?? ''] : []),
    ];
  });
  return [
    [
      'file',
      'verdict',
      'problems',
      'feedback',
      ...stages.map(({ title }) => title),
      ...(hasStudents ? ['student', 'student id'] : []),
    ],
    ...rows,
  ];
}

export const classCsv = (submissions: Submission[]): string => writeCsv(classRows(submissions));
