import type { Assignment, Stage } from '@/machines/checks/assignments/assignment';
import { notationOf, withDefaultNotation } from '@/machines/language/editing/notationChoice';
import { SUPPLIED_COMMENT, type Exam } from '@/machines/language/print/exams';
import { realLanguageOf } from '@/machines/language/realLanguages';
import { rewrite, type Rewritten } from '@/machines/rewrite/rewrite';
import { oncePerExam } from './oncePerExam';
import { shownProse } from './prose';

const samplesIn = ({ stages }: Assignment) =>
  stages
    .flatMap(({ checks }) => checks)
    .flatMap((check) => (check.kind === 'agreement' ? check.runs : []))
    .map(({ inputs }) => ({ inputs, seed: 1 }));

/** The student types at the end of it, so it has no notes there. */
function starterFrom({ program }: Rewritten, original: string, exam: Exam): string {
  const lines = program.source.split('\n').filter((it) => !SUPPLIED_COMMENT.test(it));
  const code = lines.slice(0, -1).join('\n');
  return withDefaultNotation(code + (code && /\n*$/.exec(original)?.[0]), exam);
}

/** What the student reads of an assignment. Checks and marks always use the assignment itself. */
export const shownAssignment = oncePerExam<Assignment>((assignment, exam) => {
  if (realLanguageOf(assignment.starter)) return assignment;
  const samples = samplesIn(assignment);
  const options = samples.length > 0 ? { samples } : {};
  const model = rewrite(assignment.model, exam, { ...options, isFixed: samples.length > 0 });
  const starter = rewrite(assignment.starter, exam, {
    ...options,
    isFixed: false,
    model: assignment.model,
  });
  if (notationOf(assignment.starter) === exam || 'problem' in model || 'problem' in starter)
    return assignment;
  // Quoted code has the model's variables, and the starter's line numbers.
  const beside = { ...(assignment.model ? model : starter), linesOf: starter.linesOf };
  const say = (text: string) => shownProse(text, exam, beside);
  const shownStage = (stage: Stage): Stage => ({
    ...stage,
    ...{ title: say(stage.title), brief: say(stage.brief), hints: stage.hints.map(say) },
  });
  return {
    ...assignment,
    ...{ title: say(assignment.title), summary: say(assignment.summary) },
    starter: starterFrom(starter, assignment.starter, exam),
    model: assignment.model && model.program.source,
    stages: assignment.stages.map(shownStage),
    unsetStages: assignment.unsetStages?.map(shownStage),
  };
});
