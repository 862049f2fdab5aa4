import { Button } from '@/app/_shared/ui/Button';
import { classes } from '@/app/_shared/ui/classes';
import type { LucideIcon } from 'lucide-react';
import { memo } from 'react';
import styles from './Controls.module.css';
import type { Command } from './useShortcuts';

export interface ControlProps {
  name: string;
  command: Command | 'restart';
  icon: LucideIcon;
  isOff?: boolean;
  /** Keeps its words on a narrow screen. */
  isMain?: boolean;
  /** It is the way forward. */
  isPrimary?: boolean;
  onPress: (command: Command | 'restart') => void;
}

/** A control with nothing to do stays focusable, so that the keyboard never loses its place. */
export const Control = memo(function Control(props: ControlProps) {
  const { name, command, icon: Icon, isOff, isMain, onPress } = props;
  return (
    <Button
      look={props.isPrimary ? 'primary' : 'plain'}
      title={name}
      className={classes(!isMain && styles.minor, /play|pause/.test(command) && styles.play)}
      aria-disabled={isOff}
      data-repeats={/step|back|Move/.test(command) || undefined}
      onClick={() => !isOff && onPress(command)}
    >
      <Icon aria-hidden />
      <span>{name}</span>
    </Button>
  );
});
