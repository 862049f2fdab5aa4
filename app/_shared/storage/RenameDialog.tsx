import { useEffect, useRef, useState } from 'react';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import styles from './DocumentBar.module.css';

interface Props {
  title: string;
  name: string;
  action?: string;
  onRename: (name: string) => void;
  onClose: () => void;
}

export function RenameDialog({ title, name, action = 'Rename', onRename, onClose }: Props) {
  const [typed, setTyped] = useState(name);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);

  return (
    <Dialog title={title} onClose={onClose}>
      <form
        className={styles.rename}
        onSubmit={(event) => {
          event.preventDefault();
          onRename(typed);
          onClose();
        }}
      >
        <input
          ref={input}
          aria-label="Name"
          required
          maxLength={80}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" look="primary">
          {action}
        </Button>
      </form>
    </Dialog>
  );
}
