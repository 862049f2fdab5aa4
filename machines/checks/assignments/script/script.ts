/** Runs a check that is written in pseudocode. docs/assignments.md lists what it can call. */
import { assemble, type Program } from '../../../compile/assemble';
import type { BuiltIn } from '../../../compile/builtIns/builtIn';
import { builtInNamed } from '../../../compile/builtIns/builtIns';
import { parse } from '../../../language/parse';
import { expressionsWithin, resolveNames } from '../../../analysis/scopes';
import { allStatements } from '../../../language/tree/walk';
import type { Observation } from '../../../run/observation';
import { play } from '../../../run/play';
import { SILENT } from '../../../run/worlds';
import { isBroken } from '../breakdown';
import { Choices } from './extraQuestions';
import type { Games } from './games';
import { Session, type ScriptResult } from './session';
import { TEXT_TOOLS } from './textTools';
import { READ, TOOLS } from './tools';

export type { ScriptResult };

const MOST_STEPS = 1_000_000;
const MOST_WAYS_TO_ANSWER = 8;

/** The check whose step is being taken. */
let current: Session;

function builtInFor(key: string): BuiltIn | undefined {
  const tool = TOOLS.get(key);
  const run: BuiltIn['run'] = (call) => tool?.(current, call) ?? true;
  return tool
    ? { parameters: [], returns: 'text', run }
    : (TEXT_TOOLS.get(key) ?? builtInNamed(key));
}

/** The main program asks which procedure to run. A name that the script never sets is looked up. */
function compileScript(script: string): Program {
  const procedures = parse(script).tree.routines.filter(({ parameters }) => !parameters.length);
  const main = procedures.map(
    ({ name }) => `IF CheckToRun = "${name.key}" THEN CALL ${name.text}()`,
  );
  const source = [script, 'INPUT CheckToRun', ...main].join('\n');
  const { tree, diagnostics } = parse(source);
  const names = resolveNames(tree, builtInFor);
  for (const scope of names.routines.values()) {
    for (const part of allStatements(scope.routine.body).flatMap(expressionsWithin)) {
      if (part.kind !== 'variable' || names.fixed.has(part.name.key)) continue;
      if (scope.find(part.name)?.isSet) continue;
      const args = [{ kind: 'literal', value: part.name.text, span: part.span }];
      Object.assign(part, { kind: 'call', name: { ...part.name, key: READ }, args });
    }
  }
  const program = assemble(source, tree, builtInFor);
  program.errors = diagnostics.filter(({ severity }) => severity === 'error');
  return program;
}

/** Compiling one takes longer than most checks, and a worker sees the same script again and again. */
const compiled = new Map<string, Program>();

function programOf(script: string): Program {
  if (!compiled.has(script) && compiled.size >= 8) compiled.clear();
  const program = compiled.get(script) ?? compileScript(script);
  compiled.set(script, program);
  return program;
}

type Passed = (stageId: string) => boolean;

function runOnce(program: Program, procedure: string, session: Session, passed: Passed) {
  let seen: Observation | undefined;
  do {
    if (seen) session.passed.set(session.wanted, passed(session.wanted));
    current = session;
    seen = play(
      program,
      SILENT,
      { steps: MOST_STEPS },
      seen ?? { inputs: [procedure.toLowerCase()] },
    );
  } while (seen.ending === 'waiting' && !seen.need);
  return session.result ?? resultOf(seen, procedure, session);
}

function resultOf(seen: Observation, procedure: string, session: Session): ScriptResult {
  const { questions } = session;
  const isThere = seen.program.names.routines.has(procedure.toLowerCase());
  if (seen.ending === 'finished' && isThere)
    return questions.length > 0 ? { status: 'undecided', questions } : { status: 'pass' };
  const turn = session.turns[session.place];
  if (turn && isBroken(turn.seen)) return { status: 'todo', stoppedAt: turn };
  const why = isThere
    ? `Line ${seen.state?.span.line} of my check could not run. ${seen.snapshot.context.fault?.message ?? ''}`
    : `The assignment has no check called ${procedure}.`;
  const message = `${why.trim()} Run the program yourself. Does it do all that this stage asks?`;
  return { status: 'undecided', questions: [{ message }] };
}

/** A program is found wanting only if no way of answering its extra questions would do. */
export function runScript(
  script: string,
  procedure: string,
  games: Games,
  passed: Passed,
): ScriptResult {
  const choices = new Choices();
  const results: ScriptResult[] = [];
  do {
    const session = new Session(games, choices);
    const result = runOnce(programOf(script), procedure, session, passed);
    const broken = [...new Set(session.turns.filter(({ seen }) => isBroken(seen)))];
    results.push({ ...result, broken, tried: [...session.tried], others: [...session.others] });
    if (broken.length + session.others.size === 0 && /pass|undecided/.test(result.status))
      return results.pop() as ScriptResult;
  } while (results.length < MOST_WAYS_TO_ANSWER && choices.next());
  return results.find(({ status }) => status === 'pass') ?? (results[0] as ScriptResult);
}
