import { useMemo } from 'react';
import { useCollection } from '@/app/_shared/storage/useCollection';
import { ownScenarios } from '@/app/_workbench/scenarios/ownScenarios';
import { ownLessons } from '../lessons/ownLessons';
import type { Library } from '../library';
import { ownAssignments } from '../programs/ownAssignments';
import { assignmentEntry, lessonEntry, ownScenarioEntry, type TeachersEntry } from './entries';

/** The teacher's own things, and then the ready ones. */
export function useEntries(ready: TeachersEntry[], library: Library, isSearched: boolean) {
  const lessons = useCollection(ownLessons).documents;
  const scenarios = useCollection(ownScenarios).documents;
  const assignments = useCollection(ownAssignments).documents;
  return useMemo(
    () => [
      // A document's name is its title, numbered if another has the same.
      ...lessons.map(({ id, name, data }) =>
        lessonEntry({ ...data.lesson, title: name }, id, library),
      ),
      ...scenarios.map(({ id, name, data }) =>
        ownScenarioEntry({ ...data, title: name }, id, isSearched),
      ),
      ...assignments.map(({ id, name, data }) => assignmentEntry({ ...data, title: name }, id)),
      ...ready,
    ],
    [lessons, scenarios, assignments, ready, library, isSearched],
  );
}
