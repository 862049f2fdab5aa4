import { useRef, useState, type ReactNode } from 'react';
import { NotationPicker } from '@/app/_shared/checks/NotationPicker';
import { chooseExam, useExam } from '@/app/_shared/notation/chosenExam';
import { Button } from '@/app/_shared/ui/Button';
import { likelyNotation } from '@/machines/language/editing/likelyNotation';
import {
  notationOfPaste,
  withDefaultNotation,
  withLastNotation,
} from '@/machines/language/editing/notationChoice';
import type { NotationName } from '@/machines/language/notations';
import { findExam } from '@/machines/language/print/exams';
import { languageOf } from '@/machines/language/realCode';
import type { RealLanguage } from '@/machines/language/realLanguages';
import { rewrite } from '@/machines/rewrite/rewrite';
import { TypingTip } from '../listing/TypingTip';
import type { useLanguage } from './useLanguage';
import { useTypedText } from './useTypedText';
import styles from './Write.module.css';

interface Options {
  documentId: string;
  source: string;
  real: ReturnType<typeof useLanguage>;
  /** The real language that the work was set in. */
  setIn: RealLanguage | undefined;
  /** The board whose marks the text bears. */
  likely: NotationName | undefined;
  canRun: boolean;
  /** It is the starter or the example, which the page gives in the chosen notation. */
  isGiven: boolean;
  /** With no picker, the program should follow the site's choice even when that is Standard. */
  hasPicker: boolean;
  /** It shows as text, and not as a flowchart. */
  isTyped: boolean;
  onChange: (source: string) => void;
  onType: (source: string) => void;
}

/** What has just been asked for or done. Any edit ends it. */
type Turn = { source: string; name: NotationName } & (
  | { kind: 'picked' }
  | { kind: 'refused'; problem: string }
  | { kind: 'pasted' }
  | { kind: 'rewritten'; isChosen: boolean; undo: () => void }
);

/** The text to edit, the notation picker, and the one thing that there is to say about notation. */
export function useNotation(options: Options) {
  const { documentId, source, likely, canRun, isGiven, hasPicker, onChange, onType } = options;
  const { real, setIn } = options;
  const exam = useExam();
  const { text, notation: named, sourceOf } = useTypedText(source);
  const notation = named ?? 'Standard';
  const select = useRef<HTMLSelectElement>(null);
  const [latest, setLatest] = useState<Turn>();
  const turn = latest?.source === source ? latest : undefined;
  const [declined, setDeclined] = useState<string[]>([]);
  const isDeclined = (name: string) => declined.includes(`${documentId} ${name}`);
  const decline = (name = 'Standard') => setDeclined([...declined, `${documentId} ${name}`]);

  function readAs(name: NotationName): void {
    decline(exam);
    onChange(withLastNotation(source, name));
  }

  function rewriteIn(name: NotationName): void {
    const result = rewrite(source, findExam(name));
    if ('problem' in result) return setLatest({ kind: 'refused', source, name, ...result });
    const rewritten = result.program.source;
    function undo(): void {
      chooseExam(exam);
      decline(name);
      onChange(source);
    }
    // One program in another notation does not change a choice that has been made.
    if (exam) decline(exam === name ? notation : exam);
    else chooseExam(findExam(name));
    onChange(rewritten);
    setLatest({
      kind: 'rewritten',
      source: rewritten,
      name,
      undo,
      isChosen: !exam && !!findExam(name),
    });
  }

  function pick(name: NotationName = 'Standard'): void {
    if (real.language) return void real.choose(undefined, name);
    // AP is only read.
    if (name === 'AP') return readAs(name);
    if (text.trim() && !isGiven) return setLatest({ kind: 'picked', source, name });
    chooseExam(findExam(name));
    if (!isGiven) onChange(withLastNotation(text, findExam(name)));
  }

  function edit(edited: string): void {
    const isCode = real.language ?? (real.canChoose && languageOf(edited));
    const name = !isCode && notationOfPaste(text, edited, notation, exam ?? 'Standard');
    if (!name) return onType(sourceOf(edited));
    const isUsual = name === 'Standard' && !likelyNotation(edited);
    const read = withLastNotation(edited, isUsual ? undefined : name);
    onChange(read);
    if (name !== (exam ?? 'Standard') || /\n/.test(edited.trim()))
      setLatest({ kind: 'pasted', source: read, name });
  }

  // Each answer removes its own button, so the focus moves to the picker first.
  const answer = (label: string, act: () => void, look?: 'quiet') => (
    <Button
      look={look}
      onClick={() => {
        select.current?.focus();
        setLatest(undefined);
        act();
      }}
    >
      {label}
    </Button>
  );
  const offer = (words: string, ...answers: ReactNode[]) => (
    <div className={styles.offer}>
      <p>{words}</p>
      {answers[0]}
      {answers[1]}
      {answers[2]}
    </div>
  );

  function message(): ReactNode {
    const { offered, language } = real;
    if (offered && hasPicker)
      return offer(
        `This looks like ${offered}, but it is being read as ${language ?? 'pseudocode'}.`,
        answer(`Read it as ${offered}`, () => real.choose(offered)),
        answer('No thanks', real.decline, 'quiet'),
      );
    if (setIn && setIn !== language)
      return offer(
        `This work is set in ${setIn}, but your program is in ${language ?? 'pseudocode'}.`,
        real.likely === setIn
          ? answer(`Read it as ${setIn}`, () => real.choose(setIn))
          : answer(`Start it in ${setIn}`, () => real.start(setIn)),
      );
    if (language) return undefined;
    const wanted = turn?.name ?? exam ?? (hasPicker ? notation : 'Standard');
    const already = answer(`It is ${wanted} already`, () => readAs(wanted), 'quiet');
    const leave = answer('Leave it', () => decline(exam), 'quiet');
    if (turn?.kind === 'rewritten')
      return offer(
        `Your program is now in ${wanted} notation${turn.isChosen ? ', and so is the rest of the site' : ''}.`,
        answer('Undo', turn.undo),
      );
    if (turn?.kind === 'refused')
      return offer(`It cannot be rewritten in ${wanted} notation. ${turn.problem}`, already, leave);
    if (turn?.kind === 'pasted') {
      const other = [exam, 'Standard' as const].find((name) => name && name !== wanted);
      return offer(
        `This is now read as ${wanted} pseudocode.`,
        answer('OK', () => {}),
        other && answer(`Read it as ${other}`, () => readAs(other), 'quiet'),
      );
    }
    if (likely && hasPicker && !turn && !isDeclined(likely)) {
      return offer(
        `This looks like ${likely} pseudocode, where some lines have a different meaning.`,
        answer(`Use ${likely} notation`, () => readAs(likely)),
        answer('No thanks', () => decline(likely), 'quiet'),
      );
    }
    const isDue = turn ?? (canRun && text.trim() && !isGiven && !isDeclined(wanted));
    if (wanted === notation || !isDue)
      return options.isTyped && <TypingTip exam={findExam(notation)} />;
    return offer(
      `This program is in ${notation} notation.`,
      answer(`Rewrite it in ${wanted}`, () => rewriteIn(wanted)),
      already,
      leave,
    );
  }

  const shown = turn?.kind === 'picked' ? turn.name : notation;
  return {
    ...{ text, edit, sourceOf },
    language: real.language,
    /** With the line that names its notation, even while it is empty. */
    whole: withDefaultNotation(source, named),
    exam: findExam(notation),
    picker: hasPicker && (
      <NotationPicker
        ref={select}
        notation={shown}
        onChange={pick}
        real={real.canChoose ? real : undefined}
      />
    ),
    message: <div aria-live="polite">{message()}</div>,
  };
}
