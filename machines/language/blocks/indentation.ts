import { openingWord, type Clause } from '../clauses/clause';
import type { Opener } from './pairing';
import { misleadingIndentation, unevenIndentation } from '../problems';
import type { Diagnostic } from '../tree/syntax';

/** A block as it was laid out: the lines directly inside it, and the line that came next. */
export interface BlockLines {
  opener: Opener;
  inside: Clause[];
  after?: Clause;
}

/** A tab's width is unknown, so tabs are never compared with spaces. */
const comparable = (a: Clause, b: Clause) =>
  a.margin.startsWith(b.margin) || b.margin.startsWith(a.margin);

const isDeeper = (line: Clause, opener: Clause) => !line.inline && line.indent > opener.indent;

/** Whether a reader would take the block to have ended before this line, which is inside it. */
function looksOutside(line: Clause, opener: Opener, lines: Clause[]): boolean {
  if (line.indent !== opener.indent) return line.indent < opener.indent;
  const { block } = opener;
  const branches = block.kind === 'if' ? [...block.branches, block.otherwise] : [];
  const start = branches.findLast((it) => it && it.span.line < line.span.line)?.span.line ?? 0;
  const above = lines.slice(0, lines.indexOf(line)).filter(({ span }) => span.line > start);
  return above.some((it) => isDeeper(it, opener));
}

/**
 * At most one finding for each block whose indentation disagrees with its keywords. It misleads if
 * it suggests another structure. A flat block, or an indent after the closing keyword, is only uneven.
 */
export function checkIndentation(blockLines: BlockLines[]): Map<Opener, Diagnostic> {
  const findings = new Map<Opener, Diagnostic>();
  const blocks = blockLines.filter(
    ({ opener }) => !('name' in opener.block) && opener.block.kind !== 'case',
  );
  // If no block is indented at all, the indentation cannot mislead.
  if (!blocks.some(({ opener, inside }) => inside.some((line) => isDeeper(line, opener))))
    return findings;
  const blamed = new Set<Clause>();
  for (const { opener, inside, after } of blocks) {
    const lines = inside.filter((line) => !line.inline && comparable(line, opener));
    const outside = lines.find((line) => looksOutside(line, opener, lines));
    const flat = lines.find((line) => !isDeeper(line, opener));
    const [first] = lines;
    const looksInside =
      after &&
      first &&
      isDeeper(after, opener) &&
      comparable(after, opener) &&
      comparable(after, first) &&
      after.indent >= first.indent;
    const line = outside ?? flat ?? (looksInside && after);
    if (!line || blamed.has(line)) continue;
    blamed.add(line);
    const block = [openingWord(opener.block), opener.span.line] as const;
    findings.set(
      opener,
      outside
        ? misleadingIndentation(line.span, ...block)
        : unevenIndentation(line.span, line === flat, ...block),
    );
  }
  return findings;
}
