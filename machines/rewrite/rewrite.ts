/** Rewrites a program in another notation, so that its variables take the same values in the same order. */
import { TooComplex, TypeInference } from '../analysis/inference';
import { expressionsWithin, type Scope, type Variable } from '../analysis/scopes';
import { builtInNamed, BUILT_INS } from '../compile/builtIns/builtIns';
import { compile, type Program } from '../compile/compile';
import { hasSetLines } from '../language/editing/likelyNotation';
import { GIVEN_COMMENT } from '../language/givenValues';
import { splitLines } from '../language/lines/splitLines';
import { commentFor, notationComments } from '../language/notationComment';
import { markExam } from '../language/notationRules/examSpelling';
import { notationNamed, type Notation } from '../language/notations';
import { parse } from '../language/parse';
import { SUPPLIED_COMMENT, type Exam } from '../language/print/exams';
import { ownForm, printForm } from '../language/print/lineForms';
import { printProgram, type PrintedLine } from '../language/print/printProgram';
import { realLanguageOf } from '../language/realLanguages';
import type { Expression, Statement, SyntaxTree, TypeName } from '../language/tree/syntax';
import { allExpressions, allStatements, boundsIn, expressionsOf } from '../language/tree/walk';
import type { RunStart } from '../trace/run';
import { Trace } from '../trace/trace';
import { Declarations, nameFor, NOWHERE } from './declarations';
import { IDIOMS, OUR_IDIOMS } from './idioms';
import { typeInputs } from './inputTypes';
import { runsAlike } from './sameRun';
import { CannotRewrite, type Setting } from './setting';
import { rewriteBlock } from './statements';
import { suppliedIn } from './supplied';

export interface Rewritten {
  /** Its last lines are comments: given values, notes on what is not the board's, and its notation. */
  program: Program;
  /** The lines that one of the original's has become. The last does its work, unless closing lines are wanted too. */
  linesOf(line: number, withClosers?: boolean): number[];
  /** For quoting other code as if it were in this program. */
  setting: Setting;
}

export interface RewriteOptions {
  /** They suggest the types of inputs, and the result is checked against them. */
  samples?: RunStart[];
  /** The samples are all that will ever run, so the plainest idiom that they bear out will do. */
  isFixed?: boolean;
  /** A starter's variables have the types of its model's. Without a model, they have none. */
  model?: string;
}

const MOST_STEPS = 3000;
/** For a program with no sample. Digits will do for an input of any type. */
const SOME_NUMBERS = { seed: 1, inputs: ['12', '3', '25', '7', '100', '4', '9', '0'] };

const statementsIn = (tree: SyntaxTree) =>
  allStatements([tree, ...tree.routines].flatMap(({ body }) => body));

/** Routine by routine, the keys of the names that must be shared, and of those that must not. */
type Ownership = { scope: Scope; variable: Variable; isShared: boolean }[];

function ownershipDiffers(original: Program, rewritten: Program): Ownership {
  return [...original.names.routines].flatMap(([name, scope]) => {
    const own = rewritten.names.routines.get(name)?.variables ?? new Map<string, Variable>();
    const shared = original.names.globals.variables;
    const lost = [...scope.variables].filter(([key]) => !own.has(key) && shared.has(key));
    const gained = [...shared].filter(([key]) => own.has(key) && !scope.variables.has(key));
    return [
      ...lost.map(([, variable]) => ({ scope, variable, isShared: false })),
      ...gained.map(([, variable]) => ({ scope, variable, isShared: true })),
    ];
  });
}

/** A board that has `global` says it in the main program, and if it can where the variable is first set. */
function withGlobals(body: Statement[], variables: Variable[]): Statement[] {
  const waiting = new Set(variables.map(({ name }) => name));
  const lines = body.flatMap((line): Statement[] => {
    const [target, another] = line.kind === 'assign' ? line.targets : [];
    const isFirst = target?.kind === 'variable' && !another && waiting.delete(target.name.text);
    return isFirst ? [{ kind: 'global', names: [target.name], span: line.span }, line] : [line];
  });
  const names = [...waiting].map(nameFor);
  return names[0] ? [{ kind: 'global', names, span: NOWHERE }, ...lines] : lines;
}

function treeIn(setting: Setting, declarations: Declarations, mends: Ownership): SyntaxTree {
  const { program, exam, to } = setting;
  const { tree, names } = program;
  const sharesFromMain = exam && ownForm('global', exam) !== '';
  function bodyOf(scope: Scope, body: Statement[]): Statement[] {
    const lines = rewriteBlock(body, { ...setting, scope }, declarations);
    const mended = mends
      .filter((it) => it.scope === scope && !(it.isShared && sharesFromMain))
      .map(({ variable, isShared }): Statement => {
        return {
          kind: isShared ? 'global' : 'declare',
          names: [nameFor(variable.name)],
          span: NOWHERE,
        };
      });
    const top = Math.max(
      0,
      lines.findIndex((it) => it.kind !== 'constant'),
    );
    return lines.toSpliced(top, 0, ...mended, ...declarations.addedTo(scope, body));
  }
  const shared = mends.flatMap((it) => (it.isShared && sharesFromMain ? it.variable : []));
  const body = withGlobals(bodyOf(names.globals, tree.body), shared);
  const routines = [...names.routines.values()].map((scope) => ({
    ...declarations.heading(scope.routine, scope),
    body: bodyOf(scope, scope.routine.body),
  }));
  const dropped = [
    ...notationComments(tree.comments),
    ...(ownForm('declare', exam) ? (tree.typeNotes ?? []).map(({ type }) => type) : []),
  ].map(({ span }) => span);
  const comments = tree.comments
    .filter(({ span, text }) => !dropped.includes(span) && !SUPPLIED_COMMENT.test(`// ${text}`))
    .concat(declarations.comments);
  const ends = exam && { start: undefined, end: undefined };
  const rewritten = { ...tree, ...ends, body, routines, comments, notation: to };
  markExam(rewritten);
  return rewritten;
}

function print(tree: SyntaxTree, { program, exam, notes }: Setting) {
  const { givenLines = [] } = program.tree;
  const isGiven = ({ span }: Statement) => givenLines.includes(span.line);
  const blankLines = splitLines(program.source).flatMap((text, at) => (text.trim() ? [] : at + 1));
  const own = { ...tree, body: tree.body.filter((it) => !isGiven(it)) };
  const printed = printProgram(own, exam, blankLines);
  const lines = printed.slice(0, printed.findLastIndex(({ text }) => text) + 1);
  const texts = lines.map(({ text }) => text);
  const isOwn = (key: string) => program.names.routines.has(key) || program.names.types.has(key);
  const last = [
    ...program.tree.body
      .filter(isGiven)
      .map((it) => splitLines(program.source)[it.span.line - 1] ?? GIVEN_COMMENT),
    ...(exam
      ? [...suppliedIn(texts, exam, isOwn), ...notes].map((note) =>
          printForm('comment', exam, `supplied: ${note}`),
        )
      : []),
    ...(exam ? [commentFor(exam)] : []),
  ];
  return { lines, source: [...texts, ...last].join('\n') };
}

function compiled({ lines, source }: { lines: PrintedLine[]; source: string }): Program {
  const parsed = parse(source);
  for (const statement of statementsIn(parsed.tree)) {
    const { statement: was } = lines[statement.span.line - 1] ?? {};
    if (statement.kind === 'output' && was && 'isPrompt' in was)
      Object.assign(statement, { isPrompt: true, isQuestion: true });
  }
  return compile(source, parsed);
}

/** A function that the rewriting brings in may have the name of one of the program's own. */
function checkOwnCalls(original: Program, rewritten: Program): void {
  const count = ({ tree }: Program, key: string) =>
    statementsIn(tree)
      .flatMap(expressionsWithin)
      .filter((part) => part.kind === 'call' && part.name.key === key).length;
  for (const { name } of original.tree.routines) {
    if (builtInNamed(name.key) && count(original, name.key) !== count(rewritten, name.key))
      throw new CannotRewrite(
        `${name.text} is also a built-in function's name, so rename it first.`,
      );
  }
}

function attempt(setting: Setting, like?: ReturnType<typeof typesIn>): Rewritten {
  const printWith = (mends: Ownership) =>
    print(
      treeIn(setting, new Declarations(setting, like?.typeOf, like?.declarations), mends),
      setting,
    );
  let printed = printWith([]);
  let program = compiled(printed);
  const mends = ownershipDiffers(setting.program, program);
  if (mends.length > 0) program = compiled((printed = printWith(mends)));
  checkOwnCalls(setting.program, program);
  const [error] = program.errors;
  const line = printed.lines[(error?.span.line ?? 0) - 1]?.from;
  if (error || ownershipDiffers(setting.program, program).length > 0)
    throw new CannotRewrite(`${line ? `Line ${line}` : 'It'} would not mean the same.`);
  const linesOf = (line: number, withClosers = false) => {
    const all = printed.lines.flatMap((it, at) => (it.from === line ? { ...it, at: at + 1 } : []));
    const working = all.filter((it) => it.statement ?? withClosers);
    return (working.length > 0 ? working : all.slice(-1)).map(({ at }) => at);
  };
  return { program, linesOf, setting };
}

/** Lists that are written out move to the new first index. Others would not, and look the same. */
function checkListsMove({ tree, names }: Program, to: Notation): void {
  if (tree.notation.firstListIndex === to.firstListIndex) return;
  const statements = statementsIn(tree);
  const givesList = (part: Expression) =>
    part.kind === 'call' && names.builtIn(part.name.key) === BUILT_INS.get('SUBJECTS');
  const [fixed] = [
    ...[
      ...statements.filter((it) => it.kind === 'declare'),
      ...tree.routines.flatMap((it) => [...it.parameters, ...it.returns.map((type) => ({ type }))]),
      ...tree.types.flatMap((it) => (it.kind === 'record' ? it.fields : [])),
    ].flatMap(({ type }) => (type && boundsIn(type).length > 0 ? type : [])),
    ...statements.filter((it) => it.kind === 'load' || expressionsWithin(it).some(givesList)),
  ];
  if (fixed)
    throw new CannotRewrite(
      `Lists would count from ${to.firstListIndex}, but line ${fixed.span.line} may give an array that keeps its own indexes.`,
    );
}

function settingFor(
  source: string,
  exam: Exam | undefined,
  samples: RunStart[],
  typesInputs = true,
) {
  const program = compile(source);
  const [error] = program.errors;
  if (error) throw new CannotRewrite(`Line ${error.span.line} has a mistake, so mend that first.`);
  checkListsMove(program, notationNamed(exam));
  const traces = samples.map((run) => new Trace(compile(source), run).record(MOST_STEPS));
  const idioms = exam ? IDIOMS[exam] : OUR_IDIOMS;
  if (idioms.declares && typesInputs) typeInputs(program, traces);
  const types = new TypeInference(program);
  const assumes = { indexesFit: true, valuesAreUsual: false };
  const setting: Setting = {
    program,
    types,
    to: notationNamed(exam),
    exam,
    idioms,
    assumes,
    notes: new Set(),
  };
  return { setting, traces };
}

function typesIn(model: string, exam: Exam | undefined, samples: RunStart[]) {
  const { setting } = settingFor(model, exam, samples);
  const { globals, routines } = setting.program.names;
  const declarations = new Declarations(setting);
  function typeOf({ name, routine = '' }: Variable): TypeName | undefined {
    const twin = (routines.get(routine.toLowerCase()) ?? globals).find(nameFor(name));
    return twin && declarations.typeOf(twin);
  }
  return { typeOf, declarations: model ? declarations : undefined };
}

function rewriteOrThrow(
  source: string,
  exam: Exam | undefined,
  options: RewriteOptions,
): Rewritten {
  const { samples = [{ seed: 1 }], model } = options;
  const { setting, traces } = settingFor(source, exam, samples);
  const { names, states } = setting.program;
  const takesNothing = (part: ReturnType<typeof allExpressions>[number]) =>
    part.kind !== 'input' && !(part.kind === 'call' && names.builtIn(part.name.key)?.isImpure);
  const isClosed =
    model === undefined &&
    traces[0]?.status === 'finished' &&
    states.every(
      ({ work }) =>
        work.kind === 'leave' ||
        expressionsOf(work.statement).flatMap(allExpressions).every(takesNothing),
    ) &&
    states.every(({ work }) => work.kind !== 'ask');
  const tries = [
    ...((options.isFixed ?? isClosed) ? [{ indexesFit: true, valuesAreUsual: true }] : []),
    { indexesFit: true, valuesAreUsual: false },
    { indexesFit: false, valuesAreUsual: false },
  ];
  const like = model === undefined ? undefined : typesIn(model, exam, samples);
  const asks = !options.samples && traces[0]?.status === 'waiting';
  const checks = [
    ...traces,
    ...(asks ? [new Trace(compile(source), SOME_NUMBERS).record(MOST_STEPS)] : []),
  ];
  // A type for an input is a guess, so the last resort is to give none.
  for (const each of [() => setting, () => settingFor(source, exam, samples, false).setting]) {
    for (const assumes of tries) {
      const rewritten = attempt({ ...each(), assumes, notes: new Set() }, like);
      if (checks.every((trace) => runsAlike(trace, new Trace(rewritten.program, trace.run))))
        return rewritten;
    }
  }
  throw new CannotRewrite('It would not run in the same way.');
}

/** A teacher's own program for a board is left just as they wrote it. */
export const needsRewriting = ({ tree, source }: Program, exam: Exam): boolean =>
  !tree.notation.language && (tree.notation.name !== exam || hasSetLines(source));

/** With no `exam`, it is rewritten in our own notation. */
export function rewrite(
  source: string,
  exam: Exam | undefined,
  options: RewriteOptions = {},
): Rewritten | { problem: string } {
  const language = realLanguageOf(source);
  if (language) return { problem: `It is ${language}, and only pseudocode can be rewritten.` };
  try {
    return rewriteOrThrow(source, exam, options);
  } catch (error) {
    if (error instanceof CannotRewrite) return { problem: error.message };
    if (error instanceof TooComplex)
      return { problem: 'The types of its values cannot be worked out.' };
    throw error;
  }
}
