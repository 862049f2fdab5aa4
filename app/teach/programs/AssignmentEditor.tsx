import { Button } from '@/app/_shared/ui/Button';
import { Dialog } from '@/app/_shared/ui/Dialog';
import { Notice } from '@/app/_shared/ui/Notice';
import { assignmentFrom, ownFrom, type OwnAssignment } from '@/content/assignments/own';
import { assignmentSchema, type Assignment } from '@/machines/checks/assignments/assignment';
import { checkAssignment } from '@/machines/checks/assignments/stages';
import { compile } from '@/machines/compile/compile';
import type { Subject } from '@/machines/trace/words';
import { X } from 'lucide-react';
import { useDeferredValue, useEffect, useMemo, useState } from 'react';
import * as v from 'valibot';
import parts from '@/app/_shared/ui/parts.module.css';
import { RunRecorder } from './RunRecorder';

interface Props {
  assignment: Assignment | undefined;
  words: Subject[];
  onSave: (assignment: Assignment) => void;
  onClose: () => void;
}

const LONGEST_TEXT = 20_000;
const MOST_RUNS = 50;
const BLANK: OwnAssignment = {
  title: '',
  brief: '',
  hints: [],
  starter: '',
  model: '',
  runs: [],
  variables: [],
  output: 'answers',
};

/** A new one that was closed before it was saved, for as long as the page lasts. */
let unsaved = BLANK;

/** Why it cannot be set yet, found by checking the model and the starter as a student's work. */
function faultIn(own: OwnAssignment): string | undefined {
  const [error] = compile(own.model).errors;
  if (error) return `Line ${error.span.line} of the model answer cannot run. ${error.message}`;
  if (!own.title.trim() || !own.brief.trim() || !own.model.trim())
    return 'Give it a title, a brief and a model answer.';
  if (own.runs.length === 0) return 'Play the model answer, and keep at least one run.';
  if (!own.output && own.variables.length === 0) return 'Choose something to compare.';
  // Checked against an empty starter, so that the starter is judged by what it does.
  const assignment = assignmentFrom({ ...own, starter: '' });
  if (!v.is(assignmentSchema, assignment))
    return 'It is too large. A run can have 200 inputs and 500 draws.';
  const [model, starter] = [own.model, own.starter].map((text) =>
    checkAssignment(compile(text), assignment),
  );
  const [note] = [...(model?.problems ?? []), ...(model?.notes ?? [])];
  if (model?.verdict !== 'pass') return `The model answer does not pass. ${note?.message ?? ''}`;
  return starter?.stages?.[0]?.status === 'pass'
    ? 'The starter passes already. Compare more, or keep more runs.'
    : undefined;
}

export default function AssignmentEditor({ assignment, words, onSave, onClose }: Props) {
  const [own, setOwn] = useState(() => (assignment ? ownFrom(assignment) : unsaved));
  useEffect(() => void (unsaved = assignment ? unsaved : own), [assignment, own]);
  const change = (changes: Partial<OwnAssignment>) => setOwn({ ...own, ...changes });
  const settled = useDeferredValue(own);
  const program = useMemo(() => compile(settled.model), [settled.model]);
  const names = [...program.names.globals.variables.values()].map(({ name }) => name);
  const tidied = useMemo(() => {
    const { variables } = program.names.globals;
    return {
      ...settled,
      hints: settled.hints.filter(Boolean).slice(0, 50),
      variables: settled.variables.filter((name) => variables.has(name.toLowerCase())),
    };
  }, [settled, program]);
  const fault = useMemo(() => faultIn(tidied), [tidied]);

  const field = (
    label: string,
    value: string,
    set: (text: string) => Partial<OwnAssignment>,
    isCode = false,
  ) => (
    <label className={parts.field}>
      <span>{label}</span>
      <textarea
        rows={isCode ? 6 : 2}
        maxLength={LONGEST_TEXT}
        spellCheck={!isCode}
        className={isCode ? parts.code : undefined}
        value={value}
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
          {field('Model answer', own.model, (model) => ({ model }), true)}
          {field('Starter (optional)', own.starter, (starter) => ({ starter }), true)}
        </div>
        {program.states.length > 0 && program.errors.length === 0 && (
          <div className={parts.pair}>
            <fieldset className={parts.field}>
              <legend>Play a few runs to keep as checks</legend>
              {own.runs.length < MOST_RUNS && (
                <RunRecorder
                  {...{ program, words }}
                  onKeep={(run) => change({ runs: [...own.runs, run] })}
                />
              )}
              {own.runs.map((run, at) => (
                <p key={at} className={parts.row}>
                  Run {at + 1}: <code>{run.inputs?.join(', ') || 'no inputs'}</code>
                  <Button
                    look="quiet"
                    aria-label={`Remove run ${at + 1}`}
                    onClick={() => change({ runs: own.runs.toSpliced(at, 1) })}
                  >
                    <X aria-hidden />
                  </Button>
                </p>
              ))}
            </fieldset>
            <fieldset className={parts.field}>
              <legend>Compare at the end of each run</legend>
              <select
                aria-label="What is printed"
                value={own.output ?? ''}
                onChange={({ target: { value } }) =>
                  change({ output: (['answers', 'text'] as const).find((each) => each === value) })
                }
              >
                <option value="numbers">The numbers printed</option>
                <option value="answers">The model’s numbers, among any others</option>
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
              <span className={parts.quiet}>Name any variable that you tick in the brief.</span>
            </fieldset>
          </div>
        )}
        <Notice
          tone={fault ? 'info' : 'good'}
          actions={
            <Button
              look="primary"
              disabled={fault !== undefined || settled !== own}
              onClick={() => {
                if (!assignment) unsaved = BLANK;
                onSave(assignmentFrom(tidied));
              }}
            >
              Save and share
            </Button>
          }
        >
          {fault ?? 'The model answer passes, and the starter does not.'}
        </Notice>
      </div>
    </Dialog>
  );
}
