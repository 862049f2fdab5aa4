/** The answers and programs that this tab has, by activity, as the book now places them. */
import { nameKey } from '@/content/names';
import { withRulings } from '@/machines/checks/assignments/questions';
import type { Report } from '@/machines/checks/report';
import type { Book, HandIn } from '../markbook/book';
import type { Doubt } from '../markbook/placing';
import { byName, grouped, marksOf } from '../markbook/rows';
import { markedIn, programOf, type Received } from '../results/received';
import type { CheckedProgram, MarkedExercise } from './marker';

export interface MarkedResult extends MarkedExercise {
  id: string;
  name: string;
  source: string;
  /** As the book has them, so with any change by the teacher. */
  score: number;
  note?: string;
}

export interface ProgramRow {
  received: Received;
  name: string;
  /** The source, numbered if an earlier row has it. */
  label: string;
  program: CheckedProgram;
  handIn?: HandIn;
  /** False for a student's other hand-ins, which have their feedback and are in no statistic. */
  counts: boolean;
}

export interface ActivityDetail {
  /** Its column's. Empty for programs that answer no assignment. */
  key: string;
  title: string;
  /** One for each student. */
  results: MarkedResult[];
  programs: ProgramRow[];
}

export function activitiesIn(all: Received[], book: Book, doubts: Doubt[]): ActivityDetail[] {
  const handIns = new Map(book.handIns.map((each) => [each.id, each]));
  const names = new Map(book.students.map(({ key, name }) => [key, name]));
  const doubtOf = new Map(doubts.map((doubt) => [doubt.handIn.id, doubt]));
  const activities = new Map<string, ActivityDetail>();
  const counted = new Set<string>();

  function activityAt(key: string, title: string): ActivityDetail {
    const activity = activities.get(key) ?? { key, title, results: [], programs: [] };
    activities.set(key, activity);
    return activity;
  }

  /** One that waits to be confirmed counts, unless its likely student has another. */
  function takesPlace({ id, name, owner, isCounted }: HandIn, key: string): boolean {
    const doubt = doubtOf.get(id);
    const place = `${key} ${owner ?? doubt?.likely ?? nameKey(name)}`;
    if (counted.has(place) || (doubt ? doubt.reason === 'clash' : !isCounted)) return false;
    counted.add(place);
    return true;
  }

  const isCounted = ({ savedAs = '' }: Received) =>
    Number(handIns.get(savedAs)?.isCounted ?? false);
  for (const received of all.toSorted((a, b) => isCounted(b) - isCounted(a))) {
    const marked = markedIn(received);
    const handIn = handIns.get(received.savedAs ?? '');
    // It may have been removed, here or in another tab.
    if (!marked || (marked.handIn && !handIn)) continue;
    const { source } = received;
    const name = names.get(handIn?.owner ?? '') ?? handIn?.name ?? programOf(received)?.name ?? '';
    for (const each of marked.exercises) {
      const { key, title } = each.column;
      const mark = handIn && marksOf([handIn])[key];
      if (!mark || !takesPlace(handIn, key)) continue;
      const { score, note } = mark;
      activityAt(key, title).results.push({ ...each, id: handIn.id, name, source, score, note });
    }
    for (const program of marked.programs) {
      const { key = '', title = 'Any program' } = program.column ?? {};
      const counts = !handIn || takesPlace(handIn, key);
      activityAt(key, title).programs.push({
        received,
        name,
        label: source,
        program,
        handIn,
        counts,
      });
    }
  }
  for (const { results, programs } of activities.values()) {
    results.sort((a, b) => byName(a.name, b.name));
    for (const [, ...others] of grouped(programs, ({ label }) => label).values()) {
      others.forEach((row, at) => (row.label += ` (${at + 2})`));
    }
    programs.sort((a, b) => byName(a.label, b.label));
  }
  return [...activities.values()];
}

/** The teacher's answers to "Look for yourself" are kept with the mark. */
export const rulingsOn = ({ handIn, program }: ProgramRow) =>
  handIn?.marks[program.column?.key ?? '']?.rulings;

export const reportOn = (row: ProgramRow): Report =>
  withRulings(row.program.analysis.report, rulingsOn(row) ?? {});
