import { readAssignments } from '@/content/assignments/builtIn';
import type { Metadata } from 'next';
import { readGames } from '@/content/games/games';
import { readBuiltInWords } from '@/content/words/builtIn';
import { keysFor } from '@/content/words/keys';
import { Reference } from '@/app/_workbench/writing/Reference';
import { WritePage } from './WritePage';

export const metadata: Metadata = {
  title: 'Write',
  description: 'Write your own pseudocode, C++ or Python, play it, and see what is wrong with it.',
};

export default function Write() {
  const games = readGames().map(({ id, title, program }) => ({ id, title, program }));
  const subjects = readBuiltInWords();
  const builtInWords = { subjects, keys: keysFor(subjects) };
  return (
    <WritePage
      games={games}
      assignments={readAssignments()}
      builtInWords={builtInWords}
      reference={<Reference />}
    />
  );
}
