import { Maximize2, Minimize2 } from 'lucide-react';
import { memo, type KeyboardEvent, type ReactNode } from 'react';
import { Button } from '@/app/_shared/ui/Button';
import styles from './Views.module.css';

interface Props {
  names: string[];
  current: string;
  /** The id of the panel that shows the view. */
  controls?: string;
  label?: string;
  show?: (name: string) => ReactNode;
  onOpen: (name: string) => void;
}

export const ViewTabs = memo(function ViewTabs(props: Props) {
  const { names, current, controls, label = 'Views', onOpen } = props;
  function moveByKey(event: KeyboardEvent<HTMLElement>): void {
    const by = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const at = (names.indexOf(current) + by + names.length) % names.length;
    onOpen(names[at] ?? current);
    event.currentTarget.querySelectorAll('button')[at]?.focus();
  }

  return (
    <div role="tablist" aria-label={label} className={styles.tabs} onKeyDown={moveByKey}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-label={props.show && name}
          aria-selected={name === current}
          aria-controls={controls}
          tabIndex={name === current ? 0 : -1}
          onClick={() => onOpen(name)}
        >
          {props.show?.(name) ?? name}
        </button>
      ))}
    </div>
  );
});

interface WidenProps {
  isWide: boolean;
  onWide: (isWide: boolean) => void;
}

export const WidenButton = memo(function WidenButton({ isWide, onWide }: WidenProps) {
  const name = isWide ? 'Make narrow' : 'Make wide';
  return (
    <Button
      look="quiet"
      className={styles.widen}
      aria-label={name}
      title={name}
      onClick={() => onWide(!isWide)}
    >
      {isWide ? <Minimize2 aria-hidden /> : <Maximize2 aria-hidden />}
    </Button>
  );
});
