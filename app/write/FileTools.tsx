import { bytesOf, reasonFor } from '@/app/_shared/files/readFile';
import { chosenExam } from '@/app/_shared/notation/chosenExam';
import { chooseExamOfFile } from '@/app/_shared/notation/files';
import { assignmentFile } from '@/content/assignments/format';
import { readJsonFile } from '@/content/formats/jsonFile';
import { takeNotes, withNotes } from '@/machines/checks/assignments/notes';
import { Download, FolderOpen, Share2 } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { draftAddress, type Draft } from '@/content/drafts';
import { UnreadableError } from '@/content/formats/UnreadableError';
import { readOneFile } from '@/content/formats/givenFiles';
import { programIn } from '@/content/formats/programIn';
import { Button } from '@/app/_shared/ui/Button';
import { Dialog } from '@/app/_shared/ui/Dialog';
import { download } from '@/app/_shared/files/download';
import { FileButton } from '@/app/_shared/files/FileButton';
import { Notice } from '@/app/_shared/ui/Notice';
import { ShareLink } from '@/app/_shared/ui/ShareLink';
import { withLikelyNotation } from '@/machines/language/editing/notationChoice';
import { REAL_FORMS, realLanguageOf, withoutRealLanguage } from '@/machines/language/realLanguages';
import { openAssignment } from './arrival';
import { BLANK, drafts, type NamedDraft } from './drafts';
import styles from './WritePage.module.css';
import type { PageNotice } from '@/app/_workbench/writing/writeMachine';

const ENDING = /\.(pseudo|txt|md|docx|html?|cpp|cc|cxx|pyw?)$/i;

const FILE_KINDS = [
  { ending: 'pseudo', use: 'Pseudocode', write: (text: string) => text },
  { ending: 'txt', use: 'Plain text', write: (text: string) => text },
  {
    ending: 'md',
    use: 'Markdown',
    write: (text: string) =>
      /^\s*```/m.test(text) ? text : `\`\`\`text\n${text.trimEnd()}\n\`\`\`\n`,
  },
];

/** Real code goes out as a file that its own compiler takes, so the ending alone says what it is. */
function downloadsOf({ text, board, checkAs, isAssignment, stages }: Draft) {
  const notes = { board, stages, checkAs: isAssignment ? checkAs : undefined };
  const use = realLanguageOf(text);
  if (!use)
    return FILE_KINDS.map(({ write, ...kind }) => ({
      ...kind,
      content: write(withNotes(text, notes)),
    }));
  const { ending, comment } = REAL_FORMS[use];
  return [{ ending, use, content: withNotes(withoutRealLanguage(text), notes, comment) }];
}

function addressOf({ name, data }: NamedDraft): string | UnreadableError {
  try {
    return draftAddress({ name, draft: data });
  } catch (error) {
    if (error instanceof UnreadableError) return error;
    throw error;
  }
}

function Sharing({ shown, isAlone }: Pick<Props, 'shown' | 'isAlone'>) {
  const address = addressOf(shown);
  return (
    <>
      <p>
        The link holds the program as it is now. To make an exercise from it, run it and press Save
        as scenario.
      </p>
      {typeof address === 'string' ? (
        <ShareLink path={isAlone ? `${address}&alone` : address} />
      ) : (
        <Notice tone="problem">{address.message} Download it and share the file instead.</Notice>
      )}
    </>
  );
}

interface Props {
  shown: NamedDraft;
  /** The page has no menu, and nor has one that it links to. */
  isAlone?: boolean;
  /** Given while the student's record is open. A file for the same assignment goes into it. */
  onReplace?: (program: Pick<Draft, 'text' | 'stages'>) => void;
  onNotice: (notice?: PageNotice) => void;
  /** Puts the buttons in a menu. Their dialogs stay outside it, as it closes. */
  children: (buttons: ReactNode) => ReactNode;
}

/** Open, Download and Share. A file dropped anywhere on the page is opened too. */
export function FileTools({ shown, isAlone, onReplace, onNotice, children }: Props) {
  const [dialog, setDialog] = useState<'download' | 'share'>();
  const close = () => setDialog(undefined);

  async function openAssignmentFile(file: File): Promise<void> {
    try {
      const bytes = await bytesOf(file);
      const assignment = await readJsonFile(assignmentFile, bytes);
      await chooseExamOfFile(bytes);
      openAssignment(assignment, { isOwn: true, hidesLines: false });
    } catch (error) {
      onNotice({ tone: 'problem', text: `${file.name}: ${reasonFor(error)}` });
    }
  }

  async function open(file: File): Promise<void> {
    if (/\.json$/i.test(file.name)) return openAssignmentFile(file);
    const read = programIn(await readOneFile({ path: file.name, file }));
    if ('problem' in read)
      return onNotice({ tone: 'problem', text: `${file.name}: ${read.problem}` });
    const { text: code, ...notes } = takeNotes(read.text.replace(/\r\n?/g, '\n'));
    const { source, notation } = withLikelyNotation(code, chosenExam());
    const text = source.replace(/(?<=\n\/\/ (notation|playtrace language): \S+)\n$/, '');
    const guess =
      notation && `${file.name} looks like ${notation} pseudocode, so it is read that way.`;
    const assumption = [read.assumption, guess].filter(Boolean).join(' ');
    // A file opened from an assignment gets that assignment's checks, unless it names another.
    const { checkAs = shown.data.checkAs, board, stages } = notes;
    onNotice(assumption ? { tone: 'warning', text: assumption } : undefined);
    if (onReplace && checkAs === shown.data.checkAs) {
      const kept = 'Any program that you had here is under Versions.';
      onNotice({ tone: 'warning', text: `${file.name} is open. ${assumption} ${kept}` });
      return onReplace({ text, stages });
    }
    const { assignment, hidesPython, codeLanguage, hidesLines } =
      checkAs === shown.data.checkAs ? shown.data : BLANK.data;
    const isAssignment = notes.checkAs !== undefined || undefined;
    drafts.create(file.name.replace(ENDING, ''), {
      text,
      board,
      stages,
      checkAs,
      assignment,
      isAssignment,
      hidesPython,
      codeLanguage,
      hidesLines,
    });
  }

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') for (const file of event.dataTransfer.files) void open(file);
  });
  useEffect(() => {
    const unmounted = new AbortController();
    for (const type of ['dragover', 'drop'] as const) {
      addEventListener(type, (event) => onDrag(event), { signal: unmounted.signal, capture: true });
    }
    return () => unmounted.abort();
  }, []);

  return (
    <>
      {children(
        <>
          <FileButton onFiles={([file]) => void open(file)}>
            <FolderOpen aria-hidden /> Open a file
          </FileButton>
          <Button onClick={() => setDialog('download')}>
            <Download aria-hidden /> Download
          </Button>
          <Button onClick={() => setDialog('share')}>
            <Share2 aria-hidden /> Share
          </Button>
        </>,
      )}
      {dialog === 'download' && (
        <Dialog title="Download this draft" onClose={close}>
          <div className={styles.downloads}>
            {downloadsOf(shown.data).map(({ ending, use, content }) => (
              <Button
                key={ending}
                onClick={() => {
                  // As plain text, some browsers would add .txt to the name.
                  const name = `${shown.name.replace(ENDING, '')}.${ending}`;
                  download(name, content, 'application/octet-stream');
                  close();
                }}
              >
                <Download aria-hidden /> {use} (.{ending})
              </Button>
            ))}
          </div>
        </Dialog>
      )}
      {dialog === 'share' && (
        <Dialog title="Share this draft" onClose={close}>
          <Sharing {...{ shown, isAlone }} />
        </Dialog>
      )}
    </>
  );
}
