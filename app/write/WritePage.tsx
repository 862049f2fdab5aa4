'use client';

import { useActorRef, useSelector } from '@xstate/react';
import { useState, type ReactNode } from 'react';
import { Desk } from '@/app/_workbench/writing/Desk';
import type { Draft } from '@/content/drafts';
import { SetAsideNotices } from '@/app/_shared/storage/StorageTroubles';
import { DocumentBar } from '@/app/_shared/storage/DocumentBar';
import { StorageNotices } from '@/app/_shared/storage/StorageNotices';
import { useCollection } from '@/app/_shared/storage/useCollection';
import { Notice } from '@/app/_shared/ui/Notice';
import { writePageMachine } from './actors';
import { openAssignment, type Offered } from './arrival';
import { NoMenu } from '@/app/_shared/ui/NoMenu';
import { BLANK, drafts, EXAMPLE, savesOfDraft } from './drafts';
import { FileTools } from './FileTools';
import type { Words } from '@/app/_workbench/writing/runs';
import styles from './WritePage.module.css';
import { type PageNotice } from '@/app/_workbench/writing/writeMachine';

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

  const unsaved = shared ? { name: shared.name, data: shared.draft } : EXAMPLE;
  const shown = open ?? unsaved;
  const { name, data: draft } = shown;
  const documentId = open?.id ?? name;
  const assignment = draft.assignment ?? assignments.find(({ id }) => id === draft.checkAs);

  function change(changes: Partial<Draft>): void {
    // The state is read afresh, as two keystrokes can come before the next render.
    const current = drafts.find(drafts.state.openId);
    if (current) drafts.edit(current.id, { ...current.data, ...changes });
    else drafts.create(shared ? name : BLANK.name, { ...draft, ...changes });
  }

  return (
    <>
      {isAlone && <NoMenu />}
      <Desk
        {...{ writer, documentId, name, draft, assignment, assignments, reference }}
        onChange={change}
        onOpenAssignment={openAssignment}
        saves={() => savesOfDraft(draft)}
      >
        {isAlone ? (
          <div className={styles.aloneBar}>
            <b>{name}</b> <FileTools shown={shown} isAlone onNotice={notify} />
          </div>
        ) : (
          <DocumentBar collection={drafts} label="Draft" blank={BLANK} builtIn={unsaved}>
            <FileTools shown={shown} onNotice={notify} />
          </DocumentBar>
        )}
        <StorageNotices collection={drafts} />
        <SetAsideNotices />
        {shared && !open && (
          <Notice>This came from a link. Changing it makes your own copy.</Notice>
        )}
      </Desk>
    </>
  );
}
