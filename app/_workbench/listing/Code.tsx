import { colourLine } from '@/machines/language/editing/colour';
import styles from './Code.module.css';

const HAS_MEANING = /keyword|operator|function/;

/** One line of pseudocode, in colour. A word that can be explained says which column it is in. */
export function Code({ text, isPart }: { text: string; isPart?: boolean }) {
  const parts = [];
  let column = 1;
  for (const { text: piece, kind } of colourLine(text)) {
    const explained = HAS_MEANING.test(kind) && !isPart ? column : undefined;
    parts.push(
      kind === 'plain' ? (
        piece
      ) : (
        <span key={column} data-column={explained} className={styles[kind]}>
          {piece}
        </span>
      ),
    );
    column += piece.length;
  }
  return parts;
}
