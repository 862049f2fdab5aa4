import type { ReactNode } from 'react';
import { classes } from '@/app/_shared/ui/classes';
import styles from './Panel.module.css';

interface Props {
  name: string;
  /** Shown in place of the name. */
  heading?: ReactNode;
  tools?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Panel({ name, heading, tools, className, children, ...data }: Props) {
  return (
    <section {...data} aria-label={name} className={classes(styles.panel, className)}>
      <div className={styles.top}>
        {heading ?? <h2>{name}</h2>}
        <div className={styles.tools}>{tools}</div>
      </div>
      {children}
    </section>
  );
}
