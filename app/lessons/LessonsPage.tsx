'use client';

import dynamic from 'next/dynamic';
import { useMemo, type ReactNode } from 'react';
import { reasonFor } from '@/app/_shared/files/readFile';
import { classes } from '@/app/_shared/ui/classes';
import { NoMenu } from '@/app/_shared/ui/NoMenu';
import { useFragment } from '@/app/_shared/ui/useFragment';
import type { Course } from '@/content/lessons/course';
import { openLesson, type Material } from '@/content/lessons/openLesson';
import { lessonAt, splitFragment } from './address';
import type { Supplies } from './activities/activity';
import styles from './Lessons.module.css';
import { NamedLesson } from './NamedLesson';
import { CoursePath } from './path/CoursePath';

const Deck = dynamic(() => import('./cards/Deck'));
const CourseSiteLesson = dynamic(() => import('./CourseSiteLesson'));

interface Props extends Omit<Supplies, 'course' | 'released'> {
  course: Course;
  /** By their names. */
  pictures: Record<string, ReactNode>;
  material: Material;
}

/** The lesson that the address names, or else the course. */
export function LessonsPage({ material, course, pictures, ...supplies }: Props) {
  const fragment = useFragment();
  const { base, at, topic } = splitFragment(fragment ?? '');
  const lessons = useMemo(
    () =>
      course.lessons.map(({ lesson, ...rest }) => ({ ...rest, ...openLesson(lesson, material) })),
    [course, material],
  );
  const released = useMemo(
    () => course.released.map((each) => openLesson(each, material)),
    [course, material],
  );
  const arrival = useMemo(() => {
    try {
      return base && base !== 'main' ? lessonAt(base, course, material) : undefined;
    } catch (error) {
      return reasonFor(error);
    }
  }, [base, course, material]);

  if (typeof arrival === 'object') {
    const [first] = arrival.lesson.activities;
    if (first?.type === 'explain' && new URLSearchParams(base).has('projector')) {
      return (
        <div data-projector className={styles.framed}>
          <Deck
            key={base}
            explainer={first.explainer}
            words={supplies.words}
            last="Start again"
            bar={<b>{first.title}</b>}
          />
        </div>
      );
    }
    const setsAGame =
      arrival.isSet &&
      arrival.lesson.activities.some(
        (each) =>
          each.type === 'stages' && material.games.some(({ id }) => id === each.assignment.board),
      );
    const { launcher } = arrival;
    const props = { arrival, base, at, supplies: { ...supplies, course: lessons, released } };
    return (
      <>
        {setsAGame && <NoMenu />}
        <div key={base} className={classes(self !== top && styles.framed)}>
          {launcher ? (
            <CourseSiteLesson {...{ ...props, launcher }} />
          ) : (
            <NamedLesson {...{ ...props, topic }} />
          )}
        </div>
      </>
    );
  }
  return <CoursePath {...{ lessons, released, pictures }} problem={arrival} />;
}
