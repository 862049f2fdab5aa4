import { Play } from 'lucide-react';
import type { Note } from '@/machines/checks/report';
import type { Copies } from '../copies';
import type { ProgramWork } from '../marking/keptWork';
import { programAddress } from '../marking/workAddresses';
import styles from './Desk.module.css';

interface Props {
  note: Note;
  work: ProgramWork;
  name: string;
  copies: Copies;
}

/** Replays a finding in a tab of its own, so that the desk stays where it is. */
export function ShowMe({ note: { message, example }, work, name, copies }: Props) {
  if (!example) return null;
  const href = programAddress(work, copies, { name, replay: { message, example } });
  return (
    <a href={href} target="_blank" className={styles.showMe}>
      <Play aria-hidden /> Show me
    </a>
  );
}
