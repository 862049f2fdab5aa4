import { checkAssignment } from '@/machines/checks/assignments/stages';
import { compile } from '@/machines/compile/compile';
import { Chance } from '@/machines/run/chance';
import { readAssignment } from '../builtIn';
import { mutantsOf } from './mutants';
import { REFEREES } from './referees';
import { solutionsOf } from './solutions';

/**
 * Takes mutants in a seeded order until it has this many that the referee finds broken, and this
 * many that play as their original does. Each verdict is set against the referee's.
 */
export function survey(id, wanted) {
  const assignment = readAssignment(id);
  const found = { broken: 0, sound: 0, neither: 0, undecided: [], wrong: [] };
  const mutants = solutionsOf(id).flatMap(({ name, source }) => {
    const original = REFEREES[id](compile(source));
    if (original.broken) throw new Error(`${name} breaks “${original.broken}”.`);
    return mutantsOf(source).map((mutant) => ({ name, original, mutant }));
  });
  for (const { name, original, mutant } of new Chance(1).shuffle(mutants)) {
    if (found.broken >= wanted.broken && found.sound >= wanted.sound) break;
    // A moved line is the likeliest to be sound, and the rest would take long to get through.
    if (found.broken >= wanted.broken && !mutant.label.includes('moved')) continue;
    const program = mutant.compile();
    if (!program) continue;
    const { broken, transcript } = REFEREES[id](program);
    const kind = broken ? 'broken' : transcript === original.transcript ? 'sound' : 'neither';
    if (kind === 'neither') found.neither++;
    if (kind === 'neither' || found[kind] >= wanted[kind]) continue;
    found[kind]++;
    const { verdict, problems, notes, stages } = checkAssignment(program, assignment);
    const label = `${name} ${mutant.label}`;
    const why = problems[0] ?? stages.find(({ note }) => note)?.note;
    if (verdict === 'undecided') found.undecided.push(`${label}: ${notes[0]?.message}`);
    if (broken && verdict === 'pass') found.wrong.push(`${label} passes, but not: ${broken}`);
    if (!broken && verdict === 'problems') found.wrong.push(`${label} is accused: ${why?.message}`);
  }
  return found;
}
