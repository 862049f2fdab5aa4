/** The shapes that can be added, and their lines in each notation. */
import { BLANK } from '../../compile/byHand/english';
import { INDENT } from '../../language/editing/typing';
import { examOf, type Exam } from '../../language/print/exams';
import { ownForm, printForm, type Form } from '../../language/print/lineForms';
import type { ShapeKind } from '../chart/shapes';
import { insert, snippetFrom, wrap, type Range } from './edits';
import { partAt, type Path, type Sketch } from './sketch';

const UNSAID = `<${BLANK}>`;

type Print = (form: Form, ...parts: string[]) => string;

interface NewShape {
  name: string;
  look: ShapeKind;
  /** The letter that chooses it. Stop has none, as a stray S would end the chart. */
  key: string;
  lines: (print: Print, sketch: Sketch, exam?: Exam) => string[];
  canWrap?: true;
}

function freeName({ source }: Sketch, names: string[]): string {
  const isFree = (name: string) =>
    !new RegExp(`\\b${name}\\b`, 'i').test(source.replace(/".*?"|<.*>|\/\/.*/g, ''));
  const [first = ''] = names;
  for (let count = 2; !names.some(isFree); count++) names.push(first + count);
  return names.find(isFree) ?? first;
}

/** With no CASE, a choice is a chain of tests, most likely of what was last asked for. */
function unsaidTest({ program }: Sketch): string {
  const [target] = program.states
    .flatMap(({ work }) => (work.kind === 'ask' && work.target) || [])
    .slice(-1);
  return target?.kind === 'variable' ? `<${target.name.text} = ${BLANK}>` : UNSAID;
}

const step =
  (form: Form, words = BLANK) =>
  (print: Print) => [`<${print(form, words)}>`];

export const NEW_SHAPES = {
  input: { name: 'Input', look: 'inputOutput', key: 'i', lines: step('input') },
  output: { name: 'Output', look: 'inputOutput', key: 'o', lines: step('output') },
  process: { name: 'Process', look: 'process', key: 'p', lines: () => [UNSAID] },
  decision: {
    name: 'Decision',
    look: 'decision',
    key: 'd',
    canWrap: true,
    lines: (print) => [print('if', UNSAID), print('endIf')],
  },
  choice: {
    name: 'Choice',
    look: 'decision',
    key: 'h',
    lines: (print, sketch, exam) =>
      ownForm('case', exam)
        ? [
            print('case', UNSAID),
            INDENT + print('label', UNSAID),
            INDENT + print('label', UNSAID),
            print('endCase'),
          ]
        : [print('if', unsaidTest(sketch)), print('elseIf', unsaidTest(sketch)), print('endIf')],
  },
  call: { name: 'Call', look: 'subroutine', key: 'c', lines: step('call', `${BLANK}()`) },
  while: {
    name: 'While loop',
    look: 'decision',
    key: 'w',
    canWrap: true,
    lines: (print) => [print('while', UNSAID), print('endWhile')],
  },
  repeat: {
    name: 'Repeat loop',
    look: 'decision',
    key: 'r',
    canWrap: true,
    lines: (print) => [print('repeat'), print('until', UNSAID)],
  },
  for: {
    name: 'For loop',
    look: 'decision',
    key: 'f',
    canWrap: true,
    lines(print, sketch) {
      const counter = freeName(sketch, ['i', 'j', 'k']);
      return [print('for', counter, '1', '10'), print('next', counter)];
    },
  },
  forEach: {
    name: 'For each loop',
    look: 'decision',
    key: 'e',
    canWrap: true,
    lines: (print) => [print('forEach', 'Item', BLANK).replace(/ (.*)/, ' <$1>'), print('next')],
  },
  return: { name: 'Return', look: 'terminator', key: 't', lines: step('return') },
  stop: { name: 'Stop', look: 'terminator', key: '', lines: () => ['STOP'] },
} satisfies Record<string, NewShape>;

export type ShapeName = keyof typeof NEW_SHAPES;

const printIn =
  ({ program }: Sketch): Print =>
  (form, ...parts) =>
    printForm(form, examOf(program.tree), ...parts);

const linesOf = (sketch: Sketch, name: ShapeName) =>
  (NEW_SHAPES[name] as NewShape).lines(printIn(sketch), sketch, examOf(sketch.program.tree));

/** Those that can go at a place, or round a range that has parts in it. */
export function shapesFor({ program }: Sketch, { path, count }: Range): ShapeName[] {
  const lacked = [
    path[0] ? 'stop' : 'return',
    !ownForm('forEach', examOf(program.tree)) && 'forEach',
  ];
  return (Object.keys(NEW_SHAPES) as ShapeName[]).filter(
    (name) => !lacked.includes(name) && (count === 0 || 'canWrap' in NEW_SHAPES[name]),
  );
}

/** Puts a shape at a place, or round a range. */
export function addShape(sketch: Sketch, range: Range, name: ShapeName): Sketch | undefined {
  const lines = linesOf(sketch, name);
  return range.count > 0
    ? wrap(sketch, range, lines)
    : insert(sketch, range.path, snippetFrom(sketch, lines));
}

/** `path` is the place in an IF or a CASE. */
export function addBranch(sketch: Sketch, path: Path): Sketch | undefined {
  const isTest = partAt(sketch, path.slice(0, -1))?.role === 'if';
  const hasCase = ownForm('case', examOf(sketch.program.tree));
  const words = printIn(sketch)(isTest ? 'elseIf' : 'label', hasCase ? UNSAID : unsaidTest(sketch));
  return insert(sketch, path, { lines: [words], parts: [{ role: 'branch', words, parts: [] }] });
}

/** It goes after all the others, so no line's number changes. */
export function addRoutine(
  sketch: Sketch,
  kind: 'procedure' | 'function',
  name?: string,
  parameters: string[] = [],
) {
  const print = printIn(sketch);
  const isFunction = kind === 'function';
  const head = print(
    kind,
    name ?? freeName(sketch, [isFunction ? 'MyFunction' : 'MyProcedure']),
    parameters.join(', '),
  );
  const body = isFunction ? linesOf(sketch, 'return').map((text) => INDENT + text) : [];
  const lines = ['', head, ...body, print(isFunction ? 'endFunction' : 'endProcedure')];
  return insert(sketch, [sketch.root.parts.length], snippetFrom(sketch, lines));
}
