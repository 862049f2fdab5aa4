import { withRealLanguage, type RealLanguage } from '../../language/realLanguages';
import type { Assignment, Stage } from './assignment';

const made = new WeakMap<Assignment, Partial<Record<RealLanguage, Assignment>>>();

/** Its checks add lines of pseudocode to the student's program. */
export const needsPseudocode = ({ script = '' }: Assignment): boolean =>
  /\bRunLines\(/i.test(script);

/** One right answer, for a key. It is empty if there is none in that language. */
export const modelIn = ({ model, languages }: Assignment, language?: RealLanguage): string =>
  language && languages?.[language] ? (languages[language].model ?? '') : model;

/** The same stages, with that language's starter, briefs and hints. */
export function inLanguage(assignment: Assignment, language: RealLanguage | undefined): Assignment {
  const version = language && assignment.languages?.[language];
  if (!version) return assignment;
  const worded = (stage: Stage): Stage => ({ ...stage, ...version.stages[stage.id] });
  const known = made.get(assignment) ?? {};
  made.set(assignment, known);
  return (known[language] ??= {
    ...assignment,
    starter: withRealLanguage(version.starter, language),
    model: '',
    stages: assignment.stages.map(worded),
    unsetStages: assignment.unsetStages?.map(worded),
  });
}
