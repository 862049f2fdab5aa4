/** Which handout steps belong to which part of a program. */
import type { Program } from '../../compile/compile';
import type { Scope } from '../../compile/scopes';
import type { ProgramState } from '../../compile/states';
import type { HandoutStep } from '../../language/syntax';

export const stepName = ({ word, number }: HandoutStep): string => `${word} ${number}`;

export class HandoutSteps {
  private readonly scopes = new Map<HandoutStep, Scope>();
  private readonly opened = new Map<Scope, HandoutStep[]>();

  constructor(private readonly program: Program) {
    for (const { handoutStep: step, scope } of program.states) {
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

  /** The one step that stands for the whole of a scope. */
  heading(scope: Scope): HandoutStep | undefined {
    return this.divide(scope) ? undefined : this.opened.get(scope)?.[0];
  }

  /** The step that a CALL statement carries out. */
  calledBy({ work }: ProgramState): HandoutStep | undefined {
    const call = work.kind === 'do' && work.statement.kind === 'call' && work.statement.call;
    const scope = call && this.program.names.routines.get(call.name.key);
    return scope ? this.heading(scope) : undefined;
  }

  /** The scopes that say in what order steps happen. */
  inOverview(): Set<Scope> {
    const ordering = this.program.states.filter((state) => this.of(state) ?? this.calledBy(state));
    return new Set(ordering.map(({ scope }) => scope));
  }
}
