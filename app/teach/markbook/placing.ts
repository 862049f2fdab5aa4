/** Finds whose each hand-in is. Whatever is in doubt waits for the teacher. */
import { distance } from 'fastest-levenshtein';
import { inSpokenOrder, nameKey } from '@/content/names';
import { fold } from '@/machines/language/characters';
import { isTouched, newStudent, NO_NAME, type Book, type HandIn, type Student } from './book';
import { answersIn, clash, ownedBy, withChosen } from './changes';
import { grouped, hasHandedIn, scoreIn, type LessonColumns, type Row } from './rows';

export interface Doubt {
  handIn: HandIn;
  /** `clash`: the student already has marks for other answers. */
  reason:
    'nearName' | 'newName' | 'renamed' | 'twoNames' | 'otherSender' | 'otherComputer' | 'clash';
  /** The likeliest student's key. */
  likely?: string;
}

const keyOf = (name: string) => nameKey(inSpokenOrder(name));
const wordsIn = (name: string) => fold(inSpokenOrder(name)).match(/[\p{L}\p{N}]+/gu) ?? [];

/** Canvas runs a name together, with the surname first. */
function runTogether(name: string): string[] {
  const words = wordsIn(name);
  return words.map((_, cut) => [...words.slice(cut), ...words.slice(0, cut)].join(''));
}

/** Of files that came together, the likeliest answer. One that needs reading may beat a poor program. */
function promiseOf({ marks, isUnread }: HandIn): number {
  if (isUnread) return -1;
  const [{ score = 0, stages = [], keptWork = '' } = {}] = Object.values(marks);
  const unread = stages.filter((each) => each === 'look').length;
  return score + 0.49 * unread + keptWork.length / 1e9;
}

const bundleOf = ({ bundle, lesson }: HandIn) => `${bundle} ${lesson}`;

/** A book that is being added to, indexed so that a large drop takes no longer for each file. */
class Register {
  private readonly students: Student[] = [];
  private readonly byName = new Map<string, Student[]>();
  private readonly bySender = new Map<string, Student[]>();
  private readonly byOwner;
  private readonly nameOf;
  private readonly ownerByWork = new Map<string, string>();
  private readonly ownerByBundle = new Map<string, string>();
  private readonly given = new Map<string, HandIn>();

  constructor(private readonly original: Book) {
    this.nameOf = answersIn(original);
    this.byOwner = grouped(original.handIns, ({ owner }) => owner);
    for (const student of original.students) this.list(student);
    for (const each of original.handIns) if (each.owner !== undefined) this.note(each, each.owner);
  }

  private note(handIn: HandIn, owner: string): void {
    if (handIn.work) this.ownerByWork.set(handIn.work, owner);
    this.ownerByBundle.set(bundleOf(handIn), owner);
  }

  private list(student: Student): void {
    const index = (map: Map<string, Student[]>, key: string) =>
      map.set(key, [...(map.get(key) ?? []), student]);
    this.students.push(student);
    index(this.byName, keyOf(student.name));
    for (const key of [...runTogether(student.name), `#${student.id}`]) index(this.bySender, key);
  }

  add(name: string): string {
    const student = newStudent(this.students, name);
    this.list(student);
    return student.key;
  }

  give(owner: string, handIn: HandIn): void {
    const givesWay = (each: HandIn) =>
      handIn.bundle !== undefined &&
      each.bundle === handIn.bundle &&
      clash(each, handIn) &&
      !each.isChosen &&
      !Object.values(each.marks).some(isTouched) &&
      promiseOf(each) < promiseOf(handIn);
    const theirs = (this.byOwner.get(owner) ?? []).map((each) => {
      if (!each.isCounted || !givesWay(each)) return each;
      const passedOver = { ...each, isCounted: false };
      this.given.set(each.id, passedOver);
      return passedOver;
    });
    const owned = ownedBy(owner, theirs, handIn, this.nameOf);
    this.byOwner.set(owner, [...theirs, owned]);
    this.given.set(handIn.id, owned);
    this.note(handIn, owner);
  }

  private senderOf({ sentBy }: HandIn): string | undefined {
    const keys = sentBy
      ? [wordsIn(sentBy.name).join(''), ...(sentBy.id ? [`#${sentBy.id}`] : [])]
      : [];
    const [sender, another] = new Set(keys.flatMap((key) => this.bySender.get(key) ?? []));
    return another ? undefined : sender?.key;
  }

  /** Why a hand-in cannot simply join this student's others. */
  objectionTo(owner: string, handIn: HandIn): Doubt['reason'] | undefined {
    const theirs = (this.byOwner.get(owner) ?? []).filter(({ lesson }) => lesson === handIn.lesson);
    if (theirs.some((each) => each.isCounted && clash(each, handIn))) return 'clash';
    // Codes of version 1, which have no time, numbered work in another way.
    const isOtherWork = ({ work, at }: HandIn) =>
      work && handIn.work && work !== handIn.work && !at === !handIn.at;
    return theirs.length > 0 && theirs.every(isOtherWork) ? 'otherComputer' : undefined;
  }

  /** The student's key, if it has exactly one student's name and would replace no mark. */
  ownerOf(handIn: HandIn, name: string): string | Doubt {
    const sender = this.senderOf(handIn);
    const [named, namesake] = this.byName.get(keyOf(name)) ?? [];
    // A program has no name of its own, only the course site's.
    const sibling = this.ownerByBundle.get(bundleOf(handIn));
    if (handIn.bundle !== undefined && sibling !== undefined) return sibling;
    const owner =
      (handIn.sentBy && goesBy({ name }, handIn.sentBy.name) ? sender : undefined) ?? named?.key;
    const before = this.ownerByWork.get(handIn.work ?? '');
    if (owner === undefined && before !== undefined)
      return { handIn, reason: 'renamed', likely: before };
    if (owner === undefined || name === NO_NAME)
      return { handIn, reason: 'newName', likely: sender };
    if (namesake) return { handIn, reason: 'twoNames', likely: sender };
    if (name === handIn.name && (sender ?? owner) !== owner)
      return { handIn, reason: 'otherSender', likely: sender };
    const reason = this.objectionTo(owner, handIn);
    return reason ? { handIn, reason, likely: owner } : owner;
  }

  get book(): Book {
    if (this.given.size === 0) return this.original;
    const handIns = this.original.handIns.map((each) => this.given.get(each.id) ?? each);
    return { ...this.original, students: this.students, handIns };
  }
}

const waitingIn = ({ handIns }: Book) => handIns.filter(({ owner }) => owner === undefined);

/** With no class list to check it against, a name says who sent it, if that was someone else. */
function nameOn({ name, sentBy }: HandIn, hasList: boolean): string {
  const isOwn = !sentBy || runTogether(name).includes(wordsIn(sentBy.name).join(''));
  return hasList || isOwn ? name : `${name} (sent by ${sentBy.name})`;
}

/** Places all that is certain. With no class list, a new name is a new student. */
export function settled(book: Book, hasList: boolean): Book {
  const register = new Register(book);
  for (const handIn of waitingIn(book)) {
    const name = nameOn(handIn, hasList);
    const owner = register.ownerOf(handIn, name);
    if (typeof owner === 'string') register.give(owner, handIn);
    else if (!hasList && owner.reason === 'newName') register.give(register.add(name), handIn);
  }
  return register.book;
}

/** How far a typed name is from a listed one, or Infinity if they are not alike. */
function gapBetween(typed: string[], listed: string[]): number {
  const edits = Math.min(
    distance(typed.join(''), listed.join('')),
    distance(typed.toSorted().join(''), listed.toSorted().join('')),
  );
  if (edits <= Math.min(2, typed.join('').length / 4)) return edits;
  const begins = (some: string[], all: string[]) =>
    some.length > 0 && some.every((word) => all.some((each) => each.startsWith(word)));
  return begins(typed, listed) || begins(listed, typed) ? 3 : Infinity;
}

export function doubtsIn(book: Book, hasList: boolean): Doubt[] {
  const register = new Register(book);
  const listed = book.students.map(({ name }) => wordsIn(name));
  return waitingIn(book).map((handIn): Doubt => {
    const doubt = register.ownerOf(handIn, nameOn(handIn, hasList));
    if (typeof doubt === 'string') return { handIn, reason: 'nearName', likely: doubt };
    if (doubt.reason !== 'newName') return doubt;
    const typed = wordsIn(handIn.name);
    const gaps = listed.map((words) => gapBetween(typed, words));
    const least = Math.min(...gaps);
    if (least === Infinity) return doubt;
    const at = gaps.indexOf(least);
    if (at !== gaps.lastIndexOf(least)) return { ...doubt, reason: 'twoNames' };
    return { handIn, reason: 'nearName', likely: doubt.likely ?? book.students[at]?.key };
  });
}

export const isSameName = (one: string, other: string): boolean => keyOf(one) === keyOf(other);

/** Whether a file under this name is theirs, as they or a course site would write it. */
export const goesBy = (student: Pick<Student, 'name'>, name: string): boolean =>
  runTogether(student.name).includes(wordsIn(name).join(''));

/** Those that wait to be confirmed and are likely to be this student's. */
export const doubtsOf = (doubts: Doubt[], { key, name }: Student): Doubt[] =>
  doubts.filter(({ handIn, reason, likely }) =>
    likely === undefined
      ? reason === 'twoNames' && gapBetween(wordsIn(handIn.name), wordsIn(name)) < Infinity
      : likely === key,
  );

export const awaitsConfirming = (doubts: Doubt[], student: Student, lessonId: string): boolean =>
  doubtsOf(doubts, student).some(({ handIn }) => handIn.lesson === lessonId);

/** What has come in and has no place in the book yet. */
export interface Pending {
  doubts: Doubt[];
  /** The name on each thing that has not been marked. */
  senders: string[];
}

/** What stands in place of a mark that a student does not have. */
export function absenceIn(lesson: LessonColumns, row: Row, { doubts, senders }: Pending): string {
  if (scoreIn(lesson, row) !== undefined) return 'Not begun';
  if (hasHandedIn(lesson, row)) return 'Other version';
  if (awaitsConfirming(doubts, row, lesson.id)) return 'To confirm';
  return senders.some((name) => goesBy(row, name)) ? 'A file may be for this' : 'Not handed in';
}

interface Confirmation {
  id: string;
  /** The student's key. None means a new student. */
  owner?: string;
  /** Where it clashes with their marks, it is kept and does not count. */
  keepsMarks?: boolean;
}

/**
 * The teacher's word on whose a hand-in is. Others that wait under the same unlisted name go with it,
 * unless they would replace a mark.
 */
export function withOwner(book: Book, { id, owner: known, keepsMarks }: Confirmation): Book {
  const doubts = doubtsIn(book, true);
  const { handIn, reason } = doubts.find((each) => each.handIn.id === id) ?? {};
  if (!handIn || (known !== undefined && !book.students.some(({ key }) => key === known)))
    return book;
  const register = new Register(book);
  const owner = known ?? register.add(handIn.name);
  register.give(owner, handIn);
  const isSpelling = (reason === 'nearName' || reason === 'newName') && handIn.name !== NO_NAME;
  for (const { handIn: other, reason: otherReason } of isSpelling ? doubts : []) {
    const isAlike = otherReason === reason && isSameName(other.name, handIn.name);
    if (other !== handIn && isAlike && !register.objectionTo(owner, other))
      register.give(owner, other);
  }
  const hasRival = register.book.handIns.some(
    (each) => each.owner === owner && each.isCounted && clash(each, handIn),
  );
  return keepsMarks || !hasRival ? register.book : withChosen(register.book, id);
}
