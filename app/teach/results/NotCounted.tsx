import { X } from 'lucide-react';
import { Button } from '@/app/_shared/ui/Button';
import { troubleIn, type Received } from './received';
import styles from './Results.module.css';

interface Props {
  troubled: Received[];
  onRemove: (received: Received) => void;
}

export function NotCounted({ troubled, onRemove }: Props) {
  return (
    <ul aria-label="Not counted" className={styles.notCounted}>
      {troubled.map((each, at) => (
        <li key={at}>
          <div>
            <b>{troubleIn(each)?.kind}:</b> <code>{each.source}</code>{' '}
            {each.sentBy && `From ${each.sentBy.name}. `}
            {troubleIn(each)?.message}
          </div>
          <Button
            look="quiet"
            title="Remove"
            aria-label={`Remove ${each.source}`}
            onClick={() => onRemove(each)}
          >
            <X aria-hidden />
          </Button>
        </li>
      ))}
    </ul>
  );
}
