import * as v from 'valibot';
import { assignmentSchema, type Assignment } from '../../machines/checks/assignments/assignment';
import {
  findRealLanguage,
  REAL_FORMS,
  type RealLanguage,
} from '../../machines/language/realLanguages';
import { packLink } from '../formats/link';
import type { VersionedFormat } from '../formats/versioned';
import { upgraded } from './version1';

/** An assignment of any version, alone or inside a draft or lesson. */
export const storedAssignment = v.pipe(v.unknown(), v.transform(upgraded), assignmentSchema);

/** A teacher's own assignment, in a link, a file or the browser. */
export const assignmentFormat: VersionedFormat<Assignment> = {
  noun: 'assignment',
  version: 2,
  read: (data) => v.parse(storedAssignment, data),
};

/** The form of version 1 wrote `lines` whatever the teacher chose, and only a link could say no. */
export const assignmentFile: VersionedFormat<Assignment> = {
  ...assignmentFormat,
  read(data, version) {
    const read = v.parse(storedAssignment, data);
    const stages = read.stages.map((stage) => ({ ...stage, lines: undefined }));
    return version === 1 && read.id.startsWith('own-') ? { ...read, stages } : read;
  },
};

export interface AssignmentOptions {
  /** There is no Code view, in any language. */
  hidesPython?: boolean;
  /** The key of the one language that the Code view shows. */
  codeLanguage?: string;
  /** The page offers no way to the rest of the site, where the finished games are. */
  isAlone?: boolean;
  hidesLines?: boolean;
  /** The real language that a student starts in. */
  language?: RealLanguage;
}

/** A built-in one is named by its id, and any other travels whole. Throws if it is too large. */
export function assignmentAddress(
  assignment: Assignment | string,
  options: AssignmentOptions = {},
): string {
  const { hidesPython, codeLanguage, isAlone, hidesLines, language } = options;
  const value =
    typeof assignment === 'string' ? assignment : packLink(assignmentFormat, assignment);
  const code = hidesPython ? 'off' : codeLanguage;
  const flags = [
    language && `&language=${REAL_FORMS[language].id}`,
    code && `&code=${code}`,
    hidesLines && '&lines=off',
    isAlone && '&alone',
  ];
  return `/write/#assignment=${value}${flags.filter(Boolean).join('')}`;
}

export const optionsIn = (fragment: string): AssignmentOptions => ({
  hidesPython: /&(amp;)?(python|code)=off/.test(fragment),
  codeLanguage: /&(?:amp;)?code=(?!off)([a-z]+)/.exec(fragment)?.[1],
  hidesLines: /&(amp;)?lines=off/.test(fragment),
  language: findRealLanguage(/&(?:amp;)?language=([a-z]+)/.exec(fragment)?.[1]),
  isAlone: /&(amp;)?alone/.test(fragment),
});
