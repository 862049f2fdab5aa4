import { Eye, Gamepad2, Lightbulb, SquareTerminal } from 'lucide-react';
import { useMemo, useState } from 'react';
import { secrecyByLine } from '@/machines/compile/outcome';
import { Button } from '@/app/_shared/ui/Button';
import { Dialog } from '@/app/_shared/ui/Dialog';
import { useBench, usePlayhead } from '../bench';
import styles from './GamePanel.module.css';

interface Props {
  title: string;
  notes: string[] | undefined;
  /** Left out where the console is not on offer. */
  wantsConsole: boolean | undefined;
  onWantConsole: (wantsConsole: boolean) => void;
}

/** The buttons beside a game's title. */
export function GameTools(props: Props) {
  const { title, notes = [], wantsConsole } = props;
  const { player, shows } = useBench();
  const { tree, reveal } = usePlayhead(({ trace, reveal }) => ({
    tree: trace.program.tree,
    reveal,
  }));
  const hasSecrets = useMemo(() => secrecyByLine(tree).size > 0, [tree]);
  const [showsNotes, setShowsNotes] = useState(false);
  const swap = wantsConsole ? 'Show the board' : 'Show the whole console';
  return (
    <>
      {notes.length > 0 && (
        <Button look="quiet" onClick={() => setShowsNotes(true)}>
          <Lightbulb aria-hidden /> Notes
        </Button>
      )}
      {hasSecrets && shows('reveal') && (
        <Button
          look="quiet"
          aria-pressed={reveal}
          onClick={() => player.send({ type: 'setReveal', reveal: !reveal })}
        >
          <Eye aria-hidden /> Reveal
        </Button>
      )}
      {wantsConsole !== undefined && (
        <Button
          look="quiet"
          aria-label={swap}
          title={swap}
          onClick={() => props.onWantConsole(!wantsConsole)}
        >
          {wantsConsole ? <Gamepad2 aria-hidden /> : <SquareTerminal aria-hidden />}
          {wantsConsole ? 'Board' : 'Console'}
        </Button>
      )}
      {showsNotes && (
        <Dialog title={`Notes on ${title}`} onClose={() => setShowsNotes(false)}>
          <ul className={styles.notes}>
            {notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
