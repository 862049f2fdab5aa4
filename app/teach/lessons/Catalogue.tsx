import { useState, type ReactNode } from 'react';
import { useCollection } from '@/app/_shared/storage/useCollection';
import { classes } from '@/app/_shared/ui/classes';
import { Notice } from '@/app/_shared/ui/Notice';
import parts from '@/app/_shared/ui/parts.module.css';
import { ownScenarios } from '@/app/_workbench/scenarios/ownScenarios';
import type { Game } from '@/content/games/game';
import { LONGEST_LINE, MOST_ACTIVITIES, type Activity } from '@/content/lessons/lesson';
import { variantOf, type OpenActivity } from '@/content/lessons/openLesson';
import { matchesSearch, onOffer } from '@/content/scenarios/search';
import type { Assignment } from '@/machines/checks/assignments/assignment';
import { KINDS, kindsOf } from '@/machines/exercises/kinds';
import type { Scenario } from '@/machines/exercises/scenario';
import { fold } from '@/machines/language/characters';
import type { Library } from '../library';
import { ownAssignments } from '../programs/ownAssignments';
import { usualExercise } from '../usualExercise';
import styles from './Lessons.module.css';
import { heldAs } from './lessonVariants';

interface Props {
  library: Library;
  /** The lesson's activities, looked up and as they are held. */
  activities: OpenActivity[];
  held: Activity[];
  onChange: (activities: Activity[]) => void;
  onRemove: (at: number) => void;
}

/** Everything that can go in a lesson, with a tick for each activity. */
export function Catalogue({ library, activities, held, onChange, onRemove }: Props) {
  const [search, setSearch] = useState('');
  const ownOnes = useCollection(ownScenarios).documents.map(({ data }) => ({
    ...data,
    topic: 'Your scenarios',
  }));
  const assignments = [
    ...library.assignments,
    ...useCollection(ownAssignments).documents.map(({ data }) => data),
  ];
  const isFull = held.length >= MOST_ACTIVITIES;

  const tick = (
    label: string,
    of: string,
    isTicked: boolean,
    onToggle: () => void,
    canGrow = !isFull,
  ) => (
    <label key={label} className={parts.tick}>
      <input
        type="checkbox"
        aria-label={`${label}: ${of}`}
        checked={isTicked}
        disabled={!isTicked && !canGrow}
        onChange={onToggle}
      />
      {label}
    </label>
  );
  const toggle = (at: number, activity: () => Activity) => () =>
    at < 0 ? onChange([...held, activity()]) : onRemove(at);
  const row = (key: string | number, title: ReactNode, ticks: ReactNode) => (
    <li key={key}>
      <b>{title}</b> <div>{ticks}</div>
    </li>
  );

  function gameRow({ id, title, firstMove }: Game) {
    const at = activities.findIndex((each) => each.type === 'play' && each.game.id === id);
    return row(
      id,
      title,
      tick(
        'Play',
        title,
        at >= 0,
        toggle(at, () => ({ type: 'play', game: id, instruction: firstMove })),
      ),
    );
  }

  function scenarioRow(scenario: Scenario & { number?: number }, place: number) {
    const { title, run, number, aim } = scenario;
    const ticks = kindsOf(scenario).map((kind) => {
      const at = activities.findIndex((each) => {
        const exercise = each.type === 'exercise' && variantOf(each, 0);
        return (
          exercise &&
          exercise.kind === kind &&
          each.title === title &&
          exercise.scenario.run.program === run.program
        );
      });
      const add = (): Activity => {
        const exercise = { ...usualExercise(scenario, number === undefined), kind };
        return {
          type: 'exercise',
          instruction: aim.slice(0, LONGEST_LINE),
          variants: [heldAs(exercise, exercise, library)],
        };
      };
      return tick(KINDS[kind].name, title, at >= 0, toggle(at, add));
    });
    return row(place, number ? `${number}. ${title}` : title, ticks);
  }

  function assignmentRow(assignment: Assignment) {
    const { id, title } = assignment;
    const at = activities.findIndex((each) => each.type === 'stages' && each.assignment.id === id);
    const current = held[at];
    const chosen = current?.type === 'stages' ? current.stages : [];
    function flip(flipped: string): void {
      const stages = assignment.stages
        .map((each) => each.id)
        .filter((each) => chosen.includes(each) !== (each === flipped));
      if (stages.length === 0) return onRemove(at);
      if (current?.type === 'stages') return onChange(held.with(at, { ...current, stages }));
      const named = library.assignments.includes(assignment) ? id : assignment;
      onChange([
        ...held,
        {
          type: 'stages',
          assignment: named,
          stages,
          instruction: 'Write the program, one stage at a time.',
        },
      ]);
    }
    const ticks = assignment.stages.map((stage) =>
      tick(stage.title, title, chosen.includes(stage.id), () => flip(stage.id), at >= 0 || !isFull),
    );
    return row(id, title, ticks);
  }

  const isSearching = search.trim() !== '';
  const isFound = (title: string) => fold(title).includes(fold(search.trim()));
  const scenarios = [...ownOnes, ...onOffer(library.scenarios)].filter((each) =>
    matchesSearch(search, each),
  );
  const groups = [
    { name: 'Play a game', rows: library.games.filter(({ title }) => isFound(title)).map(gameRow) },
    ...[...new Set(scenarios.map(({ topic }) => topic))].map((topic) => ({
      name: `Exercises: ${topic}`,
      rows: scenarios.filter((each) => each.topic === topic).map(scenarioRow),
    })),
    {
      name: 'Write a program',
      rows: assignments.filter(({ title }) => isFound(title)).map(assignmentRow),
    },
  ].filter(({ rows }) => rows.length > 0);

  return (
    <section aria-labelledby="catalogue" className={classes(parts.card, styles.catalogue)}>
      <div className={parts.row}>
        <h2 id="catalogue" className={parts.heading}>
          Tick the activities
        </h2>
        <input
          type="search"
          aria-label="Search the activities"
          placeholder="Search, such as loops"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      </div>
      {isFull && <Notice>A lesson can have up to {MOST_ACTIVITIES} activities.</Notice>}
      {groups.length === 0 && <p role="status">Nothing matches “{search}”.</p>}
      {groups.map(({ name, rows }) => (
        <details key={name} open={isSearching || undefined} className={parts.more}>
          <summary>{name}</summary>
          <ul>{rows}</ul>
        </details>
      ))}
    </section>
  );
}
