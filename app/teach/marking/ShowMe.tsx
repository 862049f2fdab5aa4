import { Play } from 'lucide-react';
import { useMemo } from 'react';
import type { Note } from '@/machines/checks/report';
import type { Copies } from '../copies';
import type { ProgramWork } from './keptWork';
import styles from './Marking.module.css';
import { programAddress } from './workAddresses';

interface Props {
  note: Note;
  work: ProgramWork;
  name: string;
  copies: Copies;
}

/** Replays a finding in a tab of its own, so that the marking stays where it is. */
export function ShowMe({ note: { message, example }, work, name, copies }: Props) {
  // Packing a link takes a moment, and a table has one in each row.
  const href = useMemo(
    () => example && programAddress(work, copies, { name, replay: { message, example } }),
    [work, copies, name, message, example],
  );
  if (!href) return null;
  return (
    <a href={href} target="_blank" aria-label={`Show me: ${name}`} className={styles.showMe}>
      <Play aria-hidden /> Show me
    </a>
  );
}
