import { Files, FolderOpen, Inbox } from 'lucide-react';
import { named } from '@/app/_shared/files/droppedFiles';
import { FileButton } from '@/app/_shared/files/FileButton';
import { Button } from '@/app/_shared/ui/Button';
import parts from '@/app/_shared/ui/parts.module.css';
import type { Drop } from './reading';
import styles from './Results.module.css';

interface Props {
  /** It stays in the box until it has been taken. */
  text: string;
  onText: (text: string) => void;
  onDrop: (drop: Drop) => void;
}

export function Intake({ text, onText, onDrop }: Props) {
  const onFiles = (files: File[]) => onDrop({ files: files.map(named) });
  return (
    <div className={parts.pair}>
      <div className={styles.drop}>
        <Inbox aria-hidden />
        <b>Drop anything that came back</b>
        <p className={parts.quiet}>
          Result files, programs, a folder or a course site’s zip. They stay on this computer.
        </p>
        <div className={parts.row}>
          <FileButton picks="files" look="primary" onFiles={onFiles}>
            <Files aria-hidden /> Choose files
          </FileButton>
          <FileButton picks="folder" onFiles={onFiles}>
            <FolderOpen aria-hidden /> Choose a folder
          </FileButton>
        </div>
      </div>
      <form
        className={styles.paste}
        onSubmit={(event) => {
          event.preventDefault();
          if (text.trim()) onDrop({ text });
        }}
      >
        <label className={parts.field}>
          <span>Or paste their codes</span>
          <textarea
            rows={6}
            spellCheck={false}
            placeholder="Many at once, with or without the message around them. Or one program."
            value={text}
            onChange={({ target }) => onText(target.value)}
          />
        </label>
        <Button type="submit">Add codes</Button>
      </form>
    </div>
  );
}
