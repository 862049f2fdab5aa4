/** Makes code of what a beginner types in a shape, where that is plain from the kind of shape. */
import { BLANK } from '../../compile/byHand/english';
import { examOf } from '../../language/print/exams';
import { printForm } from '../../language/print/lineForms';
import { printExpression } from '../../language/print/printExpression';
import { partAt, type Path, type Sketch } from './sketch';
import type { Field } from './typing';

const pascalCase = (words: string) =>
  words.trim().replace(/\s+(.)/g, (_, letter: string) => letter.toUpperCase());

/** A new shape comes with its keyword, and a Call with its brackets. Either may be typed again. */
function asStep({ program }: Sketch, old: string, typed: string): string {
  // END means something else at the foot of a program.
  if (/^(end|finish)$/i.test(typed)) return 'STOP';
  const text = typed
    .replace(/^(OUTPUT |print\()(output|print) +(?=\S)/i, '$1')
    .replace(/^(INPUT|CALL|RETURN) +\1 /i, '$1 ')
    .replace(/^input +(?=.*(USERINPUT|input\(\))$)/i, '');
  if (!old.endsWith(`${BLANK}()`)) return text;
  const [, call = '', name = ''] = /^(CALL )?([\p{L}\d ]+)\(\)$/u.exec(text) ?? [];
  if (!name.trim().includes(' ')) return text.replace(/\)\s*\(\)$/, ')');
  const routine = program.tree.routines.find(
    (it) => it.name.key === pascalCase(name).toLowerCase(),
  );
  return call + (routine ? `${routine.name.text}()` : name.trim());
}

/** `1 to 5` and `5 times` keep the counter that the loop has. */
function asCount(counter: string, old: string, text: string): string {
  const [sign, to] = /([=←]) .* (to) /i.exec(old)?.slice(1) ?? ['=', 'TO'];
  const range = text.replace(/^(\w+) times$/i, `1 ${to} $1`);
  return /^-?\w+ to \S/i.test(range) ? `${counter} ${sign} ${range}` : text;
}

export function asMeant(
  sketch: Sketch,
  path: Path,
  { before, text: old }: Field,
  typed: string,
): string {
  const { role, of } = partAt(sketch, path) ?? {};
  if (role === 'step') return asStep(sketch, old, typed);
  const keyword = before.trim().toLowerCase();
  const text =
    keyword && typed.toLowerCase().startsWith(`${keyword} `)
      ? typed.slice(keyword.length).trim()
      : typed;
  if (role === 'routine')
    return text.replace(
      /^([^(]*)(\(.*)?$/,
      (_, name: string, rest = '()') => pascalCase(name) + rest,
    );
  if (of?.kind === 'for') return asCount(of.counter.text, old, text);
  const holder = partAt(sketch, path.slice(0, -1))?.of;
  if (role === 'branch' && holder?.kind === 'case') {
    // A label is drawn as `Choice = 1?`, and only the 1 is written.
    const [, subject = '', value = text] = /^(.+?) *==? *(.+?)\??$/.exec(text) ?? [];
    return subject.toLowerCase() === printExpression(holder.subject).toLowerCase() ? value : text;
  }
  // A diamond is often worded `Is Age > 12?`.
  return text.replace(/^(is|does) +(?=[^\s=<>!≠≤≥].*[=<>≠≤≥])/i, '');
}

/** A student who types `Total = 0` in a new shape need not know how the notation writes that. */
export function inNotation({ program: { tree } }: Sketch, text: string): string {
  const [, target, value] =
    /^([\p{L}_][\p{L}\p{N}_.]*(?:\[[^=]*\])?)\s*=\s*([^=].*)/u.exec(text) ?? [];
  const isKnown = !tree.notation.name || examOf(tree);
  return target && value && isKnown ? printForm('assign', examOf(tree), target, value) : text;
}
