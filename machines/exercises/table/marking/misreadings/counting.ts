/** Counting places from the wrong number: the one misreading that runs across lines. */
import type { ProgramState } from '../../../../analysis/states';
import { asNumeric } from '../../../../compile/values/typed';
import type { Step } from '../../../../trace/replay';
import type { Trace } from '../../../../trace/trace';
import { moved, partsOf, type Edit } from './edits';
import { findIndexes, firstIndexOf } from './indexes';
import { withEdits, type Misreading } from './misreading';

const NOT_FOUND = -1;

const saying = (first: number) => () =>
  `places were counted from ${1 - first}, but here they count from ${first}`;

/** The student follows each line, but looks one place away wherever it names one. */
function inTheWorking(trace: Trace): Misreading {
  const { names } = trace.program;
  const first = names.notation.firstTextIndex;
  const other = {
    ...names,
    notation: { ...names.notation, firstTextIndex: first ? 0 : 1 } as const,
  };
  const editsIn = (step: Step) =>
    partsOf(step.state).flatMap((part): Edit[] => {
      if (part.kind === 'call' && names.builtIn(part.name.key)?.looksInside)
        return [{ part, as: { ...part }, names: other }];
      if (part.kind !== 'index' || firstIndexOf(trace, step, part.target) !== first) return [];
      return part.indexes.map((index) => ({ part: index, as: moved(index, first ? 1 : -1) }));
    });
  return { says: saying(first), takes: (step) => withEdits(trace, step, editsIn(step)) };
}

/** The student looks in the right places, but numbers them wrongly. */
function inTheNumbers(trace: Trace, steps: Step[], first: number): Misreading[] {
  const indexes = findIndexes(trace, steps);
  const by = first ? -1 : 1;
  const all = [...indexes.keys()].filter((variable) => indexes.get(variable) === first);
  const groups = [...all.map((variable) => [variable]), ...(all.length > 1 ? [all] : [])];
  return groups.flatMap((group) => {
    const printedIn = (state: ProgramState): Edit[] =>
      state.work.kind === 'do' && state.work.statement.kind === 'output'
        ? state.work.statement.parts
            .filter(
              (part) =>
                part.kind === 'variable' && group.some((it) => it === state.scope.find(part.name)),
            )
            .map((part) => ({ part, as: moved(part, by) }))
        : [];
    // Some move "not found" along with the rest, and some print the true index.
    return [NOT_FOUND, undefined].flatMap((kept) =>
      [true, false].map((isPrinted): Misreading => ({
        says: saying(first),
        takes: (step) => (isPrinted ? withEdits(trace, step, printedIn(step.state)) : step),
        writes(entry) {
          const value = asNumeric(entry.value);
          const isIndex = entry.place && group.includes(entry.place.variable);
          return isIndex && typeof value === 'number' && value !== kept
            ? { ...entry, value: value + by }
            : entry;
        },
      })),
    );
  });
}

export const miscountings = (trace: Trace, steps: Step[]): Misreading[] => [
  inTheWorking(trace),
  ...[0, 1].flatMap((first) => inTheNumbers(trace, steps, first)),
];
