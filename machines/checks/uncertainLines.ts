/**
 * The lines whose meaning is uncertain, such as the block under an unreadable IF. The checks report
 * no problem in them, as it might come from our misreading.
 */
import type { Effect } from '../analysis/effects';
import { rootOf } from '../analysis/places';
import { allErrorsOf, type Program } from '../compile/assemble';
import { expressionsIn, type ProgramState } from '../analysis/states';
import { splitLines } from '../language/lines/splitLines';
import type { Diagnostic, Routine, Statement } from '../language/tree/syntax';
import { allExpressions } from '../language/tree/walk';
import { isRequest, mayDivide, maySet, maySteer } from './english';
import { statementsIn } from './runnable';

interface LineRange {
  from: number;
  to: number;
  text: string;
  /** The blocks around here may not be the ones that the writer meant. */
  isStructural: boolean;
}

const OPENS = ['unclosed-block', 'too-deep', 'too-large'];
const CLOSES = ['stray-keyword', 'wrong-closer', 'after-else', 'missing-label'];

const marginOf = (text: string) => text.replaceAll('\t', '    ').search(/\S/);

export class UncertainLines {
  /** Lines that run, though perhaps not as they were meant to. */
  readonly notes: { line: number; message: string }[];
  private readonly all: LineRange[];
  private readonly blocks: (Statement | Routine)[];
  private readonly lines: string[];

  constructor(
    private readonly program: Program,
    private readonly effectsOf: (state: ProgramState) => Effect,
    doubtsRequests: boolean,
  ) {
    this.lines = splitLines(program.source);
    this.blocks = [...program.tree.routines, ...statementsIn(program.tree)].filter(
      (it) => 'end' in it,
    );
    this.notes = doubtsRequests && !program.tree.notation.language ? this.findVagueRequests() : [];
    this.all = [
      ...allErrorsOf(program).map((error) => this.reachOf(error)),
      ...this.notes.map(({ line }) => {
        return { from: line, to: line, text: this.lines[line - 1] ?? '', isStructural: false };
      }),
    ];
  }

  /** "Ask for new bounds" can be read as a line that runs, but not as the one that was meant. */
  private findVagueRequests(): UncertainLines['notes'] {
    const { states } = this.program;
    const used = new Set(states.flatMap((state) => [...this.effectsOf(state).reads]));
    return states.flatMap(({ work, scope, span: { line, column } }, at) => {
      const text = this.lines[line - 1]?.slice(column - 1) ?? '';
      const next = states[at + 1];
      const target = work.kind === 'ask' ? work.target : undefined;
      if (target?.kind === 'variable' && (/\s/.test(target.name.text) || isRequest(text))) {
        const root = rootOf(target, scope);
        if (root && used.has(root)) return [];
        const message = `I read this as asking for “${target.name.text}”, which nothing else uses. Name the variable as the other lines do.`;
        return [{ line, message }];
      }
      const prints = work.kind === 'do' && work.statement.kind === 'output';
      if (!prints || !isRequest(text) || (next && this.mayAsk(next))) return [];
      const message =
        'I read this as only showing a message. To get an answer, add a line such as INPUT guess.';
      return [{ line, message }];
    });
  }

  private mayAsk(state: ProgramState): boolean {
    const { readsOutside, calls } = this.effectsOf(state);
    const parts = expressionsIn(state.work).flatMap(allExpressions);
    const asks = state.work.kind === 'ask' || parts.some(({ kind }) => kind === 'input');
    return asks || (readsOutside && calls.size > 0);
  }

  private reachOf({ code, span: { line } }: Diagnostic): LineRange {
    const text = this.lines[line - 1] ?? '';
    const range = { from: line, to: line, text, isStructural: true };
    if (OPENS.includes(code)) return { ...range, to: Infinity };
    const margin = marginOf(text);
    if (CLOSES.includes(code)) {
      // The missing opening line would stand above the lines that are indented further.
      const above = this.lines.slice(0, line - 1).map(marginOf);
      const level = above.findLastIndex((it) => it >= 0 && it <= margin);
      const isIndented = above.slice(level + 1).some((it) => it > margin);
      return { ...range, from: isIndented ? level + 1 : 1 };
    }
    for (let at = line; at < this.lines.length; at++) {
      const next = marginOf(this.lines[at] ?? '');
      if (next > margin) range.to = at + 1;
      else if (next >= 0) break;
    }
    const { from, to, isCase } = this.blockAround(line);
    if (range.to === line && !maySteer(text) && !isCase) return { ...range, isStructural: false };
    // "Keep going until they get it" may govern the rest of its block, and "Otherwise" divide it.
    const isLevel = from > 0 && marginOf(this.lines[from - 1] ?? '') >= margin;
    const divides = isCase || isLevel || (from > 0 && mayDivide(text));
    return {
      ...range,
      from: divides ? from : line,
      to: divides || range.to === line ? to : range.to,
    };
  }

  private blockAround(line: number) {
    let around = { from: 0, to: Infinity, isCase: false };
    for (const block of this.blocks) {
      const [from, to] = [block.span.line, ('end' in block && block.end?.line) || 0];
      if (from < line && to > line && to < around.to)
        around = { from, to, isCase: block.kind === 'case' };
    }
    return around;
  }

  covers(from: number, to = from): boolean {
    return this.all.some((range) => range.from <= to && range.to >= from);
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
