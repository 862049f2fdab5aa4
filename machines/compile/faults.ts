import type { Span } from '../language/tree/syntax';
import type { Value } from './values/values';

/** Why a run stopped early. */
export interface Fault {
  span: Span;
  message: string;
  /** The message to show while secrets are hidden. */
  discreetMessage: string;
  /** Whether a stated limit was reached, rather than a mistake made. */
  isLimit: boolean;
  /** Real code did something that may be right, but that cannot be followed faithfully. */
  isRefusal?: boolean;
}

/** Values stay apart from the words around them, so that a secret one can be left out. */
export type MessagePart = string | { value: Value };

/** Thrown while a line is worked out, and turned into a `Fault` before the step ends. */
export class FaultSignal {
  span?: Span;
  isRefusal?: boolean;
  /** A Python error: the names that catch it, and what a handler is given. */
  error?: { kinds: string[]; value: Value };
  /** Unless it is caught, it only ends the program, as Python's `exit()` does. */
  isExit?: boolean;

  constructor(
    readonly parts: MessagePart[],
    readonly isLimit = false,
  ) {}
}

/** fault`Cannot divide ${{ value }} by zero.` */
export function fault(words: TemplateStringsArray, ...parts: MessagePart[]): FaultSignal {
  return new FaultSignal(words.flatMap((word, at) => [word, parts[at] ?? '']));
}

export const overLimit = (message: string): FaultSignal => new FaultSignal([message], true);
