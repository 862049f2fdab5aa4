'use client';

import { createContext, useContext } from 'react';
import { colourLine, type Piece } from '@/machines/language/editing/colour';
import { COLOUR_CODE } from '@/machines/language/editing/colourCode';
import type { RealLanguage } from '@/machines/language/realLanguages';
// Any page that shows a program may have to read one in a real language.
import '@/machines/readers/load';
import styles from './Code.module.css';

/** The real language of the program on show, if it is in one. */
export const ShownLanguage = createContext<RealLanguage | undefined>(undefined);

const HAS_MEANING = /keyword|operator|function/;

interface Props {
  text: string;
  /** Its words get no help. */
  isPart?: boolean;
  /** For a lone word, which has no line around it to show what it is. */
  kind?: Piece['kind'];
}

/** One line of a program, in colour. A word with a meaning tells `WordHelp` its line and column. */
export function Code({ text, isPart, kind: lone }: Props) {
  const language = useContext(ShownLanguage);
  const pieces = language
    ? COLOUR_CODE[language](text)
    : lone
      ? [{ text, kind: lone }]
      : colourLine(text);
  const parts = [];
  let column = 1;
  for (const { text: piece, kind } of pieces) {
    const help = HAS_MEANING.test(kind) &&
      !isPart &&
      !language && { 'data-code': text, 'data-word': column };
    parts.push(
      kind === 'plain' ? (
        piece
      ) : (
        <span key={column} {...help} className={styles[kind]}>
          {piece}
        </span>
      ),
    );
    column += piece.length;
  }
  return parts;
}
