import { parse } from '../language/parse';
import type { Diagnostic, Parsed } from '../language/tree/syntax';
import { assemble, type Program } from './assemble';
import { builtInNamed } from './builtIns/builtIns';
import { diagnose } from './diagnose';
import { withoutKnockOns } from './knockOns';
import { blameUnsupported } from './unsupported';
import { findMisreadings } from './warnings/warnings';

export type { Program };

/** Never throws: whatever is wrong with the text is in `diagnostics`. */
export function compile(source: string, parsed: Parsed = parse(source)): Program {
  const program = assemble(source, parsed.tree, builtInNamed);
  const { tree, names, states } = program;
  const isError = ({ severity }: Diagnostic) => severity === 'error';
  // A reader of real code has said all that there is to say.
  if (tree.notation.language) {
    const { diagnostics } = parsed;
    return Object.assign(program, { diagnostics, errors: diagnostics.filter(isError) });
  }
  const aboutNames = [...diagnose(tree, names, states), ...findMisreadings(source, tree, names)];
  const found = withoutKnockOns(source, tree, parsed.diagnostics, aboutNames).sort(
    (a, b) => a.span.line - b.span.line || a.span.column - b.span.column,
  );
  program.diagnostics = blameUnsupported(source, found);
  program.errors = program.diagnostics.filter(isError);
  const shown = new Set(program.errors);
  program.knockOns = [...parsed.diagnostics, ...aboutNames].filter(
    (it) => isError(it) && !shown.has(it),
  );
  return program;
}
