import type { Program } from '../compile/compile';
import type { Piece } from '../language/editing/colour';
import { COLOUR_CODE } from '../language/editing/colourCode';
import type { Subject } from '../trace/words';
import { toCpp } from './cpp/cpp';
import { colourCSharp, toCSharp } from './csharp/csharp';
import { translate as toPython } from './python/python';
import type { Translation } from './translation';

export interface CodeLanguage {
  name: string;
  /** What the code needs in order to run. */
  version: string;
  extension: string;
  mediaType: string;
  /** What begins a comment. */
  comment: string;
  /** `words` is the list for RANDOM_WORD to draw from. */
  translate(program: Program, words: readonly Subject[]): Translation;
  colour(line: string): Piece[];
}

/** By the name that `export --to` takes. It loads every writer, so a page imports it lazily. */
export const CODE_LANGUAGES = {
  python: {
    name: 'Python',
    version: 'Python 3.9 or later',
    extension: 'py',
    mediaType: 'text/x-python',
    comment: '#',
    translate: toPython,
    colour: COLOUR_CODE.Python,
  },
  cpp: {
    name: 'C++',
    version: 'C++17 or later',
    extension: 'cpp',
    mediaType: 'text/x-c++src',
    comment: '//',
    translate: toCpp,
    colour: COLOUR_CODE['C++'],
  },
  csharp: {
    name: 'C#',
    version: 'C# 7, on .NET or Mono',
    extension: 'cs',
    mediaType: 'text/x-csharp',
    comment: '//',
    translate: toCSharp,
    colour: colourCSharp,
  },
} satisfies Record<string, CodeLanguage>;

/** By a key that came from a link or from storage, and so may be anything. */
export const languageNamed = (key: string | undefined): CodeLanguage | undefined =>
  Object.entries(CODE_LANGUAGES).find(([name]) => name === key)?.[1];
