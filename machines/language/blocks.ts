import { closingWord, openingWord, type Clause } from './clause';
import { Stuck } from './cursor';
import { LIMITS } from './limits';
import type { Opener, Pairs } from './pairing';
import * as problems from './problems';
import type { Diagnostic, Statement, SyntaxTree } from './syntax';

const DIVIDERS = ['elseIf', 'else', 'label'];

/** Puts clauses together into the tree. A block ends at its closing line, or else by indentation. */
export function buildBlocks(
  clauses: Clause[],
  pairs: Pairs,
  tree: SyntaxTree,
  diagnostics: Diagnostic[],
): void {
  const closers = new Set(pairs.values());
  const open: Opener[] = [];
  let position = 0;

  function divides(clause: Clause, opener: Opener): boolean {
    const own = clause.role === 'label' ? 'case' : clause.role === 'elseIf' ? 'if' : undefined;
    const { kind } = opener.block;
    if (
      !DIVIDERS.includes(clause.role) ||
      (own ? kind !== own : kind !== 'if' && kind !== 'case')
    ) {
      return false;
    }
    return pairs.has(opener) || clause.indent >= opener.indent;
  }

  function readBody(opener?: Opener): Statement[] {
    const body: Statement[] = [];
    for (let clause; (clause = clauses[position]);) {
      if (opener) {
        if (closers.has(clause) || divides(clause, opener)) break;
        if (!pairs.has(opener) && clause.indent <= opener.indent) break;
      }
      position++;
      if (clause.role === 'statement') body.push(clause.statement);
      else if (clause.role === 'open') readBlock(clause, body);
      else if (clause.role === 'enumeration') tree.types.push(clause.type);
      else if (clause.role === 'start') tree.start ??= clause.span;
      else if (clause.role === 'end') tree.end = clause.span;
      else if (clause.role !== 'filler') {
        diagnostics.push(problems.stray(clause.span, clause.word.toUpperCase(), 'block'));
      }
    }
    return body;
  }

  function readBlock(opener: Opener, into: Statement[]): void {
    if (open.push(opener) > LIMITS.nesting) throw new Stuck(problems.tooDeep(opener.span));
    const { block, span } = opener;
    const first = position;
    const body = readBody(opener);
    if (block.kind === 'if' || block.kind === 'case') {
      if (block.kind === 'if' && block.branches[0]) block.branches[0].body = body;
      else if (body[0]) diagnostics.push(problems.missingLabel(body[0].span));
      for (let clause; (clause = clauses[position]) && divides(clause, opener);) {
        position++;
        const part = { span: clause.span, body: readBody(opener) };
        if (block.otherwise)
          diagnostics.push(problems.afterElse(part.span, block.otherwise.span.line));
        if (clause.role === 'elseIf' && block.kind === 'if') {
          block.branches.push({ ...part, condition: clause.condition });
        } else if (clause.role === 'label' && block.kind === 'case') {
          block.branches.push({ ...part, matches: clause.matches });
        } else block.otherwise ??= part;
      }
    }
    open.pop();
    const closer = pairs.get(opener);
    if (closer) position++;
    else if (position === first) {
      diagnostics.push(problems.unclosedBlock(span, openingWord(block), closingWord(block), span));
    }
    if (block.kind === 'repeat') {
      if (closer?.role !== 'until') diagnostics.push(problems.missingUntil(span));
      else
        into.push({
          ...block,
          body,
          test: closer.test,
          condition: closer.condition,
          end: closer.span,
        });
      return;
    }
    if (closer) block.end = closer.span;
    if ('body' in block) block.body = body;
    if (block.kind === 'record') {
      for (const line of body) {
        if (line.kind !== 'declare') diagnostics.push(problems.notAField(line.span));
        else block.fields.push(...line.names.map((name) => ({ name, type: line.type })));
      }
      tree.types.push(block);
    } else if ('parameters' in block) tree.routines.push(block);
    else into.push(block);
  }

  tree.body = readBody();
}
