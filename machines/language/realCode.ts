/** Tells real code from pseudocode. Much of Python parses as pseudocode, but does not mean the same. */
import { splitLines } from './lines/splitLines';
import {
  findRealLanguage,
  realLanguageOf,
  withRealLanguage,
  type RealLanguage,
} from './realLanguages';
import type { Diagnostic } from './tree/syntax';

/** Each language's file endings, and marks of it that pseudocode does not bear. */
const LANGUAGES = {
  'C++': {
    ending: /\.(cpp|cc|cxx|h|hpp)$/i,
    mark: /^# ?include ?[<"]|^using namespace \w+;|\bstd::\w|^c(out ?<<|in ?>>).*;$/,
  },
  'C#': {
    ending: /\.cs$/i,
    mark: /^using System[\w.]*;|\bstatic (void|int) Main ?\(|\bConsole\.(Write|Read)\w*\(.*;$/,
  },
  Java: {
    ending: /\.java$/i,
    mark: /^import javax?\.|\bstatic void main ?\( ?String|\bSystem\.out\.print\w*\(.*;$/,
  },
  JavaScript: {
    ending: /\.m?js$/i,
    mark: /\b(console\.log|document\.\w+|Math\.random)\(|^(const|let|var) .*\b(prompt|require)\(/,
  },
  Python: {
    ending: /\.pyw?$/i,
    mark: /^import [a-z][\w.]*(,.*| as \w+)?$|^from [\w.]+ import |^def \w+ ?\(.*\)( ?->.+)? ?:$|^except\b.*:$|= ?\[.+ for \w+ in .+\]$/,
  },
};

export type Language = keyof typeof LANGUAGES;

const NAMES = Object.keys(LANGUAGES) as Language[];

const TEXT_OR_COMMENT =
  /"""[^]*?"""|'''[^]*?'''|"[^"\n]*"|'[^'\n]*'|`[^`\n]+`|\/\*[^]*?(\*\/|$)|(\/\/|#(?! ?include ?[<"])).*/g;

/** A line that none of these languages allows. Pseudocode may borrow from them, as in `import random`. */
const ONLY_PSEUDOCODE =
  /←|^end[ _-]?(if|while|for|case|switch|function|procedure|subroutine)$|^(else ?)?if\b.* then$|^(input|output|display|set|declare|call|next|until) [\w"][^;{}]*$/i;

const PYTHON_WORD =
  'and|as|assert|async|await|case|class|def|del|elif|else|except|for|from|global|if|import|in|is|lambda|match|nonlocal|not|or|print|raise|return|while|with|yield';
/** Such as `ask the player` or `IF guess`. */
const TWO_WORDS = new RegExp(`^(?!(${PYTHON_WORD}) )[A-Za-z]\\w* (?!(${PYTHON_WORD})\\b)[\\w"]`);

/** Exam pseudocode looks very like Python, but its blocks open without a colon. */
function mayBePython(lines: string[]): boolean {
  const headers = lines.filter((line) => /^(if|elif|while|for) /.test(line));
  const hasColons = headers.length === 0 || headers.some((line) => line.includes(':'));
  return hasColons && !lines.some((line) => TWO_WORDS.test(line));
}

function linesOfCode(source: string): string[] {
  const code = source.replace(TEXT_OR_COMMENT, (found) => (/^["'`]/.test(found) ? '""' : ''));
  return splitLines(code).map((line) => line.trim().slice(0, 300));
}

/** Python has these, but so does some pseudocode. */
const LIKE_PYTHON = /^(if|elif|while|for|else)\b.*:$|^print\(.*\)$|\.append\(/;

function languageByMarks(source: string, isLoose = false): Language | undefined {
  const lines = linesOfCode(source);
  const language =
    NAMES.find((name) => lines.some((line) => LANGUAGES[name].mark.test(line))) ??
    (isLoose && lines.some((line) => LIKE_PYTHON.test(line)) ? 'Python' : undefined);
  if (!language || lines.some((line) => ONLY_PSEUDOCODE.test(line))) return undefined;
  return language !== 'Python' || mayBePython(lines) ? language : undefined;
}

export const languageOfFile = (path: string): Language | undefined =>
  NAMES.find((name) => LANGUAGES[name].ending.test(path));

const commentFor = (language: Language) => `// This file is ${language}, not pseudocode.`;

/** Adds what a file's ending said, after the last line, so that it travels into drafts and links. */
export function withLanguage(source: string, language: Language | undefined): string {
  if (!language || !source.trim()) return source;
  const read = findRealLanguage(language);
  return read
    ? withRealLanguage(source.replace(`\n${commentFor(read)}`, ''), read)
    : `${source}\n${commentFor(language)}`;
}

/** Nothing, unless the text is certainly real code. */
export const languageOf = (source: string): Language | undefined =>
  realLanguageOf(source) ??
  NAMES.find((name) => source.includes(commentFor(name))) ??
  languageByMarks(source);

/** For a file whose ending says nothing. */
export const likelyRealLanguage = (source: string): RealLanguage | undefined =>
  realLanguageOf(source) ? undefined : findRealLanguage(languageOf(source));

/** The language to offer in an editor, where a mere likeness is enough. */
export const suggestedLanguage = (text: string): RealLanguage | undefined =>
  findRealLanguage(
    languageOf(text) ?? (/notation: OCR/.test(text) ? undefined : languageByMarks(text, true)),
  );

/** The same, for a text that is still being read as pseudocode. */
export const unmarkedLanguage = (source: string): RealLanguage | undefined =>
  realLanguageOf(source) ? undefined : suggestedLanguage(source);

/** The one message for real code that is not being read as what it is. */
export function realCodeError(source: string): Diagnostic | undefined {
  const language = languageOf(source);
  if (!language || realLanguageOf(source)) return undefined;
  return {
    severity: 'error',
    code: 'real-code',
    span: { line: 1, column: 1, endColumn: source.search(/[\r\n]|$/) + 1 },
    message: findRealLanguage(language)
      ? `This is ${language}, but it is being read as pseudocode. Choose ${language} as its language.`
      : `This is ${language}. Playtrace reads pseudocode, C++ and Python, so a person needs to read this one.`,
  };
}
