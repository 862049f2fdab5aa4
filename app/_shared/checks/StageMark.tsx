import { counts } from '@/machines/checks/assignments/questions';
import type { StageReport, StageStatus } from '@/machines/checks/report';
import { Circle, CircleCheck, Eye, Flag, TriangleAlert } from 'lucide-react';
import styles from './ClassCheck.module.css';

const MARKS = {
  pass: { Icon: CircleCheck, label: 'Done' },
  flagged: { Icon: Flag, label: 'Done, on the student’s word' },
  problems: { Icon: TriangleAlert, label: 'Has a problem' },
  todo: { Icon: Circle, label: 'To do' },
  undecided: { Icon: Eye, label: 'Look for yourself' },
};

export function StageMark({ of = 'todo' }: { of: StageReport | StageStatus | undefined }) {
  const status = typeof of === 'string' ? of : of.status;
  const look = typeof of !== 'string' && status !== 'pass' && counts(of) ? 'flagged' : status;
  const { Icon, label } = MARKS[look];
  return (
    <Icon role="img" aria-label={label} data-status={look} className={styles.stageMark}>
      <title>{label}</title>
    </Icon>
  );
}
