/** What a mark is worth under its column's rubric. The teacher's word comes before the checks'. */
import {
  isMet,
  TO_READ,
  WRITING,
  type Column,
  type Criterion,
  type Mark,
  type StageOutcome,
} from './book';

/** One criterion of one student's mark. */
export interface Judged {
  criterion: Criterion;
  /** From 0 to 1. Nothing, until someone has judged it. */
  share?: number;
  by?: 'checks' | 'student' | 'teacher';
  /** It waits for the teacher. */
  isOpen: boolean;
}

/** A mark as it is shown and exported. */
export interface ReadMark {
  stored: Mark;
  judged: Judged[];
  score: number;
  /** What the criteria add up to, which is the score unless the teacher typed one. */
  byRubric: number;
  words?: string;
  note?: string;
  /** Part of it waits for the teacher. */
  isUnsure: boolean;
  /** All of it does. */
  isUnmarked: boolean;
  /** The teacher decided some or all of it. */
  isTeachers: boolean;
}

export const rounded = (score: number): number => Math.round(score * 100) / 100;

export const isChecked = ({ id }: Criterion): boolean => /^\d+$/.test(id);

/** A column from before rubrics has its stages only as its questions. */
export function rubricOf({ rubric, total, questions }: Column): Criterion[] {
  if (rubric) return rubric;
  if (questions[0]?.idea === WRITING)
    return questions.map(({ label }, at) => ({ id: String(at), title: label, points: 1 }));
  return total > 0 ? [{ id: '0', title: 'The answers', points: total }] : [];
}

export const pointsIn = (rubric: Criterion[]): number =>
  rounded(rubric.reduce((sum, { points }) => sum + points, 0));

export const totalOf = (column: Column): number => pointsIn(rubricOf(column));

export const pointsOf = ({ share, criterion }: Judged): number | undefined =>
  share === undefined ? undefined : rounded(share * criterion.points);

/** A mark from before rubrics has no stages, but its score and its misses may leave only one reading. */
function outcomeIn(mark: Mark, at: number, { questions }: Column): StageOutcome | undefined {
  const { stages, score, missed, reached, isUnsure } = mark;
  if (stages) return stages[at];
  if (isUnsure || questions[0]?.idea !== WRITING || score !== reached - missed.length)
    return undefined;
  return at < reached && !missed.includes(at) ? 'yes' : 'no';
}

function judge(criterion: Criterion, mark: Mark, column: Column): Judged {
  const own = mark.shares?.[criterion.id];
  if (own !== undefined) return { criterion, share: own, by: 'teacher', isOpen: false };
  if (criterion.isPresumed && !mark.isUnmarked) return { criterion, share: 1, isOpen: false };
  const outcome = outcomeIn(mark, Number(criterion.id), column);
  const isOpen = criterion.points > 0 && mark.changedTo === undefined;
  const isUnread = outcome ? outcome === 'look' : mark.words !== undefined;
  if (!isChecked(criterion) || mark.isUnmarked || isUnread) return { criterion, isOpen };
  if (outcome === 'claimed') return { criterion, share: 1, by: 'student', isOpen };
  if (outcome === 'doubted') return { criterion, share: 1, by: 'checks', isOpen };
  if (outcome) {
    const by = outcome.startsWith('ruled') ? 'teacher' : 'checks';
    return { criterion, share: Number(isMet(outcome)), by, isOpen: false };
  }
  // An exercise has one criterion. Any other old mark has only its total to share out.
  return {
    criterion,
    share: mark.score / column.total,
    by: 'checks',
    isOpen: isOpen && !!mark.isUnsure,
  };
}

export function asRead(mark: Mark, column: Column): ReadMark {
  const judged = rubricOf(column).map((criterion) => judge(criterion, mark, column));
  const sum = judged.reduce((all, { share = 0, criterion }) => all + share * criterion.points, 0);
  const byRubric = rounded(sum);
  const open = judged.filter(({ isOpen }) => isOpen);
  const isUnmarked = open.length > 0 && judged.every(({ by }) => by === undefined);
  const isTyped = mark.changedTo !== undefined;
  const isJudged = judged.some(({ by }) => by === 'teacher') || mark.rulings !== undefined;
  const hadMark = judged.length > 0 && judged.every(({ share }) => share !== undefined);
  const notes = [
    isTyped && (hadMark ? `Changed by the teacher from ${byRubric}` : 'Given by the teacher'),
    !isTyped && isJudged && 'Judged by the teacher',
    open.length > 0 && `Still to judge: ${open.map(({ criterion }) => criterion.title).join(', ')}`,
    mark.note,
  ];
  const waiting = mark.keptWork ? TO_READ : 'Not marked';
  return {
    stored: mark,
    judged,
    score: mark.changedTo ?? byRubric,
    byRubric,
    words: isUnmarked ? waiting : judged.length === 0 ? (mark.words ?? 'Done') : undefined,
    note: notes.filter(Boolean).join('. ') || undefined,
    isUnsure: open.length > 0,
    isUnmarked,
    isTeachers: isTyped || isJudged,
  };
}
