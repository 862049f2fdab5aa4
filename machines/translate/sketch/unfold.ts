/** Makes room for an edit where lines are shared, as in `IF x THEN y`, or a block has no closing line. */
import { INDENT } from '../../language/editing/typing';
import { examOf } from '../../language/print/exams';
import { printForm, type Form } from '../../language/print/lineForms';
import type { Span } from '../../language/tree/syntax';
import { allParts, type Part, type Sketch } from './sketch';

const CLOSERS: Partial<Record<string, Form>> = {
  if: 'endIf',
  case: 'endCase',
  while: 'endWhile',
  for: 'next',
  procedure: 'endProcedure',
  function: 'endFunction',
};

export const marginOf = (text = ''): string => /^\s*/.exec(text)?.[0] ?? '';

interface Clause extends Span {
  depth: number;
  part: Part;
}

function clausesOf(part: Part, depth: number): Clause[] {
  const { role, of, words, closer, parts } = part;
  const own = new Map(
    [role === 'if' ? undefined : of?.span, words, closer].map((it) => [
      `${it?.line} ${it?.column}`,
      it,
    ]),
  );
  return [
    ...[...own.values()].flatMap((span) => (span ? { ...span, depth, part } : [])),
    ...parts.flatMap((inner) => clausesOf(inner, depth + Number(role !== 'if'))),
  ];
}

/** Whether the first or last line of some parts also holds something else. */
export function sharesALine({ root }: Sketch, parts: Part[]): boolean {
  const own = new Set(parts.flatMap(allParts));
  const ends = [parts[0]?.first, parts.at(-1)?.last];
  return clausesOf(root, 0).some(({ line, part }) => ends.includes(line) && !own.has(part));
}

/** Gives each clause on `crowded` lines its own line, and closes `blocks` and any that open there. */
export function unfolded(sketch: Sketch, crowded: number[], blocks: Part[] = []): string {
  const { lines, root, program } = sketch;
  const clauses = clausesOf(root, 0).sort((a, b) => a.line - b.line || a.column - b.column);
  const result = lines.map((text) => [text]);
  const margins = new Map<Part, string>();
  const split = new Set<number>();
  for (const line of crowded) {
    const [text = '', here] = [lines[line - 1], clauses.filter((it) => it.line === line)];
    const [head] = here;
    if (!head || here.length < 2) continue;
    split.add(line);
    result[line - 1] = here.map(({ column, endColumn, depth, part }, at) => {
      const deeper = depth - head.depth;
      const margin =
        deeper < 0
          ? marginOf(text).slice(0, deeper * INDENT.length)
          : marginOf(text) + INDENT.repeat(deeper);
      if (!margins.has(part)) margins.set(part, margin);
      const own = text.slice(
        at ? column - 1 : 0,
        at === here.length - 1 ? undefined : endColumn - 1,
      );
      // A brace is no clause, but it must stay with the line that it opens.
      const brace = at < here.length - 1 && /^\s*\{/.exec(text.slice(endColumn - 1))?.[0];
      return (at ? margin + own : own) + (brace || '');
    });
  }
  // From the inside out, since several may close after the same line.
  for (const part of allParts(root).toReversed()) {
    const form = CLOSERS[part.role === 'routine' ? (part.of?.kind ?? '') : part.role];
    if (!form || part.closer || !(blocks.includes(part) || split.has(part.first))) continue;
    const margin =
      margins.get(part.words ? part : (part.parts[0] ?? part)) ?? marginOf(lines[part.first - 1]);
    const closer = printForm(form, examOf(program.tree));
    const isSmall = /[a-z]/.test(lines[part.first - 1]?.[(part.of?.span.column ?? 1) - 1] ?? '');
    result[part.last - 1]?.push(margin + (isSmall ? closer.toLowerCase() : closer));
  }
  return result.flat().join('\n');
}
