import type { Program } from '../compile/compile';

/** The machine's states, transitions and guard names, in the JSON form that `createMachine` takes. */
export function machineDefinition({ machine }: Program): string {
  const { id, initial, states } = machine.config;
  return `${JSON.stringify({ id, initial, states }, undefined, 2)}\n`;
}
