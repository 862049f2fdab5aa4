/** The class that is being checked. It lasts as long as the tab, and is never stored. */
import type { GivenFile } from '@/content/formats/givenFiles';
import type { CheckSetting } from '@/content/submissions';
import { withRulings } from '@/machines/checks/assignments/questions';
import type { NotationName } from '@/machines/language/notations';
import type { Analysis } from '@/app/_shared/checks/analyse';
import { Checker } from '@/app/_shared/checks/Checker';

export interface Row {
  /** The file's path, numbered if an earlier row has it. */
  name: string;
  file: GivenFile;
  analysis?: Analysis;
  /** The teacher's answers to "Look for yourself", by the id of each question. */
  rulings?: Record<string, boolean>;
}

export const reportOn = ({ analysis, rulings = {} }: Row) =>
  analysis && withRulings(analysis.report, rulings);

interface ClassState extends CheckSetting {
  /** For every file that names none of its own. */
  notation?: NotationName;
  rows: Row[];
}

export const NO_CLASS: ClassState = { rows: [] };

/** Laying out the table after every file would take longer than checking it. */
const BETWEEN_UPDATES = 250;

const byPath = new Intl.Collator('en', { numeric: true }).compare;
/** With two, one slow file holds up nothing. */
const checkers = [new Checker(), new Checker()];
const listeners = new Set<() => void>();
let state = NO_CLASS;
let round = new AbortController();

function set(next: ClassState): void {
  state = next;
  for (const listener of listeners) listener();
}

function start(next: ClassState): void {
  round.abort();
  const { signal } = (round = new AbortController());
  set(next);
  const { rows: all, ...setting } = next;
  const waiting = all.filter(({ analysis }) => !analysis);
  const checked = new Map<Row, Analysis>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function show(): void {
    clearTimeout(timer);
    timer = undefined;
    if (signal.aborted) return;
    const rows = state.rows.map((row) =>
      checked.has(row) ? { ...row, analysis: checked.get(row) } : row,
    );
    set({ ...state, rows });
  }

  async function work(checker: Checker): Promise<void> {
    for (let row; (row = waiting.shift());) {
      const analysis = await checker.analyse({ ...setting, program: row.file }, signal);
      if (!analysis) return;
      checked.set(row, analysis);
      timer ??= setTimeout(show, BETWEEN_UPDATES);
    }
  }
  void Promise.all(checkers.map(work)).then(show);
}

function checkAgain(changes: Partial<ClassState>): void {
  start({ ...state, ...changes, rows: state.rows.map((row) => ({ ...row, analysis: undefined })) });
}

export const classStore = {
  get: () => state,
  subscribe(listener: () => void) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  },
  add(files: GivenFile[]): void {
    const taken = new Set(state.rows.map(({ name }) => name));
    const added = files.map((file) => {
      let name = file.path;
      for (let count = 2; taken.has(name); count++) name = `${file.path} (${count})`;
      taken.add(name);
      return { name, file };
    });
    start({ ...state, rows: [...state.rows, ...added].sort((a, b) => byPath(a.name, b.name)) });
  },
  rule(name: string, questionId: string, isYes: boolean): void {
    const rows = state.rows.map((row) =>
      row.name === name ? { ...row, rulings: { ...row.rulings, [questionId]: isYes } } : row,
    );
    set({ ...state, rows });
  },
  checkAs: (setting: CheckSetting) => checkAgain(setting),
  readAs: (notation: NotationName | undefined) => checkAgain({ notation }),
  clear: () => start({ ...state, rows: [] }),
};
