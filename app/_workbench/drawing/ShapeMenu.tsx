import type { KeyboardEvent } from 'react';
import { classes } from '@/app/_shared/ui/classes';
import { NEW_SHAPES, type ShapeName } from '@/machines/translate/sketch/newShapes';
import { outlineOf } from '../views/chart/ChartParts';
import looks from '../views/chart/LiveChart.module.css';
import styles from './Drawing.module.css';
import type { DrawEvent } from './drawMachine';
import { Popover } from './Popover';

const COLUMNS = 3;
const MOVES: Record<string, number | undefined> = {
  ArrowRight: 1,
  ArrowLeft: -1,
  ArrowDown: COLUMNS,
  ArrowUp: -COLUMNS,
};

/** What is drawn beside the outline, where the outline alone would not tell two shapes apart. */
const ARROWS: Partial<Record<ShapeName, string>> = {
  input: 'M-29 0h9m-3 -3l3 3l-3 3',
  output: 'M19 0h9m-3 -3l3 3l-3 3',
  choice: 'M19 0h8M0 9v4M23 -7v14m0 -14h4m-4 14h4',
  while: 'M0 9v4h-26v-13h7',
  for: 'M0 9v4h-26v-13h7',
  forEach: 'M0 9v4h-26v-13h7',
  repeat: 'M-19 0h-7v-13h26v4',
};

interface Props {
  names: ShapeName[];
  title: string;
  over: string;
  send: (event: DrawEvent) => void;
}

export function ShapeMenu({ names, title, over, send }: Props) {
  function obey(event: KeyboardEvent<HTMLElement>): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const name = names.find((each) => NEW_SHAPES[each].key === event.key.toLowerCase());
    const by = MOVES[event.key];
    const buttons = [...event.currentTarget.querySelectorAll('button')];
    if (name) send({ type: 'choose', name });
    else if (by) buttons[buttons.indexOf(event.target as HTMLButtonElement) + by]?.focus();
    else return;
    event.preventDefault();
  }

  return (
    <Popover
      aria-label={title}
      over={over}
      className={styles.menu}
      onKeyDown={obey}
      onLeave={() => send({ type: 'leave' })}
    >
      {names.map((name, at) => {
        const { name: label, look, key } = NEW_SHAPES[name];
        const letter = label.toLowerCase().indexOf(key);
        return (
          <button
            key={name}
            type="button"
            autoFocus={at === 0}
            aria-label={label}
            aria-keyshortcuts={key || undefined}
            onClick={() => send({ type: 'choose', name })}
          >
            <svg aria-hidden viewBox="-30 -14 60 28" className={classes(looks.shape, looks[look])}>
              <path d={outlineOf(look, 38, 18)} />
              <path d={ARROWS[name]} style={{ fill: 'none' }} />
            </svg>
            <span>
              {label.slice(0, letter)}
              {key ? <u>{label[letter]}</u> : label[letter]}
              {label.slice(letter + 1)}
            </span>
          </button>
        );
      })}
    </Popover>
  );
}
