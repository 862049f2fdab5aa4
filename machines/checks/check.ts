import { findBareWords, quoteAdvice } from '../compile/bareWords';
import type { Program } from '../compile/compile';
import { findCrashes } from './crashes';
import { ProgramDriver, wasCutShort } from './driver';
import { findEndless } from './endless';
import { explore } from './explore';
import { judgeHigherLower } from './higherLower/judge';
import type { Finding, Note, Primer, ProblemCode, Report, Verdict } from './report';
import { placeholderIn, statementsIn, makeRunnable } from './runnable';
import { findUnset, nameMeantAt } from './unset';

const NOTHING_HERE = 'There is no program here yet.';

const REPORTED_AS_FINDINGS = /^(misleading-indentation|never-set|bare-word)$/;

/** A set of checks written for one game, which an assignment's data can name. */
type Judge = 'higher-lower';

function findMisleading({ program, uncertainLines }: ProgramDriver): Finding[] {
  const [first, ...rest] = program.diagnostics.filter(
    ({ code, span }) => code === 'misleading-indentation' && !uncertainLines.covers(span.line),
  );
  if (!first || !uncertainLines.isStructureSure) return [];
  const more =
    rest.length === 1 ? ' 1 more line misleads too.' : ` ${rest.length} more lines mislead too.`;
  const message = first.message + (rest.length > 0 ? more : '');
  return [{ code: 'misleading-indentation', line: first.span.line, message }];
}

/** In a design, `OUTPUT error_message` is shorthand. In any other program it is a mistake. */
function findPlaceholders(program: Program, game: Judge | undefined) {
  const words = findBareWords(program.tree, program.names);
  const found = statementsIn(program.tree).flatMap((statement) => {
    const part = placeholderIn(statement, program);
    if (part?.kind !== 'variable' || words.has(part.name.key)) return [];
    const { text, span } = part.name;
    const meant = nameMeantAt(span, program);
    const advice = `${meant ? `Did you mean ${meant}? ` : ''}To print that very text, write "${text}".`;
    const isShorthand = /\s/.test(text) || program.errors.length > 0 || (game && !meant);
    return [
      { line: span.line, message: `Nothing ever gives ${text} a value. ${advice}`, isShorthand },
    ];
  });
  const problems: Finding[] = [];
  const notes: Note[] = [...words.values()].map((word) => ({
    line: word.span.line,
    message: quoteAdvice(word),
  }));
  for (const { isShorthand, ...note } of found) {
    if (isShorthand) notes.push(note);
    else problems.push({ code: 'used-before-set', ...note });
  }
  return { problems, notes };
}

function findCutShort({ drives }: ProgramDriver): Note[] {
  const drive = drives.find(wasCutShort);
  if (!drive) return [];
  const { fault } = drive.snapshot.context;
  const message = fault?.isRefusal
    ? fault.message
    : 'One run went on for so long, or grew so large, that I stopped it. Does your program always finish, or ask for something, in the end?';
  return [{ line: drive.state?.span.line, message, example: drive.example(drive.position) }];
}

function examine(
  program: Program,
  game: Judge | undefined,
  options: { explores: boolean; doubtsRequests: boolean },
) {
  const attempt = (primers: Primer[]) => {
    const driver = new ProgramDriver(makeRunnable(program, { primers }), primers, options);
    const judged = game && judgeHigherLower(driver);
    if (!judged?.wasPlayed && options.explores) explore(driver);
    return { driver, judged, unset: findUnset(driver) };
  };
  let latest = attempt([]);
  const unset = [latest.unset];
  // One loop that tests a value too soon would otherwise hide everything after it.
  for (let round = 0; round < 3 && latest.unset.primers.length > 0; round++) {
    latest = attempt(unset.flatMap(({ primers }) => primers));
    unset.push(latest.unset);
  }
  const { driver, judged } = latest;
  const placeholders = findPlaceholders(program, game);
  const values = [...unset, placeholders];
  const stoppers = [
    ...values.flatMap((it) => it.problems),
    ...findEndless(driver),
    ...findCrashes(driver, !!judged?.wasPlayed),
  ];
  const played = judged?.conclude(stoppers, program.errors.length > 0 ? [] : placeholders.notes);
  const cutShort = findCutShort(driver);
  const doubts: Note[] = [
    ...driver.uncertainLines.notes,
    ...values.flatMap((it) => it.notes),
    ...cutShort,
  ];

  const cleared: ProblemCode[] = [];
  if (program.errors.length + driver.uncertainLines.notes.length === 0) {
    if (doubts.length === 0) cleared.push('used-before-set');
    if (cutShort.length === 0) cleared.push('loop-without-input');
    cleared.push('misleading-indentation');
  }
  const isUnasked = ({ message }: Note) =>
    !played?.notes.some((it) => it.message.startsWith(message));
  // A line that stops the run is reason enough for these doubts.
  const isStopped =
    program.errors.length > 0 || stoppers.some(({ code }) => code === 'used-before-set');
  return {
    problems: [...(played?.problems ?? stoppers), ...findMisleading(driver)],
    notes: [...(isStopped ? [] : doubts.filter(isUnasked)), ...(played?.notes ?? [])],
    cleared,
    higherLower: played?.parts,
    hasVagueRequest: driver.uncertainLines.notes.length > 0,
  };
}

function distinct<T extends Note>(notes: T[], keyOf: (note: T) => string): T[] {
  const keys = notes.map(keyOf);
  return notes
    .filter((note, at) => keys.indexOf(keyOf(note)) === at)
    .sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
}

/** Looks for the design problems: three in any program, and more in a game of Higher/Lower. */
export function check(program: Program, game?: Judge, { explores = true } = {}): Report {
  const { errors } = program;
  // An `unsupported` error stands in for all the unread lines, so no line is known to be read.
  if (program.states.length === 0 || errors.some(({ code }) => code === 'unsupported')) {
    const notes = errors.length > 0 ? [] : [{ message: NOTHING_HERE }];
    const verdict = errors.length > 0 ? 'unreadable' : 'undecided';
    return { verdict, problems: [], errors, notes, cleared: [], isEmpty: errors.length === 0 };
  }
  let found = examine(program, game, { explores, doubtsRequests: true });
  if (game && found.hasVagueRequest) {
    // If the game works with "Ask for their name" read as it is, that was only an extra question.
    const asRead = examine(program, game, { explores, doubtsRequests: false });
    const isBegun = Object.values(asRead.higherLower ?? {}).some(({ status }) => status === 'pass');
    if (asRead.problems.length === 0 && isBegun) found = asRead;
  }
  const problems = distinct(found.problems, ({ code, line, message }) => code + line + message);
  const notes = distinct(found.notes, ({ message, output }) => message + output);
  const cleared = found.cleared.filter((code) => problems.every((it) => it.code !== code));
  let verdict: Verdict = notes.length > 0 ? 'undecided' : 'pass';
  if (errors.length > 0) verdict = 'unreadable';
  if (problems.length > 0) verdict = 'problems';
  const warnings = program.diagnostics.filter(
    ({ severity, code }) => severity === 'warning' && !REPORTED_AS_FINDINGS.test(code),
  );
  return {
    verdict,
    problems,
    errors,
    warnings,
    notes,
    cleared,
    ...(found.higherLower && { higherLower: found.higherLower }),
  };
}
