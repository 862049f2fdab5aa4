import { FileButton } from '@/app/_shared/files/FileButton';
import { bytesOf, reasonFor } from '@/app/_shared/files/readFile';
import { StorageNotices } from '@/app/_shared/storage/StorageNotices';
import { useCollection } from '@/app/_shared/storage/useCollection';
import { Button } from '@/app/_shared/ui/Button';
import { Notice } from '@/app/_shared/ui/Notice';
import parts from '@/app/_shared/ui/parts.module.css';
import { assignmentFormat } from '@/content/assignments/format';
import { ownFrom, withoutModel, type OwnAssignment } from '@/content/assignments/own';
import { readJsonFile } from '@/content/formats/jsonFile';
import type { Assignment } from '@/machines/checks/assignments/assignment';
import { FileUp, Link2, Plus } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { followEdit } from '../lessons/ownLessons';
import type { Library } from '../library';
import { AssignmentLink } from './AssignmentLink';
import { freshId, ownAssignments } from './ownAssignments';

const AssignmentEditor = lazy(() => import('./AssignmentEditor'));

export function Programs({ library }: { library: Library }) {
  const { documents } = useCollection(ownAssignments);
  const [sharing, setSharing] = useState<Assignment>();
  const [editing, setEditing] = useState<{ id?: string; own?: OwnAssignment }>();
  const [refusal, setRefusal] = useState<string>();
  const assignments = [...library.assignments, ...documents.map(({ data }) => data)];

  function keep(assignment: Assignment, id?: string): void {
    if (id) {
      ownAssignments.edit(id, assignment);
      ownAssignments.rename(id, assignment.title);
      void followEdit(assignment);
    } else ownAssignments.create(assignment.title, assignment);
    setEditing(undefined);
    setRefusal(undefined);
  }

  /** Another version of one that is here already is kept beside it. */
  function addImported(given: Assignment): void {
    const gist = (each: Assignment) => JSON.stringify({ ...withoutModel(each), id: '', title: '' });
    const twin = documents.find(
      ({ data }) => gist(data) === gist(given) && (data.model === given.model || !given.model),
    );
    if (twin) return setRefusal(`You have that one already: “${twin.name}”.`);
    const isTaken = assignments.some(({ id }) => id === given.id);
    keep(isTaken ? { ...given, id: freshId(), title: `${given.title} (imported)` } : given);
  }

  async function importFile(file: File): Promise<void> {
    try {
      addImported(await readJsonFile(assignmentFormat, await bytesOf(file)));
    } catch (error) {
      setRefusal(`${file.name}: ${reasonFor(error)}`);
    }
  }

  return (
    <div className={parts.stack}>
      <section aria-labelledby="assignments-heading" className={parts.card}>
        <div className={parts.row}>
          <h2 id="assignments-heading" className={parts.heading}>
            Set an assignment
          </h2>
          <FileButton look="quiet" onFiles={([file]) => void importFile(file)}>
            <FileUp aria-hidden /> Import one
          </FileButton>
          <Button onClick={() => setEditing({})}>
            <Plus aria-hidden /> Make your own
          </Button>
        </div>
        <StorageNotices collection={ownAssignments} />
        {refusal && <Notice tone="problem">{refusal}</Notice>}
        <div className={parts.row}>
          {library.assignments.map((each) => (
            <Button key={each.id} onClick={() => setSharing(each)}>
              <Link2 aria-hidden /> Set the {each.title} assignment
            </Button>
          ))}
        </div>
        {documents.map(({ id, name, data }) => (
          <div key={id} role="group" aria-label={name} className={parts.row}>
            <Button onClick={() => setSharing(data)}>
              <Link2 aria-hidden /> Set “{name}”
            </Button>
            {ownFrom(data) && (
              <Button look="quiet" onClick={() => setEditing({ id, own: ownFrom(data) })}>
                Edit
              </Button>
            )}
            <Button look="quiet" onClick={() => ownAssignments.remove(id)}>
              Delete
            </Button>
          </div>
        ))}
      </section>
      {sharing && (
        <AssignmentLink
          assignment={sharing}
          isOwn={!library.assignments.includes(sharing)}
          onClose={() => setSharing(undefined)}
        />
      )}
      {editing && (
        <Suspense>
          <AssignmentEditor
            saved={editing.own}
            words={library.words}
            onClose={() => setEditing(undefined)}
            onSave={(assignment) => {
              keep(assignment, editing.id);
              setSharing(assignment);
            }}
          />
        </Suspense>
      )}
    </div>
  );
}
