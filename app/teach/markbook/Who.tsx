import { Notice } from '@/app/_shared/ui/Notice';
import { inSpokenOrder } from '@/content/names';

/** Names those whom the teacher should know about before something is handed on. */
export function Who({ rows, what }: { rows: { name: string }[]; what: string }) {
  if (rows.length === 0) return null;
  return (
    <Notice tone="warning">
      <b>
        {what} ({rows.length}):
      </b>{' '}
      {rows.map(({ name }) => inSpokenOrder(name)).join(', ')}
    </Notice>
  );
}
