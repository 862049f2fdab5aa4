/** What the Write machine asks of the browser. */
import { fromCallback, fromPromise } from 'xstate';
import { chosenExam } from '@/app/_shared/notation/chosenExam';
import { writeMachine } from '@/app/_workbench/writing/writeMachine';
import type { SharedDraft } from '@/content/drafts';
import { chosenWords } from '@/app/_shared/words/chosenWords';
import { loadReadersFor, withReaders } from '@/machines/readers/load';
import { arrive, forgetLink, type Offered } from './arrival';
import { drafts, exampleIn, savesOfDraft } from './drafts';
import { textOf } from './useRecordedDraft';
import { keptRunOf } from '@/app/_workbench/writing/keptRun';
import { resumedRun, type Words } from '@/app/_workbench/writing/runs';

const watchLinks = (offered: Offered) =>
  fromCallback(({ sendBack }) => {
    const stopped = new AbortController();
    async function follow() {
      await drafts.ready();
      const link = stopped.signal.aborted ? undefined : arrive(location.hash, offered);
      await loadReadersFor(link?.shared);
      if (!stopped.signal.aborted) sendBack({ type: 'arrived', link });
    }
    void follow();
    addEventListener('hashchange', follow, { signal: stopped.signal });

    let { openId } = drafts.state;
    const unsubscribe = drafts.subscribe(() => {
      if (openId === drafts.state.openId) return;
      ({ openId } = drafts.state);
      if (openId) sendBack({ type: 'ownDraftOpened' });
    });
    stopped.signal.onabort = unsubscribe;
    return () => stopped.abort();
  });

async function chosenOr(builtIn: Words): Promise<Words> {
  const chosen = await chosenWords();
  return chosen?.subjects.length ? chosen : builtIn;
}

const loadWords = fromPromise<Words, Words>(({ input }) => chosenOr(input));

const findKeptRun = fromPromise(
  async ({ input }: { input: { words: Words; shared?: SharedDraft } }) => {
    const draft =
      drafts.find(drafts.state.openId)?.data ?? input.shared?.draft ?? exampleIn(chosenExam()).data;
    const kept = keptRunOf(textOf(draft));
    if (!kept) return undefined;
    const supplies = { saves: savesOfDraft(draft), words: await chosenOr(input.words) };
    return withReaders(() => resumedRun(kept, supplies));
  },
);

export const writePageMachine = (offered: Offered) =>
  writeMachine.provide({
    // By now the address may hold a newer link, which must stay.
    actions: { forgetLink: () => location.hash.startsWith('#draft=') && forgetLink() },
    actors: { watchLinks: watchLinks(offered), loadWords, findKeptRun },
  });
