import { Button } from '@/app/_shared/ui/Button';
import parts from '@/app/_shared/ui/parts.module.css';
import type { MarkedLine, Recording } from '@/machines/checks/assignments/agreement/recording';
import { X } from 'lucide-react';
import styles from './KeptRuns.module.css';

interface Props {
  recordings: Recording[];
  /** Left out where answers are not what is compared. */
  onMark?: (key: string, isOn: boolean) => void;
  onRemove: (at: number) => void;
}

const MOST_ROWS = 200;

function Printed({ line, onMark }: { line: MarkedLine } & Pick<Props, 'onMark'>) {
  if (!onMark || line.state.work.kind !== 'do') return <p>{line.text}</p>;
  return (
    <p>
      {line.marks.map(({ key, mark }, at) => (
        <button key={at} type="button" aria-pressed={!!mark} onClick={() => onMark(key, !mark)}>
          {line.pieces[at]?.text.trim()}
        </button>
      ))}
    </p>
  );
}

function Transcript({ recording, onMark }: { recording: Recording } & Pick<Props, 'onMark'>) {
  const { inputs, expected } = recording.run;
  const rows = [...inputs, undefined].flatMap((input, at) => {
    const lines = recording.lines.filter(({ after }) => after === at);
    const prompt = lines.at(-1)?.state.work.kind === 'ask' ? lines.pop() : undefined;
    const printed = lines.map((line, place) => (
      <Printed key={`${at} ${place}`} {...{ line, onMark }} />
    ));
    if (input === undefined) return printed;
    return [
      ...printed,
      <p key={at} className={styles.input}>
        {prompt?.text} <kbd>{input || '(nothing)'}</kbd>
        {expected.askedAgain.includes(at) && <small> asked again</small>}
      </p>,
    ];
  });
  return (
    <div className={styles.transcript}>
      {rows.length > MOST_ROWS && <p>…</p>}
      {rows.slice(-MOST_ROWS)}
      {!expected.isFinished && <small>It asks for more here.</small>}
    </div>
  );
}

/** The model's runs, with the answers marked that a student's program must give. */
export function KeptRuns({ recordings, onMark, onRemove }: Props) {
  return (
    <section aria-label="Kept runs" className={parts.field}>
      <span>Kept runs</span>
      <p className={parts.quiet}>
        {onMark && 'The ticked pieces are the answers. Press any piece to change that. '}
        Students must ask for the same inputs in the same order, so say which in the brief. Remove
        any run that it does not cover.
      </p>
      <ol className={styles.runs}>
        {recordings.map((recording, at) => (
          <li key={at} aria-label={`Run ${at + 1}`}>
            <Transcript {...{ recording, onMark }} />
            <Button
              look="quiet"
              aria-label={`Remove run ${at + 1}`}
              onClick={({ detail }) => detail < 2 && onRemove(at)}
            >
              <X aria-hidden />
            </Button>
          </li>
        ))}
      </ol>
    </section>
  );
}
