import { ArrowRight } from 'lucide-react';
import { useCollection } from '@/app/_shared/storage/useCollection';
import { Button } from '@/app/_shared/ui/Button';
import { MOST_ACTIVITIES } from '@/content/lessons/lesson';
import { createLesson, editLesson, ownLessons } from '../lessons/ownLessons';
import type { Library } from '../library';
import { addressFor, CATALOGUE, goTo } from '../places';
import { activitiesFor } from './activitiesFor';
import styles from './Catalogue.module.css';
import type { TeachersEntry } from './entries';

interface Props {
  /** In the order that they were ticked. */
  ticked: TeachersEntry[];
  /** The id of the lesson that they go in. With any other, they make a new one. */
  lessonId: string | undefined;
  library: Library;
  onClear: () => void;
}

/** What has been ticked, and the button that makes a lesson of it. */
export function Tray({ ticked, lessonId, library, onClear }: Props) {
  const { documents, loaded } = useCollection(ownLessons);
  const own = documents.find(({ id }) => id === lessonId);
  const added = ticked.flatMap(({ id }) => activitiesFor(id, library));
  const activities = [...(own?.data.lesson.activities ?? []), ...added];
  const isOver = activities.length > MOST_ACTIVITIES;

  function finish(): void {
    onClear();
    if (own) editLesson(own.id, { activities });
    const id = own?.id ?? createLesson({ title: 'My lesson', summary: '', notes: '', activities });
    goTo(addressFor('lesson', id));
  }

  function cancel(): void {
    // Otherwise the ticks stay one Back away.
    if (own) onClear();
    goTo(own ? addressFor('lesson', own.id) : CATALOGUE);
  }

  function status(): string {
    if (isOver)
      return `That makes ${activities.length} activities, and a lesson can have up to ${MOST_ACTIVITIES}.`;
    if (ticked.length === 0) return 'Tick the activities, in the order that you want them.';
    return `${ticked.length} ticked: ${ticked.map(({ title }) => title).join(', ')}`;
  }

  return (
    <section aria-label="Ticked" className={styles.tray}>
      <p role="status">{status()}</p>
      <Button look="quiet" onClick={cancel}>
        Cancel
      </Button>
      <Button look="primary" disabled={!loaded || isOver || added.length === 0} onClick={finish}>
        {own ? `Add to “${own.name}”` : 'Make a lesson'} <ArrowRight aria-hidden />
      </Button>
    </section>
  );
}
