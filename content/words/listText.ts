/** The editor's format: an entry on each line, under optional `# Subject` headings. */
import { lowerCase } from '@/machines/language/characters';
import type { Subject } from '@/machines/trace/words';
import { hasLetter, isTooLong, tidy } from './entries';
import { MAX_ENTRIES } from './limits';

export type ListLine =
  { kind: 'blank' } | { kind: 'heading'; name: string } | { kind: 'entry'; entry: string };

export type ListProblem = { line: number; text: string } & (
  | { code: 'duplicate'; firstLine: number }
  | { code: 'empty-subject' | 'no-letters' | 'too-long' | 'too-many' }
);

export interface ListedSubject extends Subject {
  /** Where the subject begins. */
  line: number;
}

export interface WordList {
  /** Only what can be played: flagged entries and empty subjects are left out. */
  subjects: ListedSubject[];
  problems: ListProblem[];
}

export const splitLines = (text: string): string[] => text.split(/\r\n|\r|\n/);

export function parseLine(line: string): ListLine {
  const text = tidy(line);
  if (text === '') return { kind: 'blank' };
  if (text.startsWith('#')) return { kind: 'heading', name: tidy(text.replace(/^#+/, '')) };
  return { kind: 'entry', entry: text.replace(/^\\(?=\\*#)/, '') };
}

export function parseList(text: string): WordList {
  const list = new ListBuilder();
  for (const [index, source] of splitLines(text).entries()) {
    const line = parseLine(source);
    if (line.kind === 'heading') list.startSubject(line.name, index + 1);
    if (line.kind === 'entry') list.add(line.entry, index + 1);
    if (list.overflowed) break;
  }
  return list.finish();
}

/** A backslash keeps an entry such as `#hashtag` from being read as a heading. */
const entryLine = (entry: string): string => (/^\\*#/.test(entry) ? `\\${entry}` : entry);

export function printList(subjects: Subject[]): string {
  return subjects
    .map(({ name, words }, index) => {
      const heading = name === '' && index === 0 ? [] : [`# ${name}`.trim()];
      return `${[...heading, ...words.map(entryLine)].join('\n')}\n`;
    })
    .join('\n');
}

export const countWords = (subjects: Subject[]): number =>
  subjects.reduce((sum, { words }) => sum + words.length, 0);

export const withoutLines = (subjects: Subject[]): Subject[] =>
  subjects.map(({ name, words }) => ({ name, words }));

interface Group {
  subject: ListedSubject;
  firstLines: Map<string, number>;
  hasEntries: boolean;
}

/** Decides which tidied entries are accepted, for typed lists and opened files alike. */
export class ListBuilder {
  private readonly groups = new Map<string, Group>();
  private readonly problems: ListProblem[] = [];
  private current: Group | undefined;
  private entries = 0;

  get overflowed(): boolean {
    return this.entries > MAX_ENTRIES || this.groups.size > MAX_ENTRIES;
  }

  /** A subject that is named twice is one subject. */
  startSubject(name: string, line: number): Group {
    const key = lowerCase(name);
    this.current = this.groups.get(key) ?? {
      subject: { name, words: [], line },
      firstLines: new Map(),
      hasEntries: false,
    };
    this.groups.set(key, this.current);
    if (this.overflowed) this.problems.push({ code: 'too-many', line, text: name });
    return this.current;
  }

  add(text: string, line: number): void {
    const group = this.current ?? this.startSubject('', line);
    const key = lowerCase(text);
    const firstLine = group.firstLines.get(key);
    group.hasEntries = true;
    this.entries += 1;
    if (this.overflowed) this.problems.push({ code: 'too-many', line, text });
    else if (!hasLetter(text)) this.problems.push({ code: 'no-letters', line, text });
    else if (isTooLong(text)) this.problems.push({ code: 'too-long', line, text });
    else if (firstLine) this.problems.push({ code: 'duplicate', line, text, firstLine });
    else {
      group.firstLines.set(key, line);
      group.subject.words.push(text);
    }
  }

  finish(): WordList {
    const subjects: ListedSubject[] = [];
    const problems = [...this.problems];
    for (const { subject, hasEntries } of this.groups.values()) {
      if (subject.words.length > 0) subjects.push(subject);
      else if (!hasEntries && subject.name !== '') {
        problems.push({ code: 'empty-subject', line: subject.line, text: subject.name });
      }
    }
    return { subjects, problems: problems.sort((a, b) => a.line - b.line) };
  }
}
