import { parse } from '../language/parse';
import type { Diagnostic, Parsed, Routine, SyntaxTree } from '../language/syntax';
import { diagnose } from './diagnose';
import { findDisplayRoutines } from './displayRoutines';
import { buildMachine, type ProgramMachine } from './machine';
import { compileOutcomes } from './outcome';
import { resolveNames, type Names } from './scopes';
import { layOut, type Layout } from './states';

export interface Program extends Layout {
  source: string;
  tree: SyntaxTree;
  names: Names;
  /** In the order of their lines. With any error among them, the program should not be run. */
  diagnostics: Diagnostic[];
  errors: Diagnostic[];
  readonly displayRoutines: Set<Routine>;
  readonly machine: ProgramMachine;
}

/** Never throws: whatever is wrong with the text is in `diagnostics`. */
export function compile(source: string, parsed: Parsed = parse(source)): Program {
  const { tree } = parsed;
  const names = resolveNames(tree);
  const layout = layOut(tree, names);
  const diagnostics = [...parsed.diagnostics, ...diagnose(tree, names, layout.states)].sort(
    (a, b) => a.span.line - b.span.line || a.span.column - b.span.column,
  );
  // Both are made on first use, so that an editor can check every keystroke cheaply.
  let machine: ProgramMachine | undefined;
  let displayRoutines: Set<Routine> | undefined;
  return {
    ...layout,
    source,
    tree,
    names,
    diagnostics,
    errors: diagnostics.filter(({ severity }) => severity === 'error'),
    get displayRoutines() {
      return (displayRoutines ??= findDisplayRoutines(names));
    },
    get machine() {
      if (machine) return machine;
      const outcomes = compileOutcomes(tree, names, layout);
      return (machine = buildMachine(layout, outcomes, names.globals.slotCount));
    },
  };
}
