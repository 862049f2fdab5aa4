import { charactersOf, fold, isLetter, lowerCase } from '@/machines/language/characters';
import type { Subject } from '@/machines/trace/words';

const LATIN = 'abcdefghijklmnopqrstuvwxyz';

const range = (first: number, last: number): string =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

/** Offered whole or not at all, so that a key says little about the word. In keyboard order. */
const SETS = [
  LATIN,
  'äöüß',
  'åäö',
  'æøå',
  'àèéìòù',
  'áéíñóúü',
  'âêîôûŵŷ',
  'ăâîșț',
  'çğıöşü',
  'āēīōū',
  'ąćęłńóśźż',
  'áéíóöőúüű',
  'áàâãçéêíóôõú',
  'àâçéèêëîïôœùûü',
  'áčďéěíňóřšťúůýž',
  'αβγδεζηθικλμνξοπρσςτυφχψω',
  'άέήίόύώϊϋ',
  'абвгдеёжзийклмнопрстуфхцчшщъыьэюя',
  'ґєії',
  'ђјљњћџ',
  range(0x5d0, 0x5ea), // Hebrew
  range(0x621, 0x63a) + range(0x641, 0x64a), // Arabic
  range(0x3041, 0x3093), // Hiragana
  range(0x30a1, 0x30f3), // Katakana
  '0123456789',
  "-'",
  ',!?',
  '&/+',
  '():;"',
  '¿¡',
].map((set) => [...set]);

/** The lower-case keys with which every entry of a list can be won, in either Hangman. */
export function keysFor(subjects: Subject[]): string[] {
  const missing = neededCharacters(subjects);
  const chosen = new Set<string[]>();
  for (let set = bestSet(missing); set; set = bestSet(missing)) {
    chosen.add(set);
    for (const key of set) missing.delete(key);
  }
  const inSets = SETS.filter((set) => chosen.has(set)).flat();
  const keys = [...new Set([...inSets, ...withDecoys([...missing])])];
  if (keys.length === 0) return [...LATIN];
  return [...keys.filter(isLetter), ...keys.filter((key) => !isLetter(key))];
}

/** With this many letters from no set, the list's own words hide each other. */
const ENOUGH_TO_HIDE = 16;
const BLOCK = 4;

/** A few letters from no set would spell the word, so each comes with its neighbours in Unicode. */
function withDecoys(keys: string[]): string[] {
  if (keys.length >= ENOUGH_TO_HIDE) return keys.sort();
  const decoys = keys.filter(isLetter).flatMap((key) => {
    const [letter = '', ...marks] = key;
    const code = letter.codePointAt(0) ?? 0;
    const first = code - (code % BLOCK);
    return [...range(first, first + BLOCK - 1)].map((other) => lowerCase(other + marks.join('')));
  });
  return [...keys, ...decoys.filter(isLetter)].sort();
}

function neededCharacters(subjects: Subject[]): Set<string> {
  const needed = new Set<string>();
  for (const { words } of subjects) {
    for (const word of words) for (const key of charactersOf(lowerCase(word))) needed.add(key);
  }
  for (const key of [...needed]) needed.add(fold(key));
  // Both are on show from the start: a hidden character is drawn as a period.
  needed.delete(' ');
  needed.delete('.');
  return needed;
}

/** The set that holds most of the missing keys; the first one wins a tie. */
function bestSet(missing: Set<string>): string[] | undefined {
  const counts = SETS.map((set) => set.filter((key) => missing.has(key)).length);
  const most = Math.max(...counts);
  return most > 0 ? SETS[counts.indexOf(most)] : undefined;
}
