/** Where a student should type next, for one stage. */
import { blockMargin, depthsWhileTyping, isComment } from '../../language/editing/typing';
import { marginAfterCode } from '../../language/editing/typingCode';
import { splitLines } from '../../language/lines/splitLines';
import { parse } from '../../language/parse';
import { realLanguageOf } from '../../language/realLanguages';
import type { Assignment, Stage } from './assignment';

/** A routine's code without its spaces, and the last line that new code can follow. */
function routineIn(source: string, wanted: string) {
  const { name, end, body } =
    parse(source).tree.routines.find((it) => it.name.text === wanted) ?? {};
  if (!name || !end) return undefined;
  const code = splitLines(source).slice(name.span.line, end.line).join('').replace(/\s/g, '');
  // Nothing after a RETURN would run.
  const last = body?.at(-1);
  return { code, end: (last?.kind === 'return' ? last.span.line : end.line) - 1 };
}

/** The last line of the handout step whose comment is on line `start`. */
function endOfStep(source: string, start: number): number {
  const { handoutSteps, routines } = parse(source).tree;
  const lines = splitLines(source);
  const depths = depthsWhileTyping(lines);
  const headings = [...handoutSteps, ...routines.map(({ name }) => name.span)];
  const first = lines.slice(start).find((line) => line.trim() && !isComment(line)) ?? '';
  const next = lines.findIndex((text, at) => {
    if (at < start || !text.trim()) return false;
    if (headings.some(({ line }) => line === at + 1) || /Step \w+ ends here/.test(text))
      return true;
    // The loop round the step closes here. Only the margin shows it, if an inner one is left open.
    const isFurtherOut = /^\s*END/i.test(text) && text.search(/\S/) < first.search(/\S/);
    return isFurtherOut || (depths[at] ?? 0) < (depths[start - 1] ?? 0);
  });
  return next < 0 ? lines.length : next;
}

/** The last line of the part to work on: first each routine that is as the starter had it. */
function endOfPart(source: string, starter: string, { owns = [], lines: part = '' }: Stage) {
  // Such as "1-2" for two steps, or "6-DisplayMenu" for a step and a routine to fill in first.
  const parts = part.split('-');
  const untouched = (owns.includes(part) ? owns : parts)
    .map((name) => ({ now: routineIn(source, name), before: routineIn(starter, name) }))
    .find(({ now, before }) => now && now.code === before?.code)?.now;
  const steps = parse(source).tree.handoutSteps.filter(({ number }) => parts.includes(number));
  const lines = splitLines(source);
  const isBegun = (line: number) =>
    lines.slice(line, endOfStep(source, line)).some((it) => it.trim());
  const step = steps.findLast(({ line }) => isBegun(line)) ?? steps[0];
  return (untouched ?? routineIn(source, part))?.end ?? (step && endOfStep(source, step.line));
}

/** In real code a step lasts until the next one's comment, or a line that stands further out than its own. */
function placeInCode(source: string, { lines: part = '' }: Stage) {
  const lines = splitLines(source);
  const marginOf = (at: number) => /^\s*/.exec(lines[at] ?? '')?.[0] ?? '';
  const endOf = (start: number) =>
    lines.findIndex(
      (line, at) =>
        at > start &&
        line.trim() &&
        (/^\W*step \d|^\s*return 0/i.test(line) || marginOf(at).length < marginOf(start).length),
    );
  const lastOf = (start: number) =>
    lines
      .slice(0, endOf(start) < 0 ? undefined : endOf(start))
      .findLastIndex((line) => line.trim());
  const steps = part
    .split('-')
    .map((step) =>
      lines.findIndex((line) => new RegExp(`^\\W*step ${Number(step)}:`, 'i').test(line)),
    )
    .filter((at) => at >= 0);
  const gap = lines.findIndex((line, at) => isComment(line) && lines[at + 1]?.trim() === '');
  const start = steps.findLast((at) => lastOf(at) > at) ?? steps[0];
  const last = start === undefined ? (gap < 0 ? lines.length - 1 : gap) : lastOf(start);
  const margin = /[{:]\s*$/.test(lines[last] ?? '')
    ? marginAfterCode(lines[last] ?? '')
    : marginOf(start ?? last);
  return { line: last + 2, margin, isEmpty: lines[last + 1]?.trim() === '' };
}

/**
 * The line after what the stage has so far, and its margin. If it is not empty, one must be made
 * there. A stage with no part of its own takes a gap left under a comment, or the end.
 */
export function typingPlace(source: string, { starter }: Assignment, stage: Stage) {
  if (realLanguageOf(starter)) return placeInCode(source, stage);
  const lines = splitLines(source);
  const gap = lines.findIndex((line, at) => !line.trim() && isComment(lines[at - 1] ?? ''));
  const end = endOfPart(source, starter, stage) ?? (gap < 0 ? lines.length : gap);
  const at = lines.slice(0, end).findLastIndex((line) => line.trim()) + 1;
  return { line: at + 1, margin: blockMargin(lines, at), isEmpty: lines[at]?.trim() === '' };
}
