import { useMemo, useState } from 'react';
import { packLink } from '@/content/formats/link';
import { UnreadableError } from '@/content/formats/UnreadableError';
import { printList } from '@/content/words/listText';
import { sharedList } from '@/content/words/storedList';
import type { Subject } from '@/machines/trace/words';
import { Dialog } from '../_ui/Dialog';
import { Notice } from '../_ui/Notice';
import { ShareLink } from '../_ui/ShareLink';
import { WORDS_LINK } from './choice';
import styles from './Dialogs.module.css';
import { WORD_GAMES } from './games';

interface Props {
  name: string;
  subjects: Subject[];
  onClose: () => void;
}

function pack(name: string, subjects: Subject[]): string | UnreadableError {
  try {
    return packLink(sharedList, { name, text: printList(subjects) });
  } catch (error) {
    if (error instanceof UnreadableError) return error;
    throw error;
  }
}

export function ShareDialog({ name, subjects, onClose }: Props) {
  const [game, setGame] = useState<string>(WORD_GAMES[0].path);
  const packed = useMemo(() => pack(name, subjects), [name, subjects]);

  return (
    <Dialog title="Share with a class" onClose={onClose}>
      <div className={styles.body}>
        <p>
          The link opens straight into the game. Pupils see the list’s name, but not its words, and
          their own lists stay as they are. If you change the list, share a new link.
        </p>
        <fieldset className={styles.games}>
          <legend>Game</legend>
          {WORD_GAMES.map(({ path, title }) => (
            <label key={path}>
              <input
                type="radio"
                name="game"
                checked={game === path}
                onChange={() => setGame(path)}
              />
              {title}
            </label>
          ))}
        </fieldset>
        {typeof packed === 'string' ? (
          <ShareLink path={game + WORDS_LINK + packed} />
        ) : (
          <Notice tone="problem">{packed.message} Download it and share the file instead.</Notice>
        )}
      </div>
    </Dialog>
  );
}
