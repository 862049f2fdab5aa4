/** Works out what each thing in a drop or a paste is. */
import { reasonFor } from '@/app/_shared/files/readFile';
import { randomId } from '@/app/_shared/storage/documentRecord';
import { isSubmission, readGivenFiles } from '@/content/formats/givenFiles';
import type { FileText, GivenFile, NamedFile } from '@/content/formats/givenFiles';
import { programIn } from '@/content/formats/programIn';
import { UnreadableError } from '@/content/formats/UnreadableError';
import { MOST_FILES } from '@/content/formats/ZipAllowance';
import { LONGEST_NAME, tidyName } from '@/content/names';
import { readResults } from '@/content/results/readResults';
import { counted } from '@/content/words/entries';
import type { Assignment } from '@/machines/checks/assignments/assignment';
import { takeNotes } from '@/machines/checks/assignments/notes';
import { checksum } from '@/machines/trace/checksum';
import { isKeptAsCopy } from '../copies';
import { NO_NAME, type Student } from '../markbook/book';
import { goesBy, isSameName } from '../markbook/placing';
import { grouped } from '../markbook/rows';
import type { Content, Received } from './received';

const MOST_RESULTS = 500;
const MOST_EACH = 5;

export type Drop = { classId?: string } & (
  { files: NamedFile[] | Promise<NamedFile[]> } | { text: string }
);

/** Its note says, or else its board, or the names that only one assignment's stages need. */
function assignmentOf(text: string, assignments: Assignment[]): string | undefined {
  const { checkAs, board } = takeNotes(text);
  if (checkAs) return checkAs;
  const words = new Set(text.match(/\w+/g));
  const hasNames = ({ stages }: Assignment) =>
    stages.some(({ needs = [] }) => needs.length > 1 && needs.every((name) => words.has(name)));
  const [only, another] = assignments.filter((each) =>
    board ? each.board === board : hasNames(each),
  );
  return another ? undefined : only?.id;
}

/**
 * A name for each file: the course site's, or else its own. It is its folder's if that is a student's
 * in the class, or if files in several folders share a name.
 */
function namesOf(files: GivenFile[], students: Student[]): string[] {
  const paths = files.map(({ path }) => path.replace(/\.zip(?=\/)|\.\w+$/gi, '').split(/[\\/]/));
  const folderOf = (parts: string[]) => parts.slice(0, -1).join('/');
  const isListed = (name = '') =>
    students.some((each) => isSameName(each.name, name.replaceAll('_', ' ')));
  const sharing = [...grouped(paths, (parts) => parts.at(-1)?.toLowerCase()).values()]
    .filter((alike) => new Set(alike.map((parts) => parts.at(-2))).size > 1)
    .flat();
  const hasSharer = new Set(sharing.map(folderOf));
  // A class's folder has many files, and a student's few.
  const sizes = grouped(paths, folderOf);
  const isOwnFolder = (parts: string[]) =>
    sharing.includes(parts) ||
    (hasSharer.has(folderOf(parts)) && (sizes.get(folderOf(parts))?.length ?? 0) <= MOST_EACH);
  return paths.map((parts, at) => {
    const folder = isOwnFolder(parts) && !isListed(parts.at(-1)) && parts.at(-2);
    const own = parts.slice(0, -1).findLast(isListed) || folder || parts.at(-1) || '';
    const name = files[at]?.student?.name ?? own.replaceAll('_', ' ');
    return tidyName(name).slice(0, LONGEST_NAME) || NO_NAME;
  });
}

/** Canvas runs a name together. A student may have written it out at the top of one of their files. */
function withNamesWrittenOut(names: string[], files: GivenFile[]): string[] {
  const written = files.flatMap((file): [string, string][] => {
    const { student } = file;
    if (!student?.id || 'problem' in file) return [];
    const lines = file.document?.lines.map(({ text }) => text) ?? file.text.split('\n', 5);
    const name = lines
      .slice(0, 5)
      .map((line) => tidyName(line.replace(/^[\s/#*]*(name:)?/i, '')))
      .find((line) => line.includes(' ') && goesBy({ name: line }, student.name));
    return name ? [[student.name, name]] : [];
  });
  const found = new Map(written);
  return names.map((name) => found.get(name) ?? name);
}

/** Files came together if one drop has them under one name, in one folder and with one course site's number. */
function bundleOf(drop: string, { path, student }: GivenFile, name: string): string {
  const number = student && /_\d+_/.exec(path.slice(path.indexOf(student.name)))?.[0];
  const place = student ? (student.id ?? number) : path.replace(/[^\\/]*$/, '');
  return checksum(drop + name) + checksum(`${place} ${name}`);
}

function programContent(name: string, file: FileText, assignments: Assignment[]): Content {
  const read = programIn(file);
  if ('problem' in read) return read;
  return { program: { name, file: read, assignment: assignmentOf(read.text, assignments) } };
}

async function contentsOf(
  file: GivenFile,
  name: string,
  assignments: Assignment[],
): Promise<Content[]> {
  if ('problem' in file) return [{ problem: file.problem }];
  const { text } = file;
  const results = readResults(text, 'file');
  if (results.length > 0) return results;
  if (!file.document && text.trim() === '') return [{ problem: 'This file is empty.' }];
  if (text.startsWith('Playtrace result'))
    return [{ problem: 'This file has been cut off. Ask for it again.' }];
  try {
    if (await isKeptAsCopy(text)) return [];
  } catch (error) {
    return [{ problem: reasonFor(error) }];
  }
  if (/^\s*\{[^]*"playtrace(-backup)?"/.test(text))
    return [
      {
        problem:
          'This is one of Playtrace’s files, but not a result, a program or something that was set.',
      },
    ];
  return [programContent(name, file, assignments)];
}

/** A student's PDF or picture is work all the same, for the teacher to open and mark. */
function unreadWork(file: GivenFile, name: string): Content[] | undefined {
  const read = 'problem' in file || file.document ? programIn(file) : undefined;
  if (!read || !('problem' in read)) return undefined;
  const text = `// ${file.path.split(/[\\/]/).at(-1)?.replace(/\s+/g, ' ')}`;
  return [{ program: { name, file: { text }, unread: read.problem } }];
}

function refuseOver(most: number, count: number, noun: string): void {
  if (count <= most) return;
  throw new UnreadableError(
    `That is ${counted(count, noun)}, and up to ${counted(most, noun)} can be added at once. None was added: add them in smaller lots.`,
  );
}

async function readFiles(all: NamedFile[], assignments: Assignment[], students: Student[]) {
  const wanted = all.filter(({ path }) => isSubmission(path));
  if (wanted.length === 0)
    throw new UnreadableError('No files could be read from that. Try choosing them.');
  refuseOver(MOST_FILES, wanted.length, 'file');
  const files = await readGivenFiles(wanted);
  refuseOver(MOST_FILES, files.length, 'file');
  const names = withNamesWrittenOut(namesOf(files, students), files);
  const drop = randomId();
  const received: Received[] = [];
  const copies: string[] = [];
  for (const [at, file] of files.entries()) {
    const name = names[at] ?? NO_NAME;
    const isKnown = file.student ?? students.some((each) => isSameName(each.name, name));
    const contents =
      (isKnown && unreadWork(file, name)) || (await contentsOf(file, name, assignments));
    if (contents.length === 0) copies.push(file.path);
    for (const content of contents) {
      if ('program' in content) content.program.bundle = bundleOf(drop, file, name);
      received.push({ source: file.path, sentBy: file.student, content });
    }
  }
  const programs = received.flatMap(({ content }) => ('program' in content ? content.program : []));
  const [usual, another] = new Set(
    programs.flatMap((each) => (each.unread ? [] : [each.assignment])),
  );
  // A file that cannot say what it answers goes with the rest of its drop.
  for (const each of another === undefined ? programs : [])
    if (each.unread) each.assignment = usual;
  return { received, copies };
}

async function readPasted(text: string, assignments: Assignment[]) {
  const results = readResults(text);
  const received = results.map((content, at) => ({ source: `pasted code ${at + 1}`, content }));
  if (received.length > 0) return { received, copies: [] };
  if (await isKeptAsCopy(text)) return { received, copies: ['The pasted file'] };
  if (!text.trim().includes('\n'))
    throw new UnreadableError(
      'There is no result or program here. A result’s code begins with PTRESULT: or PTLESSON:',
    );
  const content = programContent(NO_NAME, { text }, assignments);
  return { received: [{ source: 'pasted program', content }], copies: [] };
}

/** `copies` names the files that became the teacher's copies. Throws UnreadableError to refuse it all. */
export async function readDrop(
  drop: Drop,
  assignments: Assignment[],
  students: Student[],
): Promise<{ received: Received[]; copies: string[] }> {
  const { received, copies } = await ('text' in drop
    ? readPasted(drop.text, assignments)
    : readFiles(await drop.files, assignments, students));
  refuseOver(MOST_RESULTS, received.filter(({ content }) => 'code' in content).length, 'result');
  return { received, copies };
}
