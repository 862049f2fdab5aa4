import { Play } from 'lucide-react';
import { useMemo, useRef } from 'react';
import type { EditorHandle } from '@/app/_shared/editor/types';
import { Button } from '@/app/_shared/ui/Button';
import parts from '@/app/_shared/ui/parts.module.css';
import type { CheckOf } from '@/machines/checks/assignments/assignment';
import type { StageNote } from '@/machines/checks/assignments/notes';
import type { StageReport } from '@/machines/checks/report';
import { compileByHand } from '@/machines/compile/byHand/compileByHand';
import { withDefaultNotation } from '@/machines/language/editing/notationChoice';
import { examOf, type Exam } from '@/machines/language/print/exams';
import { diagnosticIn } from '@/machines/rewrite/messages';
import ChartEditor from '../../drawing/ChartEditor';
import { Panel } from '../../Panel';
import { useHistory } from '../useHistory';
import styles from '../Write.module.css';

/** Enough for any plan, and small beside the limit on a program, which carries it. */
const LONGEST_ANSWER = 5000;

interface Props {
  check: CheckOf<'written' | 'menu-game'>;
  documentId: string;
  title: string;
  note: StageNote;
  exam: Exam | undefined;
  /** Nothing, while it is being checked. */
  report: StageReport | undefined;
  hasKeys: boolean;
  onChange: (changes: StageNote) => void;
  onRun: () => void;
}

function DrawnPlan({ documentId, title, note, exam, report, hasKeys, onChange, onRun }: Props) {
  const editor = useRef<EditorHandle>(null);
  const source = note.drawn ?? withDefaultNotation('', exam);
  const history = useHistory({
    ...{ documentId, source, hasKeys },
    onChange: (drawn) => onChange({ drawn }),
    onTravel: (line) => editor.current?.goTo(line),
  });
  const messages = useMemo(() => {
    const { diagnostics, tree } = compileByHand(source);
    return diagnostics.map((each) => diagnosticIn(examOf(tree), each));
  }, [source]);
  const { status, note: found } = report ?? {};
  const problems = status === 'problems' && found ? [{ ...found, line: found.drawnLine }] : [];
  const run = (
    <Button look="primary" title="Ctrl+Enter" aria-keyshortcuts="Control+Enter" onClick={onRun}>
      <Play aria-hidden /> Run
    </Button>
  );
  return (
    <Panel name="Your flowchart" tools={run} className={styles.writing}>
      <ChartEditor
        key={documentId}
        ref={editor}
        {...{ title, source, history, messages, problems }}
      />
    </Panel>
  );
}

/** Takes the program's place while a planning stage is open, so the starter gives nothing away. */
export default function PlanPage(props: Props) {
  const {
    check,
    note: { written = [] },
  } = props;
  const onChange = (written: string[]) => props.onChange({ written });
  if (check.kind === 'menu-game') return <DrawnPlan {...props} />;
  return (
    <Panel name="Your plan" className={styles.writing}>
      <div className={styles.plan}>
        {check.prompts.map((prompt, at) => (
          <label key={prompt} className={parts.field}>
            {prompt}
            <textarea
              maxLength={LONGEST_ANSWER}
              value={written[at] ?? ''}
              onChange={({ target }) =>
                onChange(
                  check.prompts.map((_, other) =>
                    other === at ? target.value : (written[other] ?? ''),
                  ),
                )
              }
            />
          </label>
        ))}
      </div>
    </Panel>
  );
}
