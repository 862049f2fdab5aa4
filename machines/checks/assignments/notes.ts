import * as v from 'valibot';
import { splitLines } from '../../language/lines/splitLines';

/** The comments at the end of a downloaded program, which carry what is not in its code. */

export interface StageNote {
  hints?: number;
  /** The stage's lines were given, shuffled. */
  shuffled?: boolean;
  /** For a flowchart: the label that was put in each gap. */
  labels?: string[];
  /** For a plan: the text of each box, or the pseudocode of the flowchart. */
  written?: string[];
  drawn?: string;
  /** To "Look for yourself". `asked` is the question and the output, for the teacher to read. */
  answers?: { id: string; isYes: boolean; asked: string }[];
}

export interface WorkNotes {
  board?: string;
  checkAs?: string;
  stages?: Record<string, StageNote>;
}

const NOTE =
  /^(?:\/\/|#) playtrace (board|assignment|help|flowchart|plan|look)(?: ([\w-]+))?: (.*)$/;

const planSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.union([v.string(), v.array(v.string())]),
  v.transform((plan): StageNote =>
    typeof plan === 'string' ? { drawn: plan } : { written: plan },
  ),
);

export function helpInWords({ hints = 0, shuffled }: StageNote = {}): string {
  const used = [
    hints > 0 && `${hints} ${hints === 1 ? 'hint' : 'hints'}`,
    shuffled && 'shuffled lines',
  ];
  return used.filter(Boolean).join(', ');
}

export function withNotes(
  text: string,
  { board, checkAs, stages = {} }: WorkNotes,
  mark = '//',
): string {
  const notes = [
    board && `board: ${board}`,
    checkAs && `assignment: ${checkAs}`,
    ...Object.entries(stages).flatMap(([id, note]) => [
      helpInWords(note) && `help ${id}: ${helpInWords(note)}`,
      note.labels && `flowchart ${id}: ${note.labels.join(' | ')}`,
      ...[note.written, note.drawn].map(
        (plan) => plan && `plan ${id}: ${JSON.stringify(plan).replace(/[\u2028\u2029]/g, ' ')}`,
      ),
      ...(note.answers ?? []).map(
        ({ id: question, isYes, asked }) =>
          `look ${id}: ${isYes ? 'yes' : 'no'} ${question} ${asked.split(/[\n\r\u2028\u2029]+/).join(' / ')}`,
      ),
    ]),
  ].filter(Boolean);
  if (notes.length === 0) return text;
  return `${text.trimEnd()}\n\n${notes.map((note) => `${mark} playtrace ${note}\n`).join('')}`;
}

export function takeNotes(
  source: string,
): WorkNotes & { text: string; stages: Record<string, StageNote> } {
  const found: WorkNotes = {};
  const stages = new Map<string, StageNote>();
  const lines = splitLines(source);
  const kept = lines.filter((line) => {
    const [, kind, id = '', value = ''] = NOTE.exec(line.trim()) ?? [];
    if (kind === 'board') found.board = value;
    if (kind === 'assignment') found.checkAs = value;
    if (kind === 'flowchart')
      stages.set(id, { ...stages.get(id), labels: value.split('|').map((it) => it.trim()) });
    const plan = kind === 'plan' ? v.safeParse(planSchema, value) : undefined;
    // One that has been damaged stays, as a comment.
    if (plan && !plan.success) return true;
    if (plan) stages.set(id, { ...stages.get(id), ...plan.output });
    const [, said, question = '', asked = ''] = /^(yes|no) (\w+) ?(.*)$/.exec(value) ?? [];
    if (kind === 'look' && said) {
      const answer = { id: question, isYes: said === 'yes', asked };
      stages.set(id, { ...stages.get(id), answers: [...(stages.get(id)?.answers ?? []), answer] });
    }
    if (kind === 'help') {
      const hints = Number(/(\d+) hint/.exec(value)?.[1] ?? 0);
      stages.set(id, { ...stages.get(id), hints, shuffled: value.includes('shuffled') });
    }
    return !kind;
  });
  const text = kept.length < lines.length ? `${kept.join('\n').trimEnd()}\n` : source;
  return { ...found, text, stages: Object.fromEntries(stages) };
}
