import { familyOf, type Clause, type ClauseOf, type Family } from './clause';

export type Opener = ClauseOf<'open'>;
/** Each block's closing line, for the blocks that have one. */
export type Pairs = Map<Opener, Clause>;

const LOOPS = ['while', 'repeat', 'for'];

function closes(clause: Clause, family: Family): boolean {
  if (clause.role === 'until') return family === 'repeat';
  if (clause.role !== 'close') return false;
  return clause.family === family || (clause.family === 'loop' && LOOPS.includes(family));
}

/** Finds which closing keyword belongs to which block. */
export function pairBlocks(clauses: Clause[]): Pairs {
  const pairs: Pairs = new Map();
  const open: Opener[] = [];
  for (const clause of clauses) {
    if (clause.role === 'open') open.push(clause);
    else {
      const at = open.findLastIndex(({ block }) => closes(clause, familyOf(block)));
      const opener = open[at];
      if (!opener) continue;
      pairs.set(opener, clause);
      open.length = at;
    }
  }
  return pairs;
}
