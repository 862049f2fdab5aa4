import { ChevronsRight, CircleHelp } from 'lucide-react';
import { useMemo } from 'react';
import type { Assignment, Stage } from '@/machines/checks/assignments/assignment';
import { ownNames, stageKeys } from '@/machines/checks/assignments/stageKeys';
import type { Exam } from '@/machines/language/print/exams';
import type { RealLanguage } from '@/machines/language/realLanguages';
import { meaningNear } from './completions';
import styles from './KeyRow.module.css';

interface Props {
  assignment: Assignment | undefined;
  stage: Stage | undefined;
  exam: Exam | undefined;
  language: RealLanguage | undefined;
  /** The program as it was last checked, so that the keys do not change with each letter. */
  source: string;
  /** The cursor's line, and its column there. */
  line: string;
  column: number;
  onKey: (key: string) => void;
}

/** The signs that a phone's keyboard hides. */
const CODE_KEYS: Record<RealLanguage, string> = {
  'C++': `; ( ) { } [ ] " ' = == != < > << >> + - % && ||`,
  Python: ': ( ) [ ] " , = == != < > + += - * % _',
};

const widthOf = (key: string) => Math.max(key.length, 3) + 2;

function markIfMore(row: HTMLElement | null): void {
  row?.toggleAttribute('data-more', row.scrollLeft + row.clientWidth < row.scrollWidth - 8);
}

/** For a touch screen: keys for what the task needs, and what the word at the cursor means. */
export function KeyRow({ assignment, stage, exam, language, source, line, column, onKey }: Props) {
  const needed = useMemo(
    () => (language ? CODE_KEYS[language].split(' ') : stageKeys(assignment, stage, exam)),
    [assignment, stage, exam, language],
  );
  const own = useMemo(
    () => (language ? (stage?.needs ?? []) : ownNames(source, stage)),
    [source, stage, language],
  );
  const keys = [...new Set([...needed, ...own])];
  const widths = keys.map(widthOf);
  // Just wide enough for two rows to hold them all.
  const width = (widths.reduce((sum, each) => sum + each, 0) + Math.max(...widths)) / 2;

  return (
    <>
      <p role="note" aria-label="What it means" hidden={!!language} className={styles.help}>
        <CircleHelp aria-hidden />
        {meaningNear(line, column, exam)?.help ?? 'Tap a keyword or a sign to see what it means.'}
      </p>
      {/* If a key took the focus, the phone would put its keyboard away. */}
      <div
        role="group"
        aria-label="Keys"
        data-repeats
        ref={(row) => markIfMore(row)}
        onScroll={({ currentTarget }) => markIfMore(currentTarget)}
        className={styles.keys}
        onMouseDown={(event) => event.preventDefault()}
      >
        <div style={{ minWidth: `${width}ch` }}>
          {keys.map((key) => (
            <button
              key={key}
              type="button"
              style={{ width: `calc(${widthOf(key)}ch - 4px)` }}
              onClick={() => onKey(key)}
            >
              {key}
            </button>
          ))}
        </div>
        <ChevronsRight aria-hidden />
      </div>
    </>
  );
}
