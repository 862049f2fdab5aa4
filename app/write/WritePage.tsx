'use client';

import { useActorRef, useSelector } from '@xstate/react';
import { useState, type ReactNode } from 'react';
import { useExam } from '@/app/_shared/notation/chosenExam';
import { DocumentBar } from '@/app/_shared/storage/DocumentBar';
import { StorageNotices } from '@/app/_shared/storage/StorageNotices';
import { SetAsideNotices, StorageTroubles } from '@/app/_shared/storage/StorageTroubles';
import { useCollection } from '@/app/_shared/storage/useCollection';
import { Menu } from '@/app/_shared/ui/Menu';
import { NoMenu } from '@/app/_shared/ui/NoMenu';
import { Notice } from '@/app/_shared/ui/Notice';
import { AskWho } from '@/app/_workbench/work/AskWho';
import { HandIn, HandInButton } from '@/app/_workbench/work/HandIn';
import { StudentButton } from '@/app/_workbench/work/StudentButton';
import { ChooseVersion, VersionsButton } from '@/app/_workbench/work/Versions';
import { Desk } from '@/app/_workbench/writing/Desk';
import type { Words } from '@/app/_workbench/writing/runs';
import type { PageNotice } from '@/app/_workbench/writing/writeMachine';
import type { Draft } from '@/content/drafts';
import { isDone, programAnswer } from '@/content/work/standing';
import { requiredStages } from '@/content/lessons/openLesson';
import { needsChoice, programText } from '@/content/work/versions';
import { writePageMachine } from './actors';
import { openAssignment, type Offered } from './arrival';
import { BLANK, drafts, exampleIn, savesOfDraft } from './drafts';
import { FileTools } from './FileTools';
import { useRecordedDraft } from './useRecordedDraft';
import styles from './WritePage.module.css';

interface Props extends Offered {
  builtInWords: Words;
  /** The language reference, rendered when the site is built. */
  reference: ReactNode;
}

export function WritePage({ games, assignments, builtInWords, reference }: Props) {
  const { open } = useCollection(drafts);
  const [machine] = useState(() => writePageMachine({ games, assignments }));
  const writer = useActorRef(machine, { input: { words: builtInWords } });
  const { shared, isAlone } = useSelector(writer, ({ context }) => context);
  const notify = (notice?: PageNotice) => writer.send({ type: 'notify', notice });
  const [isHandingIn, setHandingIn] = useState(false);

  const example = exampleIn(useExam());
  const unsaved = shared ? { name: shared.name, data: shared.draft } : example;
  const { name, data } = open ?? unsaved;
  const assignment = data.assignment ?? assignments.find(({ id }) => id === data.checkAs);
  const { work, task, held } = useRecordedDraft(
    open?.data.isRecorded ? assignment : undefined,
    data.language,
  );
  const draft: Draft = {
    ...data,
    isRecorded: undefined,
    ...(held && { stages: undefined }),
    ...held?.program,
  };
  const documentId = `${open?.id ?? name}${held ? work?.student.key : ''}`;

  function change(changes: Partial<Draft>): void {
    if (held) return held.change(changes);
    // The state is read afresh, as two keystrokes can come before the next render.
    const current = drafts.find(drafts.state.openId);
    if (current) drafts.edit(current.id, { ...current.data, ...changes });
    else drafts.create(shared ? name : BLANK.name, { ...draft, ...changes });
  }

  const tools = (
    <>
      {work && task && <VersionsButton {...{ work, task }} />}
      {assignment && (task || work) && <StudentButton />}
      {assignment && (
        <HandInButton isReady={!!task && isDone(task)} onClick={() => setHandingIn(true)} />
      )}
    </>
  );

  const bar = (
    <FileTools
      shown={{ name, data: draft }}
      {...{ isAlone }}
      onReplace={held?.replace}
      onNotice={notify}
    >
      {(files) =>
        isAlone ? (
          <div className={styles.aloneBar}>
            <Menu name="File">{files}</Menu> <b>{name}</b> {tools}
          </div>
        ) : (
          <DocumentBar
            collection={drafts}
            label="Draft"
            blank={BLANK}
            builtIn={unsaved}
            standsFor={held && draft}
            files={files}
          >
            {tools}
          </DocumentBar>
        )
      }
    </FileTools>
  );

  function content(): ReactNode {
    if (task && !work) return <AskWho title={name} />;
    if (task && work && needsChoice(task.record))
      return <ChooseVersion {...{ work, task }}>{bar}</ChooseVersion>;
    return (
      <Desk
        {...{ writer, documentId, name, draft, assignment, assignments, reference }}
        isGiven={held ? held.isStarter : !open && !shared}
        onChange={change}
        onChecked={held?.onChecked}
        onOpenAssignment={openAssignment}
        saves={() => savesOfDraft(draft)}
      >
        {bar}
        <StorageNotices collection={drafts} />
        {held ? <StorageTroubles /> : <SetAsideNotices />}
        {open?.data.isAssignment && !held && !data.isBorrowed && (
          <Notice>This draft is under nobody’s name, and is no part of any lesson.</Notice>
        )}
        {shared && !open && (
          <Notice>This came from a link. Changing it makes your own copy.</Notice>
        )}
      </Desk>
    );
  }

  return (
    <>
      {isAlone && <NoMenu />}
      {content()}
      {isHandingIn && assignment && (
        <HandIn
          work={work}
          title={assignment.title}
          tasks={task ? [task] : []}
          answers={[
            programAnswer(
              programText({ program: draft }) ?? '',
              assignment,
              requiredStages(assignment),
            ),
          ]}
          onClose={() => setHandingIn(false)}
        />
      )}
    </>
  );
}
