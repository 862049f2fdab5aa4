/** Python's errors, each with its own name and a beginner's explanation. */
import { fault, FaultSignal, type MessagePart } from '../../compile/faults';
import { recordOf } from '../../compile/values/values';

/** Each with the wider kinds that catch it too. */
export const ERRORS = {
  ValueError: [],
  TypeError: [],
  AttributeError: [],
  NameError: [],
  UnboundLocalError: ['NameError'],
  IndexError: ['LookupError'],
  ZeroDivisionError: ['ArithmeticError'],
  Exception: [],
  SystemExit: [],
} satisfies Record<string, string[]>;

export type ErrorName = keyof typeof ERRORS;

/** A handler may name these, though nothing here raises them. */
export const CATCHABLE = [
  ...Object.keys(ERRORS),
  'LookupError',
  'ArithmeticError',
  'BaseException',
  'KeyboardInterrupt',
  'EOFError',
  'KeyError',
];

/** `said` is Python's own wording, which is what printing a caught error shows. */
export const raised =
  (name: ErrorName, said?: string) =>
  (words: TemplateStringsArray, ...parts: MessagePart[]): FaultSignal => {
    const signal = new FaultSignal([`${name}: `, ...fault(words, ...parts).parts]);
    const kinds = [
      name,
      ...ERRORS[name],
      'BaseException',
      ...(name === 'SystemExit' ? [] : ['Exception']),
    ];
    signal.error = { kinds, value: recordOf(name, ['message'], [said]) };
    signal.isExit = name === 'SystemExit';
    return signal;
  };

export const typeError = raised('TypeError');
