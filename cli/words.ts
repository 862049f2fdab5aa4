import { Command, Option } from 'commander';
import { UnreadableError } from '@/content/formats/UnreadableError';
import { describeProblem } from '@/content/words/describeProblem';
import { MAX_BYTES } from '@/content/words/limits';
import { SEPARATORS } from '@/content/words/reader/separators';
import { openFile } from '@/content/words/reader/source';
import { understand, type Choices } from '@/content/words/reader/understand';
import { CommandError, readFileBytes, report, wholeNumber } from './problems';

const MOST_WARNINGS = 100;

/** People count columns and sheets from 1. */
const position = (text: string): number => wholeNumber(1, 16_384)(text) - 1;
const columnOr = (word: string) => (text: string) => (text === word ? word : position(text));

async function readList(file: string, choices: Choices) {
  try {
    return understand(await openFile(readFileBytes(file, MAX_BYTES)), choices);
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    throw new CommandError({ file, line: error.line, message: error.message });
  }
}

async function printWords(file: string, choices: Choices): Promise<void> {
  const { subjects, problems, assumptions } = await readList(file, choices);
  const warnings = [
    ...assumptions,
    ...problems
      .slice(0, MOST_WARNINGS)
      .map((problem) => ({ line: problem.line, message: describeProblem(problem) })),
  ];
  if (problems.length > MOST_WARNINGS) {
    warnings.push({ message: `${problems.length - MOST_WARNINGS} more entries were left out.` });
  }
  for (const { line, message } of warnings) report({ file, line, message: `warning: ${message}` });
  if (subjects.length === 0) throw new CommandError({ file, message: 'No words were found.' });
  const lines = subjects.flatMap(({ name, words }) => words.map((word) => `${name}\t${word}\n`));
  process.stdout.write(lines.join(''));
}

export const wordsCommand: Command = new Command('words')
  .description('read a word list and print subject<TAB>word lines')
  .argument('<file>', 'text, CSV, TSV, JSON or xlsx')
  .option('--words <column>', 'the column of words, from 1, or "all"', columnOr('all'))
  .option('--subjects <column>', 'the column of subjects, from 1, or "none"', columnOr('none'))
  .option('--header', 'the first row is a header')
  .option('--no-header', 'the first row holds words')
  .option('--skip <rows>', 'title rows to leave out, not counting empty ones', wholeNumber(0, 1000))
  .option('--sheet <number>', 'read only this sheet of a workbook, from 1', position)
  .addOption(
    new Option('--separator <name>', 'what splits a line').choices(Object.keys(SEPARATORS)),
  )
  .action(printWords);
