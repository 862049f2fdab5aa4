import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/app/_shared/ui/Button';
import parts from '@/app/_shared/ui/parts.module.css';
import { counted } from '@/content/words/entries';
import { removeCopy, type Copy } from '../lessons/lessonCopies';
import { variantsHeld } from '../lessons/lessonVariants';
import { addressFor } from '../places';
import { dateOf } from '../wording';
import styles from './Catalogue.module.css';

const FEW = 3;

/** Tells two versions of a lesson apart. */
function detailsOf({ lesson, savedAt }: Copy): string {
  const [activities, variants] = [lesson.activities.length, variantsHeld(lesson)];
  return [
    dateOf(savedAt),
    activities > 1 && `${activities} activities`,
    variants > 1 && counted(variants, 'variant'),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** What has been set, the latest first. */
export function SetBefore({ copies }: { copies: Copy[] }) {
  const [showsAll, setShowsAll] = useState(false);
  // One version can have two copies, such as one from a file and one from sharing it.
  const versionOf = (copy: Copy) => copy.open?.id ?? copy.id;
  const latest = [...new Map(copies.map((copy) => [versionOf(copy), copy])).values()].sort(
    (a, b) => b.savedAt - a.savedAt,
  );
  if (latest.length === 0) return null;

  function remove(copy: Copy): void {
    for (const each of copies) if (versionOf(each) === versionOf(copy)) removeCopy(each.id);
  }

  return (
    <section aria-labelledby="set-before" className={styles.setBefore}>
      <div className={parts.row}>
        <h2 id="set-before" className={parts.heading}>
          What you have set
        </h2>
        <Button look="quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show only the latest' : 'Show all, or delete'}
        </Button>
      </div>
      {showsAll && (
        <p className={parts.quiet}>
          Results are marked against these copies, so keep one for as long as its results may come.
        </p>
      )}
      <ul>
        {(showsAll ? latest : latest.slice(0, FEW)).map((copy) => (
          <li key={copy.id} className="card">
            <a href={addressFor('again', copy.id)}>
              <b>{copy.lesson.title}</b> <span className={parts.quiet}>{detailsOf(copy)}</span>
            </a>
            {showsAll && (
              <Button
                look="quiet"
                title="Delete"
                aria-label={`Delete ${copy.lesson.title}`}
                onClick={() => remove(copy)}
              >
                <Trash2 aria-hidden />
              </Button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
