export interface Subject {
  /** Empty for words that stand under no heading. */
  name: string;
  words: string[];
}

/** What a game calls the subject. */
export const subjectLabel = ({ name }: Subject): string => name || 'Mixed';
