/** The words and marks that people put around a list: headers, section lines and bullets. */
import { fold } from '@/machines/language/characters';
import { filledCells, wordCount, type Row } from '../../formats/tables/table';
import { tidy } from '../entries';

const SUBJECT =
  'categor(?:y|ies|ie|ia)|subjects?|topics?|themes?|groups?|sections?|kategorie|thema|tema';

const LANGUAGE =
  'english|french|german|spanish|italian|welsh|irish|latin|greek|russian|polish|dutch|portuguese|chinese|japanese|arabic|francais|deutsch|espanol|italiano|cymraeg|en|fr|de|es';
/** "Spanish word" and "Meaning in English" hold what "Word" and "Meaning" do. */
const IN_A_LANGUAGE = new RegExp(`^(${LANGUAGE}) | (in )?(${LANGUAGE})$`);

const ROLES = {
  words:
    /^((key|spelling|target|secret|hangman|vocab|vocabulary) ?)?(words?|terms?|phrases?|vocab|vocabulary|spellings?|answers?|entry|entries|mots?|wort|worter|begriff|palabras?|parola|woord)( ?list| or phrase| phrase| s)?$/,
  subjects: new RegExp(`^(word )?(${SUBJECT})( name)?$`),
  extra:
    /^(definitions?|meanings?|translations?|hints?|clues?|questions?|examples?|sentence|notes?|comments?|remarks?|description|difficulty|level|length|frequency|part of speech|pos|gender|article|id|no|number|rank)$/,
  language: new RegExp(`^(${LANGUAGE}|front|back)$`),
};

export type Role = keyof typeof ROLES;

/** What a header says that its column holds. */
export function roleOf(header: string): Role | undefined {
  if (header.length > 30) return undefined;
  const name = fold(header)
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim()
    .replace(IN_A_LANGUAGE, '');
  return (Object.keys(ROLES) as Role[]).find((role) => ROLES[role].test(name));
}

/** Such as `DIFF: EASY` or `Level = 2`. */
export const isSettingLine = (text: string): boolean =>
  /^(diff|difficulty|level|hint|clue|description) ?[:=] ?\S/i.test(text);

/** Such as `CAT: Space`. Whatever follows the keyword is the name, commas included. */
export const KEYWORD_SECTION = new RegExp(`^(?:cat|${SUBJECT}) ?[:=] ?(.+)$`, 'i');

const SECTION_LINES = [
  /^#+ ?(.*)$/,
  KEYWORD_SECTION,
  /^\[([^[\]]+)\]$/,
  /^[=*-]{2,} ?([^=*-].*?) ?[=*-]{2,}$/,
  /^([^:]+):$/,
];

/** The subject that a line such as `CAT: Space` or `# Space` begins. */
export function sectionName(text: string): string | undefined {
  if (text.length > 200) return undefined;
  const name = SECTION_LINES.find((form) => form.test(text))?.exec(text)?.[1];
  return name === undefined ? undefined : tidy(name);
}

export function sectionOf(row: Row): string | undefined {
  const cells = filledCells(row);
  return cells.length === 1 ? sectionName(cells[0] ?? '') : undefined;
}

/** `CAT: TOWN,RIVER` names the two columns under it. */
export const columnNames = (section = ''): string[] =>
  /,\S/.test(section) ? section.split(',').map(tidy) : [];

export const isTitleLike = (text: string): boolean =>
  wordCount(text) > 1 &&
  /\b(list|words|spellings?|vocab\w*|(week|year|term|unit|grade) \d+|exported|generated|report)\b/i.test(
    text,
  );

export const isCapitalised = (text: string): boolean => /^\p{Lu}/u.test(text);

/** Names that are far more often a subject than a word to guess. */
export const isCommonSubject = (text: string): boolean =>
  /^(animals|pets|birds|insects|plants|trees|flowers|fruits?|vegetables|foods?|drinks|colou?rs|countries|cities|capitals|rivers|places|planets|sports?|films|movies|jobs|clothes|shapes|nouns|verbs|adjectives|adverbs|science|history|geography|computing|maths|easy|medium|hard)$/i.test(
    text,
  );

/** A note on a word's grammar, or a yes or no. A column of these repeats, as subjects do. */
export const isTag = (text: string): boolean =>
  /^\(?(n?[mf]|m\/f|[nvy]|nt|pl|adj|adv|masc(uline)?|fem(inine)?|neut(er)?|der|die|das|l[ae]s?|l'|el|los|un[ae]?|yes|no|true|false)\.?\)?$/i.test(
    text,
  );

export const couldNameSubject = (text: string): boolean =>
  isCommonSubject(text) || /^\p{Lu}.+[^aiosu]s$/u.test(text);

export const BULLET = /^(?:[•◦▪▫‣⁃●○■□·➢►✓☐\uf0a7\uf0b7] ?|[-*+] (?:\[[ x]\] )?)(?=.)/;
export const NUMBERING = /^(?:\(?\d+[.):](?!\d) ?|\d+ - |\(?[a-z]\) |[a-z]\. )(?=.)/;
/** A line drawn across the page. */
export const RULE = /^:?[-=_*]{3,}:?$/;
