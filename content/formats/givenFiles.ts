/** The files that someone hands over, as text: zips opened, and Word files and web pages read. */
import { languageOfFile, type Language } from '@/machines/language/realCode';
import type { DecodedText } from './decodeText';
import { textOf, type Document } from './documents/document';
import { byteString, fileKind } from './fileKind';
import { loadText } from './loadText';
import { studentIn, type Student } from './studentNames';
import { UnreadableError } from './UnreadableError';
import type { ZippedFile } from './zip';
import { ZipAllowance } from './ZipAllowance';

export interface NamedFile {
  /** With the folders that it came in. */
  path: string;
  file: Blob;
}

export interface FileText extends DecodedText {
  /** The layout of a Word file or web page, by which `programIn` tells code from headings. */
  document?: Document;
  /** What the file's ending says, if that is a programming language. */
  language?: Language;
  /** Its ending is `.pseudo`, so it is never taken for real code. */
  isPseudocode?: boolean;
}

/** A problem is worded for the person who chose the file. */
export type FileContent = FileText | { problem: string };

/** The path of a file in a zip is `archive.zip/path`. Two may have the same one. */
export type GivenFile = { path: string; student?: Student } & FileContent;

/** For a text file, a web page, or the text and styles of a Word file without its pictures. */
const MOST_TEXT_BYTES = 8_000_000;
/** A course site's zip may hold students' own, which may have been zipped twice. */
const MOST_ZIPS_DEEP = 3;

const WORD_BODY = /^word\/document\d*\.xml$/i;
const WORD_PART = /^word\/(document\d*|styles\d*|numbering\d*|settings)\.xml$/i;
/** Other office files, which are zips too. */
const OFFICE_PART = /^(\[Content_Types\]\.xml|mimetype|Index\/Document\.iwa)$/;
const PAGE_START = /^\s*(<(\?xml|!--)[^>]*>\s*)*<(!doctype html|html|head|body)\b/i;
const BLOCK_TAG = /<(p|div|pre|br|li|table|h[1-6])(\s[^<>]*)?\/?>/i;

/** Whether a file in a folder is someone's work, rather than the system's or an editor's. */
export const isSubmission = (path: string): boolean =>
  !/(^|[\\/])(\.(?!\.?[\\/])|~\$|__MACOSX|thumbs\.db$|desktop\.ini$)/i.test(path);

const withText = (document: Document): FileText => ({ text: textOf(document), document });

function refuseOverLimit(bytes: number): void {
  if (bytes <= MOST_TEXT_BYTES) return;
  throw new UnreadableError('This file is too large. The limit is 8 MB of text.');
}

async function readWordParts(files: ZippedFile[], allowance: ZipAllowance): Promise<FileText> {
  const parts = files.filter(({ path }) => WORD_PART.test(path));
  const bytes = parts.reduce((sum, { size }) => sum + size, 0);
  refuseOverLimit(bytes);
  allowance.spend({ bytes });
  const { readWord } = await import('./documents/word');
  return withText(readWord(await Promise.all(parts.map(({ read }) => read()))));
}

/** The text of a file or, for a zip, the files in it. */
async function open(
  { path, file }: NamedFile,
  allowance: ZipAllowance,
): Promise<FileText | ZippedFile[]> {
  const start = new Uint8Array(await file.slice(0, 1024).arrayBuffer());
  if (/^PK(\x03\x04|\x05\x06)/.test(byteString(start))) {
    const files = await (await import('./zip')).filesInZip(file, allowance);
    if (files.some((part) => WORD_BODY.test(part.path))) return readWordParts(files, allowance);
    if (!files.some((part) => OFFICE_PART.test(part.path))) return files;
    throw new UnreadableError(
      'This kind of office file cannot be read here. Save it as a Word file (.docx) or as plain text (.txt).',
    );
  }
  // Its start is enough for the message that says what it is instead.
  if (fileKind(start) !== 'text') return loadText(start);
  refuseOverLimit(file.size);
  const decoded = await loadText(new Uint8Array(await file.arrayBuffer()));
  const language = languageOfFile(path);
  if (language) return { ...decoded, language };
  const isPage =
    PAGE_START.test(decoded.text.slice(0, 1024)) ||
    (/\.x?html?$/i.test(path) && BLOCK_TAG.test(decoded.text));
  if (!isPage) return { ...decoded, ...(/\.pseudo$/i.test(path) && { isPseudocode: true }) };
  const { readWebPage } = await import('./documents/webPage');
  return { ...decoded, ...withText(readWebPage(decoded.text)) };
}

function asProblem(error: unknown): { problem: string } {
  const isKnown = error instanceof UnreadableError;
  return { problem: isKnown ? error.message : 'This file could not be read. Try it again.' };
}

const byPath = new Intl.Collator('en', { numeric: true }).compare;

async function contentsOf(
  given: NamedFile,
  allowance: ZipAllowance,
  depth = 0,
): Promise<GivenFile[]> {
  const opened = await open(given, allowance);
  if (!Array.isArray(opened)) return [{ path: given.path, ...opened }];
  if (depth === MOST_ZIPS_DEEP) {
    throw new UnreadableError('This zip is inside too many others. Unpack it, then open it.');
  }
  const files = opened.filter(({ path }) => isSubmission(path));
  if (files.length === 0) throw new UnreadableError('This zip has no files in it.');
  allowance.spend({ files: files.length, bytes: files.reduce((sum, { size }) => sum + size, 0) });
  const found: GivenFile[] = [];
  for (const inner of files.sort((a, b) => byPath(a.path, b.path))) {
    const path = `${given.path}/${inner.path}`;
    try {
      const file = new Blob([await inner.read()]);
      found.push(...(await contentsOf({ path, file }, allowance, depth + 1)));
    } catch (error) {
      // Past a limit the whole zip is refused. Any other trouble is this file's alone.
      allowance.spend();
      found.push({ path, ...asProblem(error) });
    }
  }
  return found;
}

/** An entry for each file, or for each file in it if it is a zip, in order. Never rejects. */
export async function readGivenFiles(files: NamedFile[]): Promise<GivenFile[]> {
  const all: GivenFile[] = [];
  for (const given of files) {
    const found = await contentsOf(given, new ZipAllowance()).catch((error: unknown) => [
      { path: given.path, ...asProblem(error) },
    ]);
    for (const each of found) all.push({ ...each, student: studentIn(each.path) });
  }
  return all;
}

/** For where only one file can be opened. Never rejects. */
export async function readOneFile(given: NamedFile): Promise<FileContent> {
  const opened = await open(given, new ZipAllowance()).catch(asProblem);
  return Array.isArray(opened)
    ? { problem: 'This is a zip file. Unpack it, then open the file inside.' }
    : opened;
}
