import { Command, CommanderError } from 'commander';
import { packagePath } from '../content/contentPath';
import { REAL_LANGUAGES } from '../machines/language/realLanguages';
import { loadReader } from '../machines/readers/load';
import manifest from '../package.json';
import { checkCommand } from './check';
import { exportCommand } from './export';
import { listCommand } from './list';
import { CommandError, errorCode, EXIT, report } from './problems';
import { runCommand } from './run';
import { serveCommand } from './serve';
import { wordsCommand } from './words';

const COMMANDS = [serveCommand, listCommand, runCommand, wordsCommand, checkCommand, exportCommand];

/** Reports an error without a stack trace, and gives the exit status for it. */
function explain(error: unknown): number {
  // Commander has already printed its own message, or the help.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.usage;
  if (error instanceof CommandError) {
    report(error.problem);
    return error.status;
  }
  report({ message: error instanceof Error ? error.message : String(error) });
  return EXIT.problem;
}

process.on('uncaughtException', (error) => {
  // A reader such as `head` may stop listening before we finish.
  process.exit(errorCode(error) === 'EPIPE' ? (process.exitCode ?? EXIT.success) : explain(error));
});

// `npm run` moves to the checkout's root, but file names mean what they did where they were typed.
if (process.env.npm_lifecycle_event === 'playtrace' && process.env.INIT_CWD) {
  process.chdir(process.env.INIT_CWD);
}

const program = new Command('playtrace')
  .description(manifest.description)
  .version(manifest.version)
  .addHelpText('after', `\nLicences: ${packagePath('dist', 'third-party-notices.txt')}`)
  .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, 'playtrace:')) })
  .showHelpAfterError('Add --help to see how to use it.')
  .exitOverride();
for (const command of COMMANDS) program.addCommand(command.copyInheritedSettings(program));

try {
  await Promise.all(REAL_LANGUAGES.map(loadReader));
  await program.parseAsync();
} catch (error) {
  process.exitCode = explain(error);
}
