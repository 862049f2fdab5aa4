export const MAX_ENTRIES = 100_000;
export const MAX_BYTES = 10_000_000;
/** The longest entry that the Hangman board has room for, in whole characters. */
export const MAX_ENTRY_LENGTH = 60;

export const TOO_MANY_ENTRIES =
  'A word list can hold up to 100,000 entries, and this has more. Split it into smaller lists.';
export const TOO_MANY_BYTES =
  'A word list can be up to 10 MB, and this is larger. Split it into smaller lists.';
