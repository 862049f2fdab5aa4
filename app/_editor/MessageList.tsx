import { CircleAlert, Info, TriangleAlert } from 'lucide-react';
import { useRef } from 'react';
import { Button } from '../_ui/Button';
import styles from './Editor.module.css';
import type { EditorHandle, EditorMessage } from './types';

const ICONS = { error: CircleAlert, warning: TriangleAlert, info: Info };
const MOST_LISTED = 50;

interface Props {
  messages: EditorMessage[];
  editor: EditorHandle;
}

export function MessageList({ messages, editor }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const count = messages.length;

  return (
    <div ref={frame} tabIndex={-1} className={styles.messages}>
      <p role="status" className="visually-hidden">
        {count === 1 ? '1 message' : `${count || 'No'} messages`}
      </p>
      <ul aria-label="Messages" hidden={count === 0}>
        {messages.slice(0, MOST_LISTED).map(({ severity, span, message, fix }, index) => {
          const Icon = ICONS[severity];
          return (
            <li key={index} data-severity={severity}>
              <Icon role="img" aria-label={severity} />
              <button
                type="button"
                className={styles.message}
                onClick={() => editor.goTo(span.line, span.column)}
              >
                <b>Line {span.line}</b> {message}
              </button>
              {fix && (
                <Button
                  onClick={() => {
                    // The button is about to go, and the focus must not go with it.
                    frame.current?.focus({ preventScroll: true });
                    editor.edit([fix]);
                  }}
                >
                  {fix.title}
                </Button>
              )}
            </li>
          );
        })}
        {count > MOST_LISTED && <li>…and {(count - MOST_LISTED).toLocaleString('en')} more.</li>}
      </ul>
    </div>
  );
}
