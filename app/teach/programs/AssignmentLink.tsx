import { download } from '@/app/_shared/files/download';
import { Button } from '@/app/_shared/ui/Button';
import { Dialog } from '@/app/_shared/ui/Dialog';
import parts from '@/app/_shared/ui/parts.module.css';
import { ShareLink } from '@/app/_shared/ui/ShareLink';
import {
  assignmentAddress,
  assignmentFormat,
  type AssignmentOptions,
} from '@/content/assignments/format';
import { withLines, withoutModel } from '@/content/assignments/own';
import { fileName, writeJsonFile } from '@/content/formats/jsonFile';
import type { Assignment } from '@/machines/checks/assignments/assignment';
import { Download } from 'lucide-react';
import { useMemo, useState } from 'react';
import { CodeChoice } from '../CodeChoice';

interface Props {
  assignment: Assignment;
  isOwn: boolean;
  onClose: () => void;
}

export function AssignmentLink({ assignment, isOwn, onClose }: Props) {
  const [options, setOptions] = useState<AssignmentOptions>({ isAlone: true, hidesLines: true });
  const { hidesPython, codeLanguage, hidesLines, isAlone } = options;
  const tick = (label: string, isOn: boolean | undefined, changes: AssignmentOptions) => (
    <label className={parts.tick}>
      <input
        type="checkbox"
        checked={!!isOn}
        onChange={() => setOptions({ ...options, ...changes })}
      />{' '}
      {label}
    </label>
  );
  const forStudents = useMemo(
    () => isOwn && (hidesLines ? withoutModel : withLines)(assignment),
    [assignment, isOwn, hidesLines],
  );
  const save = (copy: Assignment, name: string) =>
    download(`${fileName(name)}.json`, writeJsonFile(assignmentFormat, copy), 'application/json');
  return (
    <Dialog title={`Set the ${assignment.title} assignment`} onClose={onClose}>
      <div className={parts.stack}>
        <p>
          The link opens the brief and a starter. Students see their work checked as they type, and
          download it to hand in.
        </p>
        <div>
          {tick('Open it alone, with no menu that leads to our finished games', isAlone, {
            isAlone: !isAlone,
          })}
          {assignment.model &&
            tick('Let a stuck student ask for the answer’s lines, shuffled', !hidesLines, {
              hidesLines: !hidesLines,
            })}
        </div>
        <CodeChoice
          value={hidesPython ? 'off' : (codeLanguage ?? '')}
          onChange={(value) =>
            setOptions({ ...options, hidesPython: value === 'off', codeLanguage: value })
          }
        />
        <ShareLink path={assignmentAddress(forStudents || assignment.id, options)} />
        {forStudents && (
          <>
            <p className={parts.row}>
              <Button onClick={() => save(forStudents, assignment.title)}>
                <Download aria-hidden /> Download it for students
              </Button>
              {assignment.model && (
                <Button
                  look="quiet"
                  onClick={() => save(assignment, `${assignment.title} with model`)}
                >
                  Download my copy, with the model
                </Button>
              )}
            </p>
            <p className={parts.quiet}>
              The link and the students’ file {hidesLines ? 'do not hold' : 'hold'} your model
              answer. After an edit, share it again: students keep their drafts.
            </p>
          </>
        )}
      </div>
    </Dialog>
  );
}
