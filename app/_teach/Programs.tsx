import { AssignmentLink } from '../_checks/AssignmentLink';
import { ClassCheck } from '../_checks/ClassCheck';
import parts from './parts.module.css';

export function Programs() {
  return (
    <section aria-labelledby="programs-heading" className={parts.card}>
      <div className={parts.row}>
        <h2 id="programs-heading" className={parts.heading}>
          Check a class’s programs
        </h2>
        <AssignmentLink />
      </div>
      <ClassCheck />
    </section>
  );
}
