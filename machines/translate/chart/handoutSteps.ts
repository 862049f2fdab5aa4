/** Which handout steps belong to which part of a program. */
import type { Program } from '../../compile/compile';
import type { RoutineScope, Scope } from '../../analysis/scopes';
import type { ProgramState } from '../../analysis/states';
import type { HandoutStep } from '../../language/tree/syntax';

export const stepName = ({ word, number }: HandoutStep): string => `${word} ${number}`;

export const stepTitle = (step: HandoutStep): string =>
  [stepName(step), step.title].filter(Boolean).join(': ');

export class HandoutSteps {
  private readonly scopes = new Map<HandoutStep, Scope>();
  private readonly opened = new Map<Scope, HandoutStep[]>();
  private readonly firstSteps = new Map<Scope, HandoutStep | undefined>();

  constructor(private readonly program: Program) {
    for (const { handoutStep: step, scope } of program.states) {
      if (!this.firstSteps.has(scope)) this.firstSteps.set(scope, step);
      if (!step || this.scopes.has(step)) continue;
      this.scopes.set(step, scope);
      this.opened.set(scope, [...(this.opened.get(scope) ?? []), step]);
    }
  }

  /** Whether the scope's own lines are divided into steps. */
  divide(scope: Scope): boolean {
    return (this.opened.get(scope)?.length ?? 0) > 1;
  }

  /** The step that a state is part of. A step does not reach into the next routine. */
  of({ handoutStep: step, scope }: ProgramState): HandoutStep | undefined {
    return step && this.divide(scope) && this.scopes.get(step) === scope ? step : undefined;
  }

  /** The step that a line is under, unless a routine begins or ends between the two. */
  at(line: number): HandoutStep | undefined {
    const { handoutSteps, routines } = this.program.tree;
    const step = handoutSteps.findLast((it) => it.line <= line);
    const edges = routines.flatMap(({ span, end = span }) => [span.line, end.line]);
    return step && !edges.some((edge) => step.line < edge && edge < line) ? step : undefined;
  }

  /** The one step that stands for the whole of a scope. */
  heading(scope: Scope): HandoutStep | undefined {
    return this.divide(scope) ? undefined : this.opened.get(scope)?.[0];
  }

  private calleeOf({ work }: ProgramState): RoutineScope | undefined {
    const call = work.kind === 'do' && work.statement.kind === 'call' && work.statement.call;
    return call ? this.program.names.routines.get(call.name.key) : undefined;
  }

  /** The step that a CALL carries out: the one whose heading its routine stands under. */
  calledBy(state: ProgramState): HandoutStep | undefined {
    const callee = this.calleeOf(state);
    const step = callee && this.firstSteps.get(callee);
    const scope = step && this.scopes.get(step);
    return scope?.routine && this.heading(scope) === step ? step : undefined;
  }

  /** The scopes that say in what order steps happen. Drawing the board is not part of that. */
  inOverview(): Set<Scope> {
    const ordering = this.program.states.filter((state) => {
      const callee = this.calleeOf(state);
      const startsStep =
        callee && this.heading(callee) && !this.program.displayRoutines.has(callee.routine);
      return this.of(state) ?? startsStep;
    });
    return new Set(ordering.map(({ scope }) => scope));
  }
}
