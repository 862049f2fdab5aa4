import { Command, Option } from 'commander';
import { readBuiltInWords } from '../content/words/builtIn';
import { compile } from '../machines/compile/compile';
import type { NotationName } from '../machines/language/notations';
import { EXAMS, findExam, type Exam } from '../machines/language/print/exams';
import { needsRewriting, rewrite } from '../machines/rewrite/rewrite';
import { CODE_LANGUAGES } from '../machines/translate/languages';
import { codeText } from '../machines/translate/translation';
import { EXIT, report } from './problems';
import { findProgram, notationOption, reportDiagnostics } from './programs';

interface Options {
  to: keyof typeof CODE_LANGUAGES | Lowercase<Exam>;
  notation?: NotationName;
}

async function exportProgram(file: string, { to, notation }: Options): Promise<void> {
  const { source, start } = await findProgram(file, notation);
  const program = compile(source);
  reportDiagnostics(file, program);
  const exam = findExam(to);
  if (
    exam &&
    program.errors.length === 0 &&
    !program.tree.notation.language &&
    !needsRewriting(program, exam)
  )
    return void process.stdout.write(`${source.trimEnd()}\n`);
  if (exam) {
    const result = rewrite(source, exam, start && { samples: [start], isFixed: true });
    if ('program' in result) return void process.stdout.write(`${result.program.source}\n`);
    if (program.errors.length === 0)
      report({ file, message: `It cannot be printed in ${exam} notation. ${result.problem}` });
    process.exitCode = EXIT.problem;
    return;
  }
  const translation = CODE_LANGUAGES[to as keyof typeof CODE_LANGUAGES].translate(
    program,
    readBuiltInWords(),
  );
  if (!translation.problem) return void process.stdout.write(codeText(translation.lines));
  const { span, message } = translation.problem;
  if (program.errors.length === 0) report({ file, ...span, message });
  process.exitCode = EXIT.problem;
}

export const exportCommand = new Command('export')
  .description('Print a program in another language, or in an exam board’s notation.')
  .argument('<program>', 'a game, a scenario or a file')
  .addOption(
    new Option('--to <language>', 'the language or board')
      .choices([...Object.keys(CODE_LANGUAGES), ...EXAMS.map((name) => name.toLowerCase())])
      .makeOptionMandatory(),
  )
  .addOption(notationOption())
  .action(exportProgram);
