import { Printer } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { counted } from '@/content/words/entries';
import { Button } from '@/app/_shared/ui/Button';
import parts from '@/app/_shared/ui/parts.module.css';
import { Pages } from './Pages';
import styles from './Pages.module.css';
import { blankPage } from './paginate';
import { usePages } from './usePages';

interface Props {
  /** What the teacher can choose. */
  choices: ReactNode;
  /** An element for each copy that is handed to someone, with its sheets inside. */
  children: ReactNode;
  /** What a copy is for. */
  each?: string;
}

/** While this shows, the browser prints these pages in place of the screen. */
export function Printout({ choices, children, each = 'variant' }: Props) {
  const { source, pages: copies } = usePages(children);
  const [chosen, setChosen] = useState<boolean>();
  const isTwoSided = chosen ?? copies.some(({ length }) => length > 1);
  const pages = useMemo(
    () =>
      copies.flatMap((copy, at) =>
        isTwoSided && copy.length % 2 === 1 && at < copies.length - 1
          ? [...copy, blankPage()]
          : copy,
      ),
    [copies, isTwoSided],
  );

  return (
    <div className={styles.printing}>
      <div className={parts.stack}>
        {choices}
        {copies.length > 1 && (
          <label className={parts.tick}>
            <input
              type="checkbox"
              checked={isTwoSided}
              onChange={({ target }) => setChosen(target.checked)}
            />
            Printing on both sides: start each {each} on a new sheet
          </label>
        )}
        <p className={parts.quiet}>
          {counted(pages.length, 'page')} of A4 or Letter, in black and white. For a file, choose
          “Save as PDF” as the printer.
        </p>
        <div className={parts.row}>
          <Button look="primary" onClick={() => print()}>
            <Printer aria-hidden /> Print
          </Button>
        </div>
      </div>
      <Pages name="Pages" pages={pages} />
      {source}
      {createPortal(
        <div ref={(box) => box?.replaceChildren(...pages)} data-printout />,
        document.body,
      )}
    </div>
  );
}
