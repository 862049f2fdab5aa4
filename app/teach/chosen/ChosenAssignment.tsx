import { useMemo, useState } from 'react';
import { download } from '@/app/_shared/files/download';
import { useChoices } from '@/app/_shared/ui/useChoices';
import { ownFrom } from '@/content/assignments/own';
import type { Activity } from '@/content/lessons/lesson';
import type { Assignment } from '@/machines/checks/assignments/assignment';
import { findRealLanguage, REAL_FORMS } from '@/machines/language/realLanguages';
import { assignmentAlone } from '../lessons/lessonOfOne';
import { LessonScreen } from '../lessons/LessonScreen';
import { followEdit } from '../lessons/ownLessons';
import type { Library } from '../library';
import { MoreNotices } from '../MoreNotices';
import { LateAssignmentEditor } from '../programs/LateAssignmentEditor';
import { ownAssignments } from '../programs/ownAssignments';
import { writeAssignmentFile } from '../share/sharing';
import { Tools } from './Tools';

interface Props {
  assignment: Assignment;
  /** Set for one of the teacher's own. */
  ownId?: string;
  library: Library;
}

export function ChosenAssignment({ assignment, ownId, library }: Props) {
  const [{ stages, language }, choose] = useChoices();
  const [isEditing, setEditing] = useState(false);
  const form = useMemo(() => ownFrom(assignment), [assignment]);
  const lesson = useMemo(() => {
    const chosen = assignment.stages
      .map(({ id }) => id)
      .filter((id) => stages?.split(' ').includes(id));
    return assignmentAlone(
      assignment,
      !ownId,
      chosen.length > 0 ? chosen : undefined,
      findRealLanguage(language),
    );
  }, [assignment, ownId, stages, language]);

  const change = ([activity]: Activity[]) =>
    activity?.type === 'stages' &&
    choose({
      stages: activity.stages.join(' '),
      language: activity.language && REAL_FORMS[activity.language].id,
    });

  function save(id: string, edited: Assignment): void {
    setEditing(false);
    ownAssignments.edit(id, edited);
    ownAssignments.rename(id, edited.title);
    void followEdit(edited);
  }

  function exportIt(): void {
    const name = assignment.model ? `${assignment.title} with model` : assignment.title;
    const file = writeAssignmentFile(assignment, name);
    download(file.name, file.text, 'application/json');
  }

  return (
    <>
      <LessonScreen
        {...{ lesson, library }}
        heading={assignment.title}
        lead={assignment.summary || 'Students write a program, which is checked as they type.'}
        onActivities={change}
        before={ownId && <MoreNotices collection={ownAssignments} />}
      >
        {ownId && (
          <Tools
            onEdit={form && (() => setEditing(true))}
            onExport={exportIt}
            onDelete={() => ownAssignments.remove(ownId)}
          />
        )}
      </LessonScreen>
      {isEditing && ownId && (
        <LateAssignmentEditor
          saved={form}
          words={library.words}
          onSave={(edited) => save(ownId, edited)}
          onClose={() => setEditing(false)}
        />
      )}
    </>
  );
}
