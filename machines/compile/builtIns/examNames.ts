import type { BuiltIn } from './builtIn';

/** Other names for the built-in functions. */
export const ALIASES: Record<string, string> = {
  LEN: 'LENGTH',
  LCASE: 'LOWER',
  UCASE: 'UPPER',
  RANDINT: 'RANDOM',
  RANDOM_INT: 'RANDOM',
};

/** Functions that an exam notation defines in its own way. */
export const EXAM_FUNCTIONS: Record<string, BuiltIn> = {};
