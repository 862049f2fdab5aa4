import { StorageTroubles } from '@/app/_shared/storage/StorageTroubles';
import { Button } from '@/app/_shared/ui/Button';
import { classes } from '@/app/_shared/ui/classes';
import { Page } from '@/app/_shared/ui/Page';
import parts from '@/app/_shared/ui/parts.module.css';
import { RenameForm } from './RenameForm';
import type { StudentWork } from './StudentWork';
import { who } from './useWork';
import { WhoIsWorking } from './WhoIsWorking';
import styles from './work.module.css';

interface Props {
  title: string;
  lead?: string;
  needsName?: boolean;
  /** Open work that has no name yet. */
  unnamed?: StudentWork;
}

/** Stands in for a page until it is known whose work to show. */
export function AskWho({ title, lead, needsName, unnamed }: Props) {
  return (
    <Page {...{ title, lead }}>
      <StorageTroubles />
      <section aria-labelledby="who" className={classes(parts.card, styles.ask)}>
        <h2 id="who" className={parts.subheading}>
          Who is working?
        </h2>
        {unnamed?.records.size ? (
          <>
            <RenameForm student={unnamed.student} action="Start" />
            <p className={parts.quiet}>
              The work that you have done so far will go under this name.
            </p>
            <div className={parts.row}>
              <Button look="quiet" onClick={() => who().send({ type: 'leave' })}>
                I am someone else
              </Button>
            </div>
          </>
        ) : (
          <WhoIsWorking needsName={needsName} />
        )}
      </section>
    </Page>
  );
}
