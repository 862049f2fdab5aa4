/** The stretches of a program whose meaning is not certain. Nothing in them is ever accused. */
import type { Program } from '../compile/compile';
import type { ProgramState } from '../compile/states';
import { splitLines } from '../language/sourceLines';
import type { Diagnostic } from '../language/syntax';
import { allStatements } from '../language/walk';
import { variableOf, type Effects } from './effects';
import { isRequest, maySet, maySteer } from './english';

interface Doubt {
  from: number;
  to: number;
  text: string;
  /** The blocks around here may not be the ones that the writer meant. */
  isStructural: boolean;
}

const OPENS = ['unclosed-block', 'too-deep', 'too-large'];
const CLOSES = ['stray-keyword', 'wrong-closer', 'after-else', 'missing-label'];

const marginOf = (text: string) => text.replaceAll('\t', '    ').search(/\S/);

export class Doubts {
  /** Lines that run, though perhaps not as they were meant to. */
  readonly notes: { line: number; message: string }[];
  private readonly all: Doubt[];
  private readonly lines: string[];

  constructor(
    private readonly program: Program,
    private readonly effectsOf: (state: ProgramState) => Effects,
  ) {
    this.lines = splitLines(program.source);
    this.notes = this.findVagueRequests();
    this.all = [
      ...program.errors.map((error) => this.reachOf(error)),
      ...this.notes.map(({ line }) => {
        return { from: line, to: line, text: this.lines[line - 1] ?? '', isStructural: false };
      }),
    ];
  }

  /** "Ask for new bounds" can be read as a line that runs, but not as the one that was meant. */
  private findVagueRequests(): Doubts['notes'] {
    const { states } = this.program;
    const used = new Set(states.flatMap((state) => [...this.effectsOf(state).reads]));
    return states.flatMap(({ work, scope, span: { line, column } }, at) => {
      const text = this.lines[line - 1]?.slice(column - 1) ?? '';
      const next = states[at + 1];
      const target = work.kind === 'ask' ? work.target : undefined;
      if (target?.kind === 'variable' && /\s/.test(target.name.text)) {
        if (variableOf(target, scope).some((variable) => used.has(variable))) return [];
        const message = `I read this as asking for “${target.name.text}”, which nothing else uses. Name the variable as the other lines do.`;
        return [{ line, message }];
      }
      const prints = work.kind === 'do' && work.statement.kind === 'output';
      if (!prints || !isRequest(text) || (next && this.effectsOf(next).isFresh)) return [];
      const message =
        'I read this as only showing a message. To get an answer, add a line such as INPUT guess.';
      return [{ line, message }];
    });
  }

  private reachOf({ code, span: { line } }: Diagnostic): Doubt {
    const text = this.lines[line - 1] ?? '';
    const doubt = { from: line, to: line, text, isStructural: true };
    if (OPENS.includes(code)) return { ...doubt, to: Infinity };
    const margin = marginOf(text);
    if (CLOSES.includes(code)) {
      // The missing opening line would stand above the lines that are indented further.
      const above = this.lines.slice(0, line - 1).map(marginOf);
      const level = above.findLastIndex((it) => it >= 0 && it <= margin);
      const isIndented = above.slice(level + 1).some((it) => it > margin);
      return { ...doubt, from: isIndented ? level + 1 : 1 };
    }
    for (let at = line; at < this.lines.length; at++) {
      const next = marginOf(this.lines[at] ?? '');
      if (next > margin) doubt.to = at + 1;
      else if (next >= 0) break;
    }
    if (doubt.to > line) return doubt;
    // "Keep going until they get it" governs whatever follows it in its block.
    return maySteer(text)
      ? { ...doubt, to: this.endOfBlock(line) }
      : { ...doubt, isStructural: false };
  }

  private endOfBlock(line: number): number {
    const { body, routines } = this.program.tree;
    const blocks = [
      ...routines,
      ...[body, ...routines.map((it) => it.body)].flatMap(allStatements),
    ];
    const around = blocks.filter(({ span }) => span.line < line);
    const ends = around.map((block) => ('end' in block && block.end?.line) || 0);
    return Math.min(...ends.filter((end) => end > line));
  }

  covers(from: number, to = from): boolean {
    return this.all.some((doubt) => doubt.from <= to && doubt.to >= from);
  }

  get isStructureSure(): boolean {
    return this.all.every(({ isStructural }) => !isStructural);
  }

  /** Whether a line that cannot run might be meant to give this name a value before `line`. */
  maySet(name: string, line: number): boolean {
    const hasRoutines = this.program.tree.routines.length > 0;
    return this.all.some(
      ({ from, to, text }) =>
        (from <= line || hasRoutines) && ((from <= line && to >= line) || maySet(text, name)),
    );
  }
}
