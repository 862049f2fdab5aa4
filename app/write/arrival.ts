/** What the page does about the link that led to it. */
import { chosenExam } from '@/app/_shared/notation/chosenExam';
import type { Arrival } from '@/app/_workbench/writing/writeMachine';
import { assignmentFormat, optionsIn } from '@/content/assignments/format';
import { sharedDraft, type Draft } from '@/content/drafts';
import { unpackLink } from '@/content/formats/link';
import { UnreadableError } from '@/content/formats/UnreadableError';
import type { Game } from '@/content/games/game';
import { shownGame } from '@/content/notations/game';
import { isFreeStyle, type Assignment } from '@/machines/checks/assignments/assignment';
import { drafts, type NamedDraft } from './drafts';
import { takeIntoRecord } from './useRecordedDraft';

export type CopyableGame = Pick<Game, 'id' | 'title' | 'program'>;

/** What a link can name. */
export interface Offered {
  games: CopyableGame[];
  assignments: Assignment[];
}

export function forgetLink(): void {
  // Next's own replaceState sets the address again a moment later, which could undo a newer link.
  History.prototype.replaceState.call(
    history,
    history.state,
    '',
    location.pathname + location.search,
  );
}

/** Opens the student's own work on an assignment, or starts it. Options that are left out stay as they were. */
export function openAssignment(
  assignment: Assignment,
  options: Pick<Draft, 'hidesPython' | 'codeLanguage' | 'hidesLines' | 'language'> & {
    isOwn?: boolean;
  } = {},
): void {
  const { id, title, starter, board } = assignment;
  const { isOwn, ...settings } = options;
  const isBegun = ({ data }: NamedDraft) => data.text.trim() !== starter.trim();
  const rank = (each: NamedDraft) => (each.data.isRecorded ? 2 : Number(isBegun(each)));
  const [latest] = drafts.state.documents
    .filter(
      ({ data }) => data.checkAs === id && !data.isBorrowed && (data.isAssignment || !data.board),
    )
    .sort((a, b) => rank(b) - rank(a) || b.savedAt - a.savedAt);
  const isRecorded =
    !latest || rank(latest) !== 1 || takeIntoRecord(id, latest.data, latest.savedAt);
  const fixed = {
    ...settings,
    checkAs: id,
    isAssignment: true,
    isRecorded,
    ...(isOwn && { assignment }),
  };
  if (!latest) return void drafts.create(`${title} assignment`, { text: starter, board, ...fixed });
  const data = { ...latest.data, ...fixed };
  if (JSON.stringify(data) !== JSON.stringify(latest.data)) drafts.edit(latest.id, data);
  drafts.open(latest.id);
}

function openCopy(game: CopyableGame, { assignments }: Offered): void {
  const { id, title, program } = shownGame(game, chosenExam());
  const untouched = drafts.state.documents.find(
    ({ data }) => data.board === id && data.text === program,
  );
  if (untouched) return drafts.open(untouched.id);
  // A copy is for changing the rules, so only a judge that allows for that is applied.
  const checkAs = assignments.find((each) => each.id === id && isFreeStyle(each))?.id;
  drafts.create(`My ${title}`, { text: program, board: id, checkAs });
}

function follow(kind: string, value: string, offered: Offered): Arrival {
  const { isAlone, ...options } = optionsIn(value);
  if (kind === 'draft') {
    const shared = unpackLink(sharedDraft, value);
    drafts.open(undefined);
    return { shared: { ...shared, draft: { ...shared.draft, isBorrowed: true } }, isAlone };
  }
  // A link that ends a sentence brings its full stop with it.
  const id = /^[\w-]*/.exec(value)?.[0] ?? '';
  const game = kind === 'edit' && offered.games.find((it) => it.id === id);
  const isOwn = kind === 'assignment' && /^\d+$/.test(id);
  const assignment = isOwn
    ? unpackLink(assignmentFormat, value)
    : kind === 'assignment' && offered.assignments.find((it) => it.id === id);
  if (assignment) openAssignment(assignment, { ...options, isOwn });
  else if (game) openCopy(game, offered);
  else {
    const what = kind === 'edit' ? 'a game' : 'an assignment';
    return {
      refusal: `This link is for ${what} that is not here. Check that it was copied whole.`,
    };
  }
  // Such a link stays in the address, so that a reload is alone too.
  if (!isAlone) forgetLink();
  return { isAlone };
}

/** Opens what the address's fragment names, if anything. The drafts must have loaded. */
export function arrive(hash: string, offered: Offered): Arrival | undefined {
  const [, kind, value = ''] = /^#(draft|edit|assignment)=([^]*)$/.exec(hash) ?? [];
  try {
    return kind ? follow(kind, value, offered) : undefined;
  } catch (error) {
    if (error instanceof UnreadableError)
      return { refusal: error.message, isAlone: optionsIn(value).isAlone };
    throw error;
  }
}
