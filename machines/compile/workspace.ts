import type { ExitKind } from '../analysis/states';
import { combines, LONG_TEXT, MOST_RECENT } from '../language/characters';
import { LIMITS, withCommas } from '../language/limits';
import type { Expression } from '../language/tree/syntax';
import type {
  ConsoleLine,
  Context,
  Detail,
  Frame,
  InputRequest,
  Outside,
  Place,
  Slot,
  StepEvent,
  Used,
} from './context';
import { overLimit } from './faults';
import { cellAt, setCell } from './places';
import { asTyped } from './values/typed';
import {
  checkedText,
  conceal,
  isSecret,
  plain,
  type Cell,
  type Plain,
  type Value,
} from './values/values';
import { bulkOf, textWork } from './work';

/** Set by a comment at the end of a line. */
export type Secrecy = 'secret' | 'not secret' | 'reveal';

/** Thrown when the player has not answered yet. The step is dropped, and tried again later. */
export class WaitSignal {
  constructor(readonly request: InputRequest) {}
}

/** Reaching the store of saves, however little is read or written. */
const STORE_WORK = 2_000;

/** A working copy of the context, for one step. */
export class Workspace {
  globals: readonly Slot[];
  frame: Frame | undefined;
  resumed: Context['resumed'];
  used: Used;
  files: Context['files'];
  streams: Context['streams'];
  isTurkish: Context['isTurkish'];
  noted: Context['noted'];
  revealed: boolean;
  readonly outside: Outside;
  readonly readings: Map<Expression, Value> | undefined;
  readonly detail: Detail | undefined;
  /** Whether a fault on this line might give a secret away. */
  sawSecret = false;
  private work: number;
  private measured: Context['measured'];
  private printed: number;
  said: ConsoleLine[] | undefined;

  /** `remembers` keeps each part's value, for a line that must not work anything out twice. */
  constructor(
    context: Context,
    event: StepEvent,
    remembers: boolean,
    readonly secrecy: Secrecy | undefined,
  ) {
    this.globals = context.globals;
    this.frame = context.frame;
    this.used = context.used;
    this.work = context.work;
    this.measured = context.measured;
    this.printed = context.printed;
    this.files = context.files;
    this.streams = context.streams;
    this.isTurkish = context.isTurkish;
    this.noted = context.noted;
    this.revealed = secrecy === 'reveal' || (context.revealed && secrecy !== 'secret');
    this.outside = event.outside;
    this.readings = remembers || event.detailed ? new Map(context.resumed) : undefined;
    this.detail =
      event.detailed && this.readings
        ? { exit: 'next', readings: this.readings, writes: [], touched: [] }
        : undefined;
  }

  open(value: Value): Plain {
    if (!isSecret(value)) return value;
    this.sawSecret = true;
    return value.value;
  }

  /** Counts one more input, draw, load or save, and gives its index. */
  take(kind: keyof Used): number {
    const index = this.used[kind];
    this.used = { ...this.used, [kind]: index + 1 };
    return index;
  }

  /** Counts work, and stops the run at the limit, even in the middle of a step. */
  spend(work: number): void {
    this.work = Math.min(this.work + Math.ceil(work), LIMITS.work);
    if (this.work < LIMITS.work) return;
    throw overLimit(
      `Stopped after ${withCommas(LIMITS.work)} units of work on text and arrays, which is the limit. Is there a loop that never ends?`,
    );
  }

  /**
   * Counts the work of splitting a long text into characters, or only of counting them. Both are
   * cached, so a loop over one text pays once. That cache is shared between runs, so each run
   * keeps its own record, by length.
   */
  measure(cell: Cell, isOnlyCounted = false): void {
    const text = asTyped(plain(cell));
    if (typeof text !== 'string' || text.length < LONG_TEXT) return;
    const key = isOnlyCounted ? -text.length : text.length;
    this.spend(text.length / 2048);
    if (this.measured.includes(key)) return;
    this.spend(textWork(text));
    this.measured = [key, ...this.measured].slice(0, MOST_RECENT);
  }

  /** A joined text is new, but its count follows from that of its start if little was added. */
  noteJoined(start: Plain, ending: Plain, text: string): void {
    if (text.length < LONG_TEXT) return;
    const length = typeof start === 'string' ? start.length : 0;
    const isCounted = length * 2 > text.length && this.measured.includes(-length);
    const others = this.measured.filter((key) => Math.abs(key) !== text.length);
    this.measured = isCounted ? [-text.length, ...others].slice(0, MOST_RECENT) : others;
    if (typeof ending !== 'string') return;
    this.spend(combines(ending) ? textWork(text) : isCounted ? textWork(ending) : 0);
  }

  load(name: string): readonly Value[] | undefined {
    const values = this.outside.load(this.take('loads'), name);
    this.spendOnStore(name, values, 8);
    return values;
  }

  /** Pays before a save is written, or after it is read. */
  spendOnStore(name: string, values: readonly Value[] = [], rate = 2): void {
    this.spend(
      values.reduce((sum: number, it) => sum + rate * (8 + bulkOf(it)), STORE_WORK + name.length),
    );
  }

  ask(request: InputRequest): string {
    const answer = this.outside.input(this.take('inputs'), request);
    if (answer === undefined) throw new WaitSignal(request);
    const text = checkedText(answer.normalize());
    if (this.detail) this.detail.request ??= request;
    // What the student says about a line of English is no part of the program's own console.
    if (!request.byHand)
      this.say({ kind: 'input', text, prompt: request.prompt, target: request.target });
    return text;
  }

  say(line: ConsoleLine): void {
    if ((this.printed += line.text.length) > LIMITS.printed) {
      throw overLimit(
        `A run can print at most ${withCommas(LIMITS.printed)} characters. Is there a loop that never ends?`,
      );
    }
    // All that real code prints in one step is one entry.
    const open = line.kind === 'output' && this.said?.at(-1)?.isOpen && this.said.pop();
    (this.said ??= []).push(open ? { ...line, text: open.text + line.text } : line);
  }

  store(place: Place, given: Value): void {
    const { secrecy, detail } = this;
    let value = given;
    if (secrecy) value = secrecy === 'secret' ? conceal(given) : plain(given);
    this.sawSecret ||= isSecret(value);
    // Through BYREF, every call in between is copied.
    if (place.depth > 0) this.spend(8 * ((this.frame?.depth ?? 0) - place.depth));

    // A change inside text makes a whole new text, and is shown as one.
    let shown = place;
    if (place.path.length > 0 && typeof asTyped(plain(value)) === 'string') {
      const outer = { ...place, path: place.path.slice(0, -1) };
      const whole = cellAt(this, outer);
      const text = asTyped(plain(whole));
      if (typeof text === 'string') {
        shown = outer;
        this.spend(textWork(text) + (isSecret(whole) || isSecret(value) ? 2 * text.length : 0));
      }
    }
    if (!detail) return setCell(this, place, value);

    const earlier = { globals: this.globals, frame: this.frame };
    setCell(this, place, value);
    detail.writes.push({
      place: shown,
      before: cellAt(earlier, shown),
      after: cellAt(this, shown),
    });
    if (place.path.length > 0) detail.touched.push({ place, use: 'write' });
  }

  finish(exit: ExitKind): Context {
    const { globals, frame, resumed, used, files, isTurkish, noted, revealed, said, detail } = this;
    if (detail) detail.exit = exit;
    return {
      globals,
      frame,
      resumed,
      used,
      work: this.work,
      measured: this.measured,
      printed: this.printed,
      files,
      streams: this.streams,
      isTurkish,
      noted,
      revealed,
      fault: undefined,
      said,
      detail,
    };
  }
}
