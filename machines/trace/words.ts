export interface Subject {
  /** Empty for words that stand under no heading. */
  name: string;
  words: string[];
}
