/**
 * Text files. A file is a save with one value for each line: it is loaded when a run first uses it,
 * and saved when it is closed. A handle is just the file's name.
 */
import { FILE_SAVE, type TextFile } from './context';
import { fault } from './faults';
import type { Value } from './values/values';
import { textWork } from './work';
import { Workspace } from './workspace';

export const saveName = (name: string) => FILE_SAVE + name;

export function put(workspace: Workspace, file: TextFile): void {
  workspace.files = new Map(workspace.files).set(file.name, file);
}

export function findOpen(workspace: Workspace, name: string, use?: 'READ' | 'WRITE'): TextFile {
  const file = workspace.files?.get(name);
  if (!file?.mode) throw fault`The file ${{ value: name }} is not open. Open it before this line.`;
  if (use && file.mode !== 'BOTH' && (file.mode === 'READ') !== (use === 'READ')) {
    const done = use === 'READ' ? 'read' : 'written to';
    throw fault`The file ${{ value: name }} is open for ${file.mode}, so it cannot be ${done}. Close it, and open it for ${use === 'READ' ? use : 'WRITE or APPEND'}.`;
  }
  return file;
}

export function linesOf({ name, lines }: TextFile): readonly Value[] {
  if (lines) return lines;
  throw fault`There is no file called ${{ value: name }}. A program sees only the files that it has written, not those on your computer.`;
}

export function keep(workspace: Workspace, file: TextFile): void {
  const { name, lines, isUnsaved } = file;
  if (isUnsaved) workspace.outside.save(workspace.take('saves'), saveName(name), lines);
  put(workspace, { ...file, isUnsaved: false });
}

/** What was written is kept even if the run ends with the file open. */
export const keepFiles = (workspace: Workspace): void =>
  workspace.files?.forEach((file) => keep(workspace, file));

export function nextLine(workspace: Workspace, name: string): Value {
  const file = findOpen(workspace, name, 'READ');
  const line = linesOf(file)[file.linesRead];
  if (line === undefined) {
    throw fault`There are no more lines in ${{ value: name }}. Check for the end of the file before reading.`;
  }
  put(workspace, { ...file, linesRead: file.linesRead + 1 });
  workspace.spend(4 * textWork(workspace.open(line)));
  return line;
}
