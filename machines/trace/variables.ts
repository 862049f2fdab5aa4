import { isReference, type Context, type Frame, type Place } from '../compile/context';
import { cellAt } from '../compile/places';
import type { Scope, Variable } from '../analysis/scopes';
import { same } from '../compile/values/operators';
import { printValue } from '../compile/values/print';
import { isSecret, isTyped, plain, type Cell } from '../compile/values/values';
import type { Step } from './replay';
import { viewHeld, viewPlace, viewSpot, type Spot, type ValueView } from './view';

export interface VariableView {
  variable: Variable;
  /** Where its value is kept. */
  spot: Spot;
  value: ValueView;
  /** A call's own variable gives its present value. */
  atMoveStart: ValueView;
  /** Set if it changed in the last step or, failing that, earlier in this move. */
  change?: { during: 'step' | 'move'; before: ValueView };
  /** For a BYREF parameter: the name of the caller's variable that it is. */
  sameAs?: string;
}

/** The variables of the main program, or of one call. */
export interface ScopeView {
  routine?: string;
  /** The line that made the call. */
  callLine?: number;
  depth: number;
  variables: VariableView[];
}

interface Contexts {
  now: Context;
  ran: Step | undefined;
  moveStart: Context;
}

/** Deep recursion shows only its innermost calls. */
const MOST_CALLS = 20;

/** For the player, 7 differs from 007, and a secret character from the same one on show. */
const differs = (before: Cell, after: Cell) =>
  !same(before, after) ||
  (isTyped(plain(after)) && printValue(before) !== printValue(after)) ||
  String(visibleIn(before)) !== String(visibleIn(after));

const visibleIn = (cell: Cell) => isSecret(cell) && cell.visible;

/** The main program first, then each call, outermost first. */
export function viewScopes(globals: Scope, contexts: Contexts, revealed: boolean): ScopeView[] {
  const { now, ran, moveStart } = contexts;

  function changeOf(place: Place, cell: Cell): VariableView['change'] {
    const { variable, depth } = place;
    const written = ran?.writes.some(
      (write) => write.place.variable === variable && write.place.depth === depth,
    );
    if (ran && written) {
      const isNewCall = depth > (ran.before.frame?.depth ?? 0);
      const before = isNewCall ? undefined : heldAt(ran.before, place);
      if (differs(before, cell))
        return { during: 'step', before: viewHeld(variable, before, revealed) };
    }
    const before = depth === 0 ? heldAt(moveStart, place) : cell;
    if (differs(before, cell))
      return { during: 'move', before: viewHeld(variable, before, revealed) };
    return undefined;
  }

  function viewVariable(variable: Variable, frame?: Frame): VariableView {
    const slot = frame?.slots[variable.slot];
    const place = isReference(slot) ? slot.place : { variable, depth: frame?.depth ?? 0, path: [] };
    const cell = heldAt(now, place);
    return {
      variable,
      spot: viewSpot(place, revealed),
      value: viewHeld(variable, cell, revealed),
      atMoveStart: viewHeld(
        variable,
        place.depth === 0 ? heldAt(moveStart, place) : cell,
        revealed,
      ),
      change: changeOf(place, cell),
      sameAs: isReference(slot) ? viewPlace(place, revealed) : undefined,
    };
  }

  const viewScope = (scope: Scope, frame?: Frame): ScopeView => ({
    routine: scope.routine?.name.text,
    callLine: frame?.callLine,
    depth: frame?.depth ?? 0,
    variables: [...scope.variables.values(), ...((!frame && now.noted) || [])].map((variable) =>
      viewVariable(variable, frame),
    ),
  });

  const calls: ScopeView[] = [];
  for (let frame = now.frame; frame && calls.length < MOST_CALLS; frame = frame.caller) {
    calls.unshift(viewScope(frame.scope, frame));
  }
  return [viewScope(globals), ...calls];
}

/** A BYREF parameter may point at a cell that has since gone, or that was not there yet. */
export function heldAt(context: Context, place: Place): Cell {
  try {
    return cellAt(context, place);
  } catch {
    return undefined;
  }
}
