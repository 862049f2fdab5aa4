import {
  ArrowUpDown,
  Gamepad2,
  GraduationCap,
  ListChecks,
  Palette,
  Pencil,
  Play,
  Route,
  Sailboat,
  WholeWord,
} from 'lucide-react';
import Link from 'next/link';
import { ByExam } from '@/app/_shared/notation/ByExam';
import { readGames } from '@/content/games/games';
import { shownGame } from '@/content/notations/game';
import { EXAMS } from '@/machines/language/print/exams';
import { Glimpse } from './Glimpse';
import styles from './Home.module.css';
import { ButtonLink } from '@/app/_shared/ui/Button';

const GAME_ICONS = new Map([
  ['hangman', WholeWord],
  ['higher-lower', ArrowUpDown],
  ['battle-boats', Sailboat],
  ['hangman-plus', Palette],
]);

const NEXT_STEPS = [
  {
    href: '/scenarios/',
    Icon: ListChecks,
    title: 'Test yourself',
    text: 'Predict the next step, fill in a trace table or find the bug.',
  },
  {
    href: '/write/',
    Icon: Pencil,
    title: 'Write your own',
    text: 'Run your own pseudocode, C++ or Python, and see each mistake happen.',
  },
  {
    href: '/teach/',
    Icon: GraduationCap,
    title: 'Teach a lesson',
    text: 'Share one link, and get one table of marks back.',
  },
];

export default function Home() {
  const games = readGames();
  const hangman = games.find(({ id }) => id === 'hangman');
  return (
    <main id="main" className={styles.home}>
      <div className={styles.hero}>
        <div>
          <h1>
            Play a game. <span>Watch its code run.</span>
          </h1>
          <p>
            Every move you make runs through the game’s pseudocode, line by line. See which step is
            active, which variables change, and why.
          </p>
          <div className={styles.starts}>
            <ButtonLink look="primary" href="/play/hangman/" className={styles.start}>
              <Play aria-hidden /> Play Hangman
            </ButtonLink>
            <ButtonLink href="/lessons/" className={styles.start}>
              <Route aria-hidden /> Follow the course
            </ButtonLink>
          </div>
        </div>
        {hangman && (
          <ByExam
            versions={Object.fromEntries(
              EXAMS.map((exam) => [
                exam,
                <Glimpse key={exam} hangman={shownGame(hangman, exam)} />,
              ]),
            )}
          >
            <Glimpse hangman={hangman} />
          </ByExam>
        )}
      </div>

      <ul aria-label="Games" className={styles.games}>
        {games.map(({ id, title, summary, teaches }) => {
          const Icon = GAME_ICONS.get(id) ?? Gamepad2;
          return (
            <li key={id} className={styles.game}>
              <h2>
                <Icon aria-hidden />
                <Link href={`/play/${id}/`} prefetch={false}>
                  {title}
                </Link>
              </h2>
              <p>{summary}</p>
              <small>{teaches.join(' · ')}</small>
            </li>
          );
        })}
      </ul>

      <ul aria-label="More to do" className={styles.more}>
        {NEXT_STEPS.map(({ href, Icon, title, text }) => (
          <li key={href}>
            <Icon aria-hidden />
            <p>
              <Link href={href} prefetch={false}>
                {title}
              </Link>
              <br />
              {text}
            </p>
          </li>
        ))}
      </ul>

      <p className={styles.footnote}>
        There are no accounts, and nothing leaves this computer.{' '}
        <Link href="/backup/" prefetch={false}>
          Back up or restore your work
        </Link>
        {' · '}
        <a href={`${process.env.BASE_PATH ?? ''}/third-party-notices.txt`}>Licences</a>
      </p>
    </main>
  );
}
