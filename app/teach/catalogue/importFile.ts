import { bytesOf, reasonFor } from '@/app/_shared/files/readFile';
import { keepScenarios, ownScenarios } from '@/app/_workbench/scenarios/ownScenarios';
import { withoutModel } from '@/content/assignments/own';
import { loadText } from '@/content/formats/loadText';
import { UnreadableError } from '@/content/formats/UnreadableError';
import { openLesson } from '@/content/lessons/openLesson';
import type { Lesson } from '@/content/lessons/lesson';
import { counted } from '@/content/words/entries';
import type { Assignment } from '@/machines/checks/assignments/assignment';
import type { Scenario } from '@/machines/exercises/scenario';
import { keepCopyFromFile } from '../lessons/lessonCopies';
import { isLessonOfOne } from '../lessons/lessonOfOne';
import { variantsHeld, withoutVariants } from '../lessons/lessonVariants';
import { ownLessons } from '../lessons/ownLessons';
import { tryToOpen } from '../lessons/tryToOpen';
import type { Library } from '../library';
import { freshId, ownAssignments } from '../programs/ownAssignments';
import { readWorkFile } from '../readWorkFile';

export interface ImportReport {
  tone: 'good' | 'problem';
  text: string;
}

const had = (name: string) => `you have that one already, as “${name}”.`;

function addScenarios(scenarios: Scenario[]): string {
  const added = keepScenarios(scenarios);
  const rest = added < scenarios.length ? ` You had ${scenarios.length - added} already.` : '';
  return `added ${counted(added, 'scenario')}.${rest}`;
}

/** It keeps its series and its variants, so that it has the same id when it is shared again. */
function addLesson(lesson: Lesson, library: Library): string {
  const { id } = openLesson(withoutVariants(lesson), library);
  if (isLessonOfOne(lesson)) return `added “${lesson.title}” to what you have set.`;
  const variants = variantsHeld(lesson);
  const twin = ownLessons.state.documents.find(
    ({ data }) =>
      data.variants === variants && tryToOpen(withoutVariants(data.lesson), library)?.id === id,
  );
  if (twin) return had(twin.name);
  ownLessons.create(lesson.title, { lesson, variants });
  return `added the lesson “${lesson.title}”.`;
}

/** Another version of one that is here already is kept beside it. */
function addAssignment(given: Assignment, library: Library): string {
  const { documents } = ownAssignments.state;
  const gist = (each: Assignment) => JSON.stringify({ ...withoutModel(each), id: '', title: '' });
  const twin = documents.find(
    ({ data }) => gist(data) === gist(given) && (data.model === given.model || !given.model),
  );
  if (twin) return had(twin.name);
  const all = [...library.assignments, ...documents.map(({ data }) => data)];
  const kept = all.some(({ id }) => id === given.id)
    ? { ...given, id: freshId(), title: `${given.title} (imported)` }
    : given;
  ownAssignments.create(kept.title, kept);
  return `added the assignment “${kept.title}”.`;
}

/** Throws UnreadableError. */
async function add(text: string, library: Library): Promise<string> {
  const file = await readWorkFile(text);
  if (!file)
    throw new UnreadableError(
      'This is not the file of a lesson, scenario, exercise or assignment. Students’ work goes under Results.',
    );
  await Promise.all([ownLessons, ownScenarios, ownAssignments].map((each) => each.ready()));
  if (file.type === 'assignment') return addAssignment(file.assignment, library);
  const outcome =
    file.type === 'lesson' ? addLesson(file.lesson, library) : addScenarios(file.scenarios);
  // Students may have this very file, and their results must still mark after it is edited here.
  if (file.lesson) await keepCopyFromFile(file.lesson);
  return outcome;
}

/** Adds whatever the file holds to the teacher's own things. */
export async function importFile(file: File, library: Library): Promise<ImportReport> {
  try {
    const { text } = await loadText(await bytesOf(file));
    return { tone: 'good', text: `${file.name}: ${await add(text, library)}` };
  } catch (error) {
    return { tone: 'problem', text: `${file.name}: ${reasonFor(error)}` };
  }
}
