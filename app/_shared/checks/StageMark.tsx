import { counts } from '@/machines/checks/assignments/questions';
import type { StageReport, StageStatus } from '@/machines/checks/report';
import { Circle, CircleCheck, Ellipsis, Eye, Flag, TriangleAlert } from 'lucide-react';
import styles from './ClassCheck.module.css';

const MARKS = {
  unknown: { Icon: Ellipsis, label: 'Not checked yet' },
  pass: { Icon: CircleCheck, label: 'Done' },
  flagged: { Icon: Flag, label: 'Done, for the teacher to confirm' },
  problems: { Icon: TriangleAlert, label: 'Has a problem' },
  todo: { Icon: Circle, label: 'To do' },
  undecided: { Icon: Eye, label: 'Look for yourself' },
};

export function StageMark({ of }: { of: StageReport | StageStatus | undefined }) {
  const status = typeof of === 'string' ? of : (of?.status ?? 'unknown');
  const look = typeof of === 'object' && status !== 'pass' && counts(of) ? 'flagged' : status;
  const isUnread = typeof of === 'object' && look === 'undecided' && of.isWaiting;
  const { Icon, label } = MARKS[isUnread ? 'unknown' : look];
  return (
    <Icon role="img" aria-label={label} data-status={look} className={styles.stageMark}>
      <title>{label}</title>
    </Icon>
  );
}
