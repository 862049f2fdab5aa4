import { Command, Option } from 'commander';
import { readBuiltInWords } from '../content/words/builtIn';
import { compile } from '../machines/compile/compile';
import { pythonText, translate } from '../machines/translate/python/python';
import { EXIT, report } from './problems';
import { findProgram, reportDiagnostics } from './programs';

function exportProgram(file: string): void {
  const program = compile(findProgram(file).source);
  reportDiagnostics(file, program);
  const translation = translate(program, readBuiltInWords());
  if (!translation.problem) return void process.stdout.write(pythonText(translation.lines));
  const { span, message } = translation.problem;
  if (program.errors.length === 0) report({ file, ...span, message });
  process.exitCode = EXIT.problem;
}

export const exportCommand = new Command('export')
  .description('Print a program in another language.')
  .argument('<program>', 'a game, a scenario or a file')
  .addOption(
    new Option('--to <language>', 'the language').choices(['python']).makeOptionMandatory(),
  )
  .action(exportProgram);
