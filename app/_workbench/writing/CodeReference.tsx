import type { RealLanguage } from '@/machines/language/realLanguages';
import { Prose } from '../listing/Prose';
import styles from './Reference.module.css';

const READ: Record<RealLanguage, string[]> = {
  'C++': [
    '`int`, `long`, `size_t`, `double`, `char`, `bool`, `string`, `const` and `auto`',
    'Arrays, `vector`, `struct` and `enum`',
    'Functions, prototypes and references',
    '`if`, `switch`, `?:`, `while`, `do` and both kinds of `for`',
    '`cin`, `getline`, `cout` and `setw`',
    '`size`, `find`, `substr`, `replace`, `push_back` and the other everyday members',
    '`toupper`, `isalpha` and the rest of `<cctype>`',
    '`srand(time(0))` and `rand() % n`',
  ],
  Python: [
    'Numbers, text, lists and tuples, with `in`, indexes and slices',
    '`def`, `return`, `global` and the main guard',
    '`if`, `while`, and `for` with `range` or `enumerate`',
    '`input`, and `print` with `sep` and `end`',
    'f-strings and `format`',
    '`lower`, `find`, `split`, `join`, `append` and the other everyday methods',
    '`try` and `except ValueError`',
    'Simple comprehensions, and the `random` module',
  ],
};

/** What the reader of a real language knows. docs/real-code.md has the whole of it. */
export default function CodeReference({ language }: { language: RealLanguage }) {
  return (
    <div className={styles.reference}>
      <h2>The {language} that Playtrace reads</h2>
      <ul>
        {READ[language].map((line) => (
          <li key={line}>
            <Prose text={line} />
          </li>
        ))}
      </ul>
      <p>
        Anything else, such as {language === 'C++' ? 'classes, pointers' : 'classes, dictionaries'}{' '}
        or files, gets a message on its line. That code may well be right.
      </p>
      <p>
        <Prose
          text={`End a line with \`${language === 'C++' ? '//' : '#'} secret\` to hide its value while a friend plays.`}
        />
      </p>
    </div>
  );
}
