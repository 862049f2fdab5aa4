import {
  Copy,
  Expand,
  GitFork,
  Group,
  Move,
  Pencil,
  SquareArrowOutUpRight,
  Trash2,
  Ungroup,
  type LucideIcon,
} from 'lucide-react';
import { Button } from '@/app/_shared/ui/Button';
import { examOf } from '@/machines/language/print/exams';
import { ownForm } from '@/machines/language/print/lineForms';
import { allExpressions, expressionsOf } from '@/machines/language/tree/walk';
import { BUILT_INS } from '@/machines/compile/builtIns/builtIns';
import { partsIn } from '@/machines/translate/sketch/edits';
import { partAt } from '@/machines/translate/sketch/sketch';
import styles from './Drawing.module.css';
import type { DrawContext, DrawEvent } from './drawMachine';
import { isBranch } from './places';

type Action = [Icon: LucideIcon, name: string, event: DrawEvent, key?: string];

/** Opens each routine that a shape calls, or makes it if there is none of that name. */
function callActions({ sketch, range }: DrawContext): Action[] {
  const [part] = partsIn(sketch, range);
  const { routines } = sketch.program.tree;
  if (range.count > 1 || !part?.of || 'parameters' in part.of) return [];
  const { of } = part;
  const calls = expressionsOf(of)
    .flatMap(allExpressions)
    .filter((it) => it.kind === 'call');
  const isUnknown = (line: number, column: number) =>
    sketch.program.errors.some(
      ({ code, span }) =>
        code === 'unknown-routine' && span.line === line && span.column === column,
    );
  return [...new Map(calls.map((it) => [it.name.key, it])).values()].flatMap((call): Action[] => {
    const { name, args } = call;
    const at = routines.findIndex((it) => it.name.key === name.key);
    if (at >= 0)
      return [
        [
          SquareArrowOutUpRight,
          `Open ${name.text}`,
          { type: 'point', spot: { kind: 'gap', path: [at + 1, 0] }, takesFocus: true },
        ],
      ];
    if (BUILT_INS.has(name.text) || !isUnknown(name.span.line, name.span.column)) return [];
    const kind = of.kind === 'call' && of.call === call ? 'procedure' : 'function';
    const parameters = args.map((_, place) => `Value${place + 1}`);
    return [
      [
        SquareArrowOutUpRight,
        `Make ${name.text}`,
        { type: 'addRoutine', kind, name: name.text, parameters },
      ],
    ];
  });
}

function actionsFor(context: DrawContext): Action[] {
  const { sketch, range } = context;
  const { path, count } = range;
  const { role, parts = [] } = partAt(sketch, path) ?? {};
  const typing: Action[] = count === 1 ? [[Pencil, 'Type', { type: 'type' }, 'Enter']] : [];
  const deleting: Action = [Trash2, 'Delete', { type: 'delete' }, 'Delete'];
  if (role === 'routine' || isBranch(sketch, path)) return [...typing, deleting];
  const isBlock = count === 1 && role !== 'step' && role !== 'note';
  const hasElseIf = isBlock && role === 'if' && ownForm('elseIf', examOf(sketch.program.tree));
  return [
    ...typing,
    ...callActions(context),
    [Move, 'Move', { type: 'carry', isCopy: false }, 'Control+X'],
    [Copy, 'Copy', { type: 'carry', isCopy: true }, 'Control+C'],
    [Group, 'Wrap', { type: 'wrap' }],
    ...(isBlock && role !== 'case'
      ? [[Ungroup, 'Unwrap', { type: 'unwrap' }] satisfies Action]
      : []),
    ...(hasElseIf
      ? [
          [
            GitFork,
            'Else if',
            { type: 'addBranch', path: [...path, parts.length - 1] },
          ] satisfies Action,
        ]
      : []),
    [Expand, 'Select more', { type: 'selectMore' }],
    deleting,
  ];
}

/** What can be done with the shapes that are selected. */
export function ShapeActions({
  send,
  ...context
}: DrawContext & { send: (event: DrawEvent) => void }) {
  return (
    <div role="group" aria-label="Selected shape" className={styles.actions}>
      {actionsFor(context).map(([Icon, name, event, key]) => (
        <Button
          key={name}
          look="quiet"
          aria-keyshortcuts={key}
          title={key?.replace('Control', 'Ctrl')}
          onClick={() => send(event)}
        >
          <Icon aria-hidden /> {name}
        </Button>
      ))}
    </div>
  );
}
