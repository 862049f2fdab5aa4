import { LanguagePicker } from '@/app/_shared/checks/LanguagePicker';
import { Button } from '@/app/_shared/ui/Button';
import { Dialog } from '@/app/_shared/ui/Dialog';
import { Notice } from '@/app/_shared/ui/Notice';
import { useAskBeforeLeaving } from '@/app/_shared/ui/useAskBeforeLeaving';
import { assignmentFrom, type OwnAssignment } from '@/content/assignments/own';
import { record, type Recording } from '@/machines/checks/assignments/agreement/recording';
import type { Agreement, KeptRun } from '@/machines/checks/assignments/agreement/schema';
import { breakdownOf, isBroken } from '@/machines/checks/assignments/breakdown';
import { assignmentSchema, type Assignment } from '@/machines/checks/assignments/assignment';
import { variableIn } from '@/machines/checks/assignments/names';
import { checkAssignment } from '@/machines/checks/assignments/stages';
import { compile } from '@/machines/compile/compile';
import { unmarkedLanguage } from '@/machines/language/realCode';
import {
  REAL_LANGUAGES,
  realLanguageOf,
  withoutRealLanguage,
  withRealLanguage,
  type RealLanguage,
} from '@/machines/language/realLanguages';
import type { Subject } from '@/machines/trace/words';
import { useDeferredValue, useMemo, useState } from 'react';
import * as v from 'valibot';
import parts from '@/app/_shared/ui/parts.module.css';
import { KeptRuns } from './KeptRuns';
import { freshId } from './ownAssignments';
import { RehearsalReport } from './RehearsalReport';
import { RunRecorder } from './RunRecorder';
import { useRehearsal } from './useRehearsal';

interface Props {
  saved: OwnAssignment | undefined;
  words: Subject[];
  onSave: (assignment: Assignment) => void;
  onClose: () => void;
}

const LONGEST_TEXT = 20_000;
const MOST_RUNS = 50;
const BLANK: OwnAssignment = {
  id: '',
  title: '',
  brief: '',
  hints: [],
  starter: '',
  model: '',
  runs: [],
  variables: [],
  output: 'answers',
};

/** By id, what was closed before it was saved, for as long as the page lasts. */
const unsaved = new Map<string, OwnAssignment>();

/** Why it cannot be set yet, found by checking the model and the starter as a student's work. */
function faultIn(own: OwnAssignment, recordings: Recording[]): string | undefined {
  const [error] = compile(own.model).errors;
  if (error) return `Line ${error.span.line} of the model answer cannot run. ${error.message}`;
  if (!own.title.trim() || !own.brief.trim() || !withoutRealLanguage(own.model).trim())
    return 'Give it a title, a brief and a model answer.';
  if (own.runs.length === 0) return 'Play the model answer, and keep at least one run.';
  const broken = recordings.find(({ played }) => isBroken(played.seen));
  if (broken) return `The model answer fails. ${breakdownOf(broken.played.seen).note?.message}`;
  const isCompared = ({ run: { expected } }: Recording) =>
    expected.answers.length + Object.keys(expected.values).length > 0 || expected.printed;
  if (!recordings.some(isCompared))
    return 'Nothing is compared. Press an answer in a run to mark it.';
  // Checked against an empty starter, so that the starter is judged by what it does.
  const assignment = assignmentFrom({ ...own, id: 'own', starter: '' });
  if (!v.is(assignmentSchema, assignment))
    return 'It is too large. A run can have 200 inputs and 500 draws.';
  const [model, starter] = [own.model, own.starter].map((text) =>
    checkAssignment(compile(text), assignment),
  );
  const [note] = [...(model?.problems ?? []), ...(model?.notes ?? [])];
  if (model?.verdict !== 'pass') return `The model answer does not pass. ${note?.message ?? ''}`;
  return starter?.stages?.[0]?.status === 'pass'
    ? 'The starter passes already. Mark more answers, or keep more runs.'
    : undefined;
}

export default function AssignmentEditor({ saved = BLANK, words, onSave, onClose }: Props) {
  const [own, setOwn] = useState(() => unsaved.get(saved.id) ?? saved);
  function change(changes: Partial<OwnAssignment>): void {
    unsaved.set(saved.id, { ...own, ...changes });
    setOwn({ ...own, ...changes });
  }
  const language = realLanguageOf(own.model);
  const inLanguage = (chosen: RealLanguage | undefined, { model, starter } = own) => ({
    model: withRealLanguage(model, chosen),
    starter: withRealLanguage(starter, chosen),
  });
  const [isPseudocode, setPseudocode] = useState(saved !== BLANK);
  const suggested = !isPseudocode && unmarkedLanguage(own.model);
  useAskBeforeLeaving(own !== saved);
  const settled = useDeferredValue(own);
  const { model, brief, runs, variables, output, marks } = settled;
  const program = useMemo(() => compile(model), [model]);
  const canRun = program.states.length > 0 && program.errors.length === 0;
  const names = [...program.names.globals.variables.values()].map(({ name }) => name);
  const check = useMemo((): Agreement => {
    const known = variables.filter((name) => variableIn(program.names.globals, name));
    return { kind: 'agreement', runs, variables: known, output, marks };
  }, [program, runs, variables, output, marks]);
  const recordings = useMemo(
    () => (canRun ? record(program, check, brief) : []),
    [canRun, program, check, brief],
  );
  const tidied = useMemo(
    () => ({
      ...settled,
      hints: settled.hints.filter(Boolean).slice(0, 50),
      variables: check.variables,
    }),
    [settled, check],
  );
  const found = useMemo(() => faultIn(tidied, recordings), [tidied, recordings]);
  const fault = suggested ? `Say whether the model answer is ${suggested} or pseudocode.` : found;
  const rehearsal = useRehearsal(
    useMemo(() => (fault ? undefined : { model, check, brief }), [fault, model, check, brief]),
  );
  const hasGaps = typeof rehearsal === 'object' && rehearsal.suggested.length > 0;

  function keep(...added: KeptRun[]): void {
    const all = new Map([...own.runs, ...added].map((run) => [JSON.stringify(run), run]));
    change({ runs: [...all.values()].slice(0, MOST_RUNS) });
  }

  const field = (
    label: string,
    value: string,
    set: (text: string) => Partial<OwnAssignment>,
    isCode = false,
  ) => (
    <label className={parts.field}>
      <span>{label}</span>
      <textarea
        rows={isCode ? 8 : 3}
        maxLength={LONGEST_TEXT}
        spellCheck={!isCode}
        className={isCode ? parts.code : undefined}
        value={withoutRealLanguage(value)}
        onChange={({ target }) => change(set(target.value))}
      />
    </label>
  );

  return (
    <Dialog title="Your own assignment" wide onClose={onClose}>
      <div className={parts.stack}>
        <label className={parts.field}>
          <span>Title</span>
          <input
            maxLength={80}
            value={own.title}
            onChange={({ target }) => change({ title: target.value })}
          />
        </label>
        <div className={parts.pair}>
          {field('Brief', own.brief, (brief) => ({ brief }))}
          {field('Hints, one on each line (optional)', own.hints.join('\n'), (text) => ({
            hints: text.split('\n'),
          }))}
        </div>
        <div className={parts.pair}>
          {field(
            'Model answer',
            own.model,
            (model) => inLanguage(language, { ...own, model }),
            true,
          )}
          {field(
            'Starter (optional)',
            own.starter,
            (starter) => inLanguage(language, { ...own, starter }),
            true,
          )}
        </div>
        <LanguagePicker
          label="Language"
          className={parts.row}
          languages={REAL_LANGUAGES}
          language={language}
          onChange={(chosen) => change(inLanguage(chosen))}
        />
        {suggested && (
          <Notice
            actions={
              <>
                <Button onClick={() => change(inLanguage(suggested))}>
                  Read it as {suggested}
                </Button>
                <Button look="quiet" onClick={() => setPseudocode(true)}>
                  It is pseudocode
                </Button>
              </>
            }
          >
            This looks like {suggested}.
          </Notice>
        )}
        {canRun && own.runs.length < MOST_RUNS && (
          <fieldset className={parts.field}>
            <legend>Play a few runs to keep as checks</legend>
            <RunRecorder {...{ program, words }} onKeep={keep} />
          </fieldset>
        )}
        {recordings.length > 0 && (
          <>
            <KeptRuns
              recordings={recordings}
              onMark={
                output === 'answers'
                  ? (key, isOn) => change({ marks: { ...own.marks, [key]: isOn } })
                  : undefined
              }
              onRemove={(at) => settled === own && change({ runs: own.runs.toSpliced(at, 1) })}
            />
            <details
              className={parts.more}
              open={saved.variables.length > 0 || saved.output !== 'answers'}
            >
              <summary>Compare something else</summary>
              <div className={parts.row}>
                <select
                  aria-label="What is printed"
                  value={own.output ?? ''}
                  onChange={({ target: { value } }) =>
                    change({
                      output: (['answers', 'text'] as const).find((each) => each === value),
                    })
                  }
                >
                  <option value="answers">The marked answers</option>
                  <option value="text">All the text printed, in any case</option>
                  <option value="">Nothing that is printed</option>
                </select>
                {names.map((name) => (
                  <label key={name} className={parts.tick}>
                    <input
                      type="checkbox"
                      checked={own.variables.includes(name)}
                      onChange={({ target }) =>
                        change({
                          variables: names.filter((each) =>
                            each === name ? target.checked : own.variables.includes(each),
                          ),
                        })
                      }
                    />{' '}
                    {name}
                  </label>
                ))}
              </div>
              <p className={parts.quiet}>
                A ticked variable is compared at the end of each run, so name it in the brief.
              </p>
            </details>
          </>
        )}
        {!fault && <RehearsalReport rehearsal={rehearsal} onAdd={keep} />}
        <Notice
          actions={
            <Button
              look={hasGaps ? undefined : 'primary'}
              disabled={!rehearsal || settled !== own}
              onClick={() => {
                unsaved.delete(saved.id);
                onSave(assignmentFrom({ ...tidied, id: saved.id || freshId() }));
              }}
            >
              Save assignment
            </Button>
          }
        >
          {fault ??
            (hasGaps
              ? 'Keep the suggested runs first, unless your brief does not cover them.'
              : 'The model answer passes, and the starter does not.')}
        </Notice>
      </div>
    </Dialog>
  );
}
