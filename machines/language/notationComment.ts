/** The comment `// notation: NAME`, which chooses a program's notation. */
import { isOneSlipFrom } from './clauses/spelling';
import {
  findNotationName,
  NOTATION_NAMES,
  notationNamed,
  type Notation,
  type NotationName,
} from './notations';
import type { Comment, Diagnostic, Span } from './tree/syntax';

export interface NotationComment {
  span: Span;
  trailing: boolean;
  written: string;
  /** Absent when what is written is no notation that we know. */
  name?: NotationName;
}

export const commentFor = (name: NotationName): string => `// notation: ${name}`;

/** A comment that `withDefaultNotation` added must not change how the rest is read or measured. */
export const ADDED_COMMENT = /\n?\/\/ (notation: \w+|playtrace language: \S+)$/;

/** A name may have a course after it, as in `OCR J277`. A longer remark is an ordinary comment. */
export function notationComments(comments: Comment[]): NotationComment[] {
  return comments.flatMap(({ span, trailing, text }) => {
    const written = /^(?:<!--\s*)?notation\s*[:=](.*?)(?:-->)?$/i.exec(text)?.[1]?.trim();
    if (written === undefined) return [];
    const words = written.match(/[\p{L}\p{N}]+/gu) ?? [];
    // In `OCR standard`, the second word names nothing.
    const named = words.filter(
      (word, at) => findNotationName(word) && (!at || !/^standard$/i.test(word)),
    );
    const name = named.length === 1 ? findNotationName(words[0] ?? '') : undefined;
    return name || words.length <= 4 ? [{ span, trailing, written, name }] : [];
  });
}

function unknownNotation({ span, written }: NotationComment): Diagnostic {
  const typed = written.toLowerCase();
  const meant = NOTATION_NAMES.find(
    (name) => new RegExp(`\\b${name}`, 'i').test(typed) || isOneSlipFrom(typed, name.toLowerCase()),
  );
  const problem = written ? `I don't know the notation "${written}"` : 'No notation is named here';
  return {
    severity: 'warning',
    code: 'unknown-notation',
    span,
    message: `${problem}, so this line changes nothing. The notations are ${NOTATION_NAMES.join(', ')}.`,
    ...(meant && { fix: { title: `Change to ${meant}`, span, text: commentFor(meant) } }),
  };
}

const secondNotation = ({ span, name }: NotationComment, first: NotationComment): Diagnostic => ({
  severity: 'warning',
  code: 'second-notation',
  span,
  message: `A program has one notation. Line ${first.span.line} chose ${first.name}, so I will not use ${name}.`,
  fix: { title: 'Remove this comment', span, text: '' },
});

/** The first comment that names a notation decides. */
export function chooseNotation(comments: Comment[]): {
  notation: Notation;
  warnings: Diagnostic[];
} {
  const found = notationComments(comments);
  const first = found.find(({ name }) => name);
  const warnings = found.flatMap((comment) => {
    if (!first || !comment.name) return [unknownNotation(comment)];
    return comment.name === first.name ? [] : [secondNotation(comment, first)];
  });
  return { notation: notationNamed(first?.name), warnings };
}
