import { useMemo, useState } from 'react';
import { UnreadableError } from '@/content/formats/UnreadableError';
import { counted, quoted } from '@/content/words/entries';
import { countWords, printList } from '@/content/words/listText';
import { sectionOf } from '@/content/words/reader/labels';
import type { Source } from '@/content/words/reader/source';
import { understand, type Choices, type Understanding } from '@/content/words/reader/understand';
import { TablePreview } from '@/app/_shared/tables/TablePreview';
import { Button } from '@/app/_shared/ui/Button';
import { Dialog } from '@/app/_shared/ui/Dialog';
import { Notice } from '@/app/_shared/ui/Notice';
import styles from './Dialogs.module.css';
import { LayoutChoices } from './LayoutChoices';
import type { Import } from './useImport';

export type Destination = 'new' | 'add' | 'replace';

interface Props extends Import {
  /** The open list, unless that is the built-in one. */
  into: { name: string; isEmpty: boolean } | undefined;
  onAccept: (text: string, destination: Destination, title?: string) => void;
  onClose: () => void;
}

const MOST_SHOWN = 12;
const MOST_ROWS = 30;

function tryToUnderstand(source: Source, choices: Choices): Understanding & { refusal?: string } {
  try {
    return understand(source, choices);
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    return { subjects: [], problems: [], draft: [], assumptions: [], refusal: error.message };
  }
}

/** Shows what was understood, and takes corrections, before any list is changed. */
export function ImportDialog({ source, fileName, into, onAccept, onClose }: Props) {
  const [choices, setChoices] = useState<Choices>({});
  const reading = useMemo(() => tryToUnderstand(source, choices), [source, choices]);
  const { subjects, draft, view, refusal } = reading;
  const accept = (destination: Destination) => ({
    disabled: subjects.length === 0,
    onClick: () => onAccept(printList(draft), destination, reading.title),
  });

  return (
    <Dialog
      wide
      title={fileName ? `Check the words from ${fileName}` : 'Check the pasted words'}
      onClose={onClose}
    >
      <div className={styles.body}>
        <div className={styles.halves}>
          <section className={styles.body}>
            <h3>{fileName ? 'What is in the file' : 'What you pasted'}</h3>
            <LayoutChoices source={source} view={view} choices={choices} onChange={setChoices} />
            {view && view.table.rows.length > 0 && <FirstRows {...view} />}
          </section>
          <section className={styles.body}>
            <h3>What was understood</h3>
            {subjects.length > 0 ? (
              <Understood {...reading} />
            ) : (
              <Notice tone="problem">{refusal ?? 'No words were found.'}</Notice>
            )}
          </section>
        </div>
        <div className={styles.buttons}>
          <Button look="quiet" onClick={onClose}>
            Cancel
          </Button>
          {into && !into.isEmpty && (
            <>
              <Button {...accept('replace')}>Replace {quoted(into.name)}</Button>
              <Button {...accept('add')}>Add to {quoted(into.name)}</Button>
            </>
          )}
          <Button look="primary" {...accept(into?.isEmpty ? 'replace' : 'new')}>
            {into?.isEmpty ? 'Use these words' : 'Make a new list'}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

function FirstRows({ table, layout }: NonNullable<Understanding['view']>) {
  const { skip, words, subjects } = layout;
  const rows = table.rows.slice(0, MOST_ROWS);
  const header = layout.header && rows.slice(skip).find((row) => sectionOf(row) === undefined);
  return (
    <TablePreview
      label="The first rows"
      rows={rows}
      jobOf={(at) =>
        at === subjects ? 'Subjects' : words === 'all' || at === words ? 'Words' : undefined
      }
      partOf={(row, at) => (at < skip ? 'Title' : row === header ? 'Header' : undefined)}
    />
  );
}

function Understood({ subjects, problems, assumptions }: Understanding) {
  const named = subjects.filter(({ name }) => name !== '').length;
  const andMore = (count: number) =>
    count > MOST_SHOWN && `and ${(count - MOST_SHOWN).toLocaleString('en')} more`;

  return (
    <>
      <Notice tone="good">
        <b>
          {counted(countWords(subjects), 'word')}
          {named > 0 && ` in ${counted(named, 'subject')}`}.
        </b>{' '}
        {problems.length > 0 &&
          `The editor will point out ${counted(problems.length, 'thing')} to fix.`}
      </Notice>
      <div role="group" aria-label="Words found" tabIndex={0} className={styles.found}>
        {subjects.slice(0, MOST_SHOWN).map(({ name, words }) => (
          <p key={name}>
            {name && <b>{name}</b>}
            {words.slice(0, MOST_SHOWN).map((word) => (
              <span key={word}>{word}</span>
            ))}
            {andMore(words.length)}
          </p>
        ))}
        {andMore(subjects.length)}
      </div>
      {assumptions.length > 0 && (
        <ul aria-label="What was assumed" className={styles.assumptions}>
          {assumptions.map(({ message }, index) => (
            <li key={index}>{message}</li>
          ))}
        </ul>
      )}
    </>
  );
}
