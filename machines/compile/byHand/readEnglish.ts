/**
 * Gives English lines a place in the tree, without giving them a meaning. A line's first words and
 * its indentation say only whether it is an instruction, a decision or a loop.
 */
import type { HandStep } from '../../analysis/states';
import { isUnreadable, reread, type Clause, type Opened } from '../../language/clauses/clause';
import { Cursor } from '../../language/clauses/cursor';
import type { KnownNames } from '../../language/clauses/names';
import { readLine, type ReadLine } from '../../language/clauses/readLine';
import type { SourceLine } from '../../language/lines/sourceLines';
import type { Token } from '../../language/lines/tokens';
import { parse } from '../../language/parse';
import type { Expression, Parsed, Span, Statement } from '../../language/tree/syntax';
import { allStatements, blocksOf, expressionsOf } from '../../language/tree/walk';
import { isEnglish, misspellingIn } from './english';

export const IS_IT_TRUE = 'Is this true?';
const GOES_ROUND = 'Does this loop go round?';
export const IS_IT_THIS = 'Is this the one?';
const LINES_RUN = 'Do the lines under this one run?';

const OPENS_CONDITION = ['else|otherwise? ,? if|elseif|elif|elsif|else_if|when', 'until'];
const ONLY_LOOPS =
  /^(repeat|do|loop|keep|going|looping|continue|start|begin|a|the|following|steps?|this|,)$/;
const REPEATS = /^(until|while|repeat|repeatedly|keep|loop|each|every|times)$/;
const CHOOSES = /^(if|whether|when|unless)$/;

/** Stands in for an instruction. As an INPUT of nothing, it waits for an answer and can ask again. */
const instructionAt = (span: Span): Statement => ({ kind: 'input', targets: [], span });

const isCapitals = ({ text }: Token) => text === text.toUpperCase();

class EnglishReader {
  /** By the statement or the condition that stands in for the English. */
  readonly steps = new Map<Statement | Expression, HandStep>();
  /** The whole line that each condition came from, in case it turns out to have no lines under it. */
  private readonly wholeLines = new Map<Statement, { condition: Expression; text: string }>();

  constructor(
    private readonly texts: string[],
    private readonly names: KnownNames,
  ) {}

  private textOf(tokens: Token[]): string {
    return new Cursor(tokens, this.names).rest().replace(/( (then|do))?\s*[:,.]?$/i, '');
  }

  private instruction(span: Span, tokens: Token[]) {
    const statement = instructionAt(span);
    this.steps.set(statement, { text: this.textOf(tokens) });
    return { role: 'statement', statement } as const;
  }

  private condition(clause: Clause, question: string, tokens: Token[], whole: Token[]) {
    const { span } = clause;
    const condition: Expression = { kind: 'literal', value: false, unreadable: true, span };
    this.steps.set(condition, { question, text: this.textOf(tokens) });
    clause.unread ??= { kind: 'unreadable', text: '', span };
    this.wholeLines.set(clause.unread, { condition, text: this.textOf(whole) });
    return condition;
  }

  /** Reads what follows on the same line, which may be code or more English. */
  private readTail(read: ReadLine, line: SourceLine, tokens: Token[], indent: number): void {
    if (tokens.length === 0) return;
    const tail = { ...line, tokens, indent };
    const more = readLine(tail, { texts: this.texts, names: this.names, inCase: false });
    for (const clause of more.clauses) clause.inline = true;
    this.amend(more, tail, {});
    read.clauses.push(...more.clauses);
    read.diagnostics.push(...more.diagnostics);
  }

  private readIf(
    read: ReadLine,
    line: SourceLine,
    clause: Clause,
    tokens: Token[],
    hasBody: boolean,
  ) {
    const cursor = new Cursor(tokens, this.names);
    cursor.take(...OPENS_CONDITION);
    const endsAt = (ends: RegExp) =>
      tokens.findIndex(
        ({ key }, at) => ends.test(key) && !/^(and|or)$/.test(tokens[at + 1]?.key ?? ''),
      );
    const ends = [endsAt(/^(then|:)$/), tokens.slice(0, 1).some(isCapitals) ? -1 : endsAt(/^,$/)];
    const end = (!hasBody && clause.role !== 'until' && ends.find((at) => at > 0)) || tokens.length;
    const condition = this.condition(
      clause,
      IS_IT_TRUE,
      tokens.slice(cursor.position, end),
      tokens,
    );
    const { span } = clause;
    if ('condition' in clause) clause.condition = condition;
    else
      reread(clause, {
        role: 'open',
        block: { kind: 'if', branches: [{ condition, body: [], span }], span },
      });
    this.readTail(read, line, tokens.slice(end + 1), clause.indent + 1 / 256);
  }

  /** `Keep asking until they get it` is an instruction, "Keep asking", and a condition. */
  private readLoop(read: ReadLine, clause: Clause, tokens: Token[]): void {
    const { span } = clause;
    const keys = tokens.map(({ key }) => key);
    const at = keys.findIndex(
      (key, at) => /^(while|until)$/.test(key) || keys.slice(at, at + 3).join(' ') === 'as long as',
    );
    const tested = tokens.slice(at + (keys[at] === 'as' ? 3 : 1));
    const isFor = clause.role === 'open' && clause.block.kind === 'forEach';
    const isTested = at >= 0 && !isFor && tested.length > 0;
    const condition = isTested
      ? this.condition(clause, IS_IT_TRUE, tested, tokens)
      : this.condition(clause, GOES_ROUND, tokens, tokens);
    let block: Opened = { kind: 'while', condition, body: [], span };
    if (isTested && keys[at] === 'until') block = { kind: 'repeat', until: condition, span };
    // It stays a FOR until its NEXT has been found.
    if (isFor && clause.block.kind === 'forEach')
      block = { ...clause.block, collection: condition };
    reread(clause, { role: 'open', block });
    if (!isTested || keys.slice(0, at).every((key) => ONLY_LOOPS.test(key))) return;
    const head = this.instruction(span, tokens.slice(0, at));
    read.clauses.push({ ...clause, ...head, unread: undefined, indent: clause.indent + 1 / 256 });
  }

  /** Words in angle brackets need no guessing: the parser has already given them their place. */
  takeBracketed(read: ReadLine): void {
    for (const clause of read.clauses) {
      if (!clause.bracketed) continue;
      const { text, standIn } = clause.bracketed;
      const opens = clause.role === 'open' && clause.block.kind;
      const question =
        clause.role === 'label' ? IS_IT_THIS : opens === 'forEach' ? GOES_ROUND : IS_IT_TRUE;
      if (clause.role === 'statement') {
        clause.statement = instructionAt(clause.span);
        this.steps.set(clause.statement, { text });
      } else
        this.steps.set(
          standIn,
          opens === 'case' ? { text: `Look at: ${text}` } : { text, question },
        );
      clause.unread = undefined;
      read.diagnostics = read.diagnostics.filter(({ span }) => span !== clause.span);
    }
  }

  /** `after` is the first clause that is no longer indented under the line. */
  amend(read: ReadLine, line: SourceLine, below: { hasBody?: boolean; after?: Clause }): void {
    const clause = read.clauses.at(-1);
    const problem = read.diagnostics.findIndex(({ code }) => code === 'unreadable');
    if (!clause || problem < 0 || !(clause.unread || isUnreadable(clause))) return;
    const { span } = clause;
    const tokens = line.tokens.filter(
      (it) => it.line > span.line || (it.line === span.line && it.column >= span.column),
    );
    const [first] = tokens;
    const misspelling = misspellingIn(tokens, this.names);
    if (misspelling) read.diagnostics[problem] = misspelling;
    if (!first || misspelling || !isEnglish(tokens, this.names)) return;

    const { hasBody = false, after } = below;
    const opens = clause.role === 'open' ? clause.block.kind : undefined;
    const mayOpen = hasBody || (isCapitals(first) && first.key !== 'do');
    // There is no one question to ask of a CASE, and a routine needs a name to be called by.
    if ((opens === 'case' || opens === 'procedure') && mayOpen) return;
    read.diagnostics.splice(problem, 1);

    const has = (words: RegExp) => tokens.some(({ key }) => words.test(key));
    const heads = hasBody && !clause.inline;
    const closer = heads && after?.indent === clause.indent ? after : undefined;
    const isDivided =
      closer?.role === 'else' ||
      closer?.role === 'elseIf' ||
      (closer?.role === 'close' && closer.family === 'if');
    if (opens === 'if' || 'condition' in clause || (heads && first.key === 'when')) {
      this.readIf(read, line, clause, tokens, hasBody);
    } else if (
      (opens === 'while' && (mayOpen || has(/^(while|until|long)$/))) ||
      (opens === 'forEach' && mayOpen) ||
      (heads && has(REPEATS) && !isDivided)
    ) {
      this.readLoop(read, clause, tokens);
    } else if (heads && (has(CHOOSES) || isDivided)) {
      const condition = this.condition(clause, LINES_RUN, tokens, tokens);
      reread(clause, {
        role: 'open',
        block: { kind: 'if', branches: [{ condition, body: [], span }], span },
      });
    } else {
      const otherwise = clause.inline
        ? tokens.findIndex(({ key }) => /^(else|otherwise|endif)$/.test(key))
        : -1;
      const end = otherwise > 0 ? otherwise : tokens.length;
      reread(clause, this.instruction(span, tokens.slice(0, end)));
      clause.unread = undefined;
      this.readTail(read, line, tokens.slice(end), clause.indent);
    }
    // A line that is written as code must be closed as code is.
    const isFormal =
      /^(then|do)$/.test(tokens.at(-1)?.key ?? '') || /^(WHILE|UNTIL)$/.test(first.text);
    if (isFormal && opens !== 'forEach') clause.unread = undefined;
  }

  /** The parser keeps an unread line beside its block. One of the two goes. */
  settle(block: Statement[]): void {
    const isEmpty = (statement: Statement) =>
      !('end' in statement && statement.end && statement.end !== statement.span) &&
      blocksOf(statement).length === 1 &&
      blocksOf(statement).flat().length === 0;
    const conditionsOf = (statement: Statement) =>
      expressionsOf(statement).map((it) => (it.kind === 'unary' ? it.operand : it));
    const all = allStatements(block);
    const asked = new Set(
      all.flatMap((statement) => (isEmpty(statement) ? [] : conditionsOf(statement))),
    );
    const passed = new Set(all.flatMap((it) => this.wholeLines.get(it)?.condition ?? []));

    const settled = (statement: Statement): Statement[] => {
      const { span } = statement;
      const whole = this.wholeLines.get(statement);
      if (whole) {
        if (asked.has(whole.condition)) return [];
        const instruction = instructionAt(span);
        this.steps.set(instruction, { text: whole.text });
        return [instruction];
      }
      const [condition] = conditionsOf(statement);
      if (condition && passed.has(condition) && !asked.has(condition)) return [];
      blocksOf(statement).forEach(settleIn);
      if (!condition || !this.steps.has(condition) || !('body' in statement)) return [statement];
      const { body, end } = statement;
      if (statement.kind === 'forEach') return [{ kind: 'while', condition, body, span, end }];
      // "Repeat until…" asks after its lines, where the parser would test NOT before them.
      const isUntil = statement.kind === 'while' && statement.condition !== condition;
      return isUntil
        ? [{ kind: 'repeat', test: 'until', condition, body, span, end: span }]
        : [statement];
    };
    const settleIn = (lines: Statement[]) =>
      void lines.splice(0, Infinity, ...lines.flatMap(settled));
    settleIn(block);
  }
}

/** The program's tree, and the parts of it that stand in for English. */
export function readEnglish(source: string): { parsed: Parsed; steps: EnglishReader['steps'] } {
  let reader: EnglishReader | undefined;
  const parsed = parse(source, (reads, lines, texts, names) => {
    reader = new EnglishReader(texts, names);
    const firsts = reads.map(({ clauses }) => clauses[0]);
    lines.forEach((line, at) => {
      const read = reads[at];
      if (!read?.diagnostics.length) return;
      reader?.takeBracketed(read);
      const later = firsts.slice(at + 1, at + 200).filter((clause) => clause !== undefined);
      const after = later.find(({ indent }) => indent <= line.indent);
      reader?.amend(read, line, { hasBody: later[0] !== after, after });
    });
  });
  for (const { body } of [parsed.tree, ...parsed.tree.routines]) reader?.settle(body);
  return { parsed, steps: reader?.steps ?? new Map() };
}
