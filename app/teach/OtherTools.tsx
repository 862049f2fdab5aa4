import Link from 'next/link';
import parts from '@/app/_shared/ui/parts.module.css';
import styles from './TeachPage.module.css';

export function OtherTools() {
  return (
    <section aria-labelledby="other-tools" className={styles.tools}>
      <h2 id="other-tools">Also for teachers</h2>
      <div className={styles.links}>
        <div className={parts.card}>
          <h3>
            <Link href="/words/" prefetch={false}>
              Word lists
            </Link>
          </h3>
          <p className={parts.quiet}>Give Hangman your subject’s words, and share them by link.</p>
        </div>
        <div className={parts.card}>
          <h3>
            <Link href="/backup/" prefetch={false}>
              Back up or move your work
            </Link>
          </h3>
          <p className={parts.quiet}>
            Your lessons, classes and scenarios are kept in this browser only.
          </p>
        </div>
        <div className={parts.card}>
          <h3>For practice, not exams</h3>
          <p className={parts.quiet}>
            Everything runs on the student’s computer, so a determined student can dig the answers
            out, or hand in under any name.
          </p>
        </div>
      </div>
    </section>
  );
}
