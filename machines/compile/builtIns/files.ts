/** The built-in functions for text files. */
import { LIMITS, withCommas } from '../../language/limits';
import { type TextFile } from '../context';
import { findOpen, keep, linesOf, nextLine, put, saveName } from '../textFiles';
import { readUndeclared } from '../values/typed';
import { fault, overLimit } from '../faults';
import { asText } from '../values/print';
import { conceal, isSecret, plain, sizeOf } from '../values/values';
import type { Workspace } from '../workspace';
import type { BuiltIn, BuiltInCall } from './builtIn';

function find(workspace: Workspace, name: string): TextFile {
  const known = workspace.files?.get(name);
  if (known) return known;
  if (name.trim() === '') throw fault`A file needs a name, such as "pets.txt".`;
  if ((workspace.files?.size ?? 0) >= LIMITS.files) {
    throw overLimit(`A run can use at most ${LIMITS.files} files.`);
  }
  const lines = workspace.load(saveName(name));
  const size = lines?.reduce((sum: number, line) => sum + sizeOf(line), 0) ?? 0;
  put(workspace, { name, lines, size, linesRead: 0 });
  return find(workspace, name);
}

function findClosed(workspace: Workspace, name: string): TextFile {
  const file = find(workspace, name);
  if (file.mode) throw fault`The file ${{ value: name }} is already open. Close it first.`;
  return file;
}

function close(workspace: Workspace, file: TextFile): void {
  if (file.isUnsaved) workspace.spendOnStore(file.name, file.lines);
  keep(workspace, { ...file, mode: undefined });
}

const EMPTIED = { lines: [], size: 0, isUnsaved: true };

/** An action gives the file's name, which is its handle. */
const action = (
  parameters: string[],
  act: (workspace: Workspace, name: string, call: BuiltInCall) => void,
): BuiltIn => ({
  parameters,
  returns: 'text',
  isImpure: true,
  run: (call) => (act(call.workspace, call.text(0), call), call.text(0)),
});

export const FILES: Record<string, BuiltIn> = {
  OPENFILE: action(['name', 'mode?'], (workspace, name, { args, text }) => {
    const given = args.length > 1 ? text(1).toUpperCase() : 'BOTH';
    const mode = (['READ', 'WRITE', 'APPEND', 'BOTH'] as const).find(
      (each) => each === given || each[0] === given,
    );
    if (!mode) throw fault`A file opens for READ, WRITE or APPEND, not ${{ value: text(1) }}.`;
    const file = findClosed(workspace, name);
    if (mode === 'READ') linesOf(file);
    const isNew = mode === 'WRITE' || (mode === 'APPEND' && !file.lines);
    put(workspace, { ...file, ...(isNew && EMPTIED), mode, linesRead: 0 });
  }),
  NEWFILE: action(['name'], (workspace, name) =>
    close(workspace, { ...findClosed(workspace, name), ...EMPTIED }),
  ),
  WRITEFILE: action(['file', 'line'], (workspace, name, { any }) => {
    const file = findOpen(workspace, name, 'WRITE');
    const text = asText(any(1));
    const added = text.split('\n').map((line) => (workspace.sawSecret ? conceal(line) : line));
    const [lines, size] = [(file.lines ?? []).concat(added), file.size + text.length];
    if (lines.length > LIMITS.fileLines || size > LIMITS.fileSize) {
      throw overLimit(
        `A file can hold at most ${withCommas(LIMITS.fileLines)} lines and ${withCommas(LIMITS.fileSize)} characters.`,
      );
    }
    workspace.spend(lines.length / 4);
    put(workspace, { ...file, lines, size, isUnsaved: true });
  }),
  CLOSEFILE: action(['file'], (workspace, name) => close(workspace, findOpen(workspace, name))),
  READFILE: {
    parameters: ['file'],
    returns: 'typed',
    isImpure: true,
    run({ workspace, text }) {
      const line = nextLine(workspace, text(0));
      const value = readUndeclared(asText(plain(line)));
      return isSecret(line) ? conceal(value) : value;
    },
  },
  EOF: {
    parameters: ['file'],
    returns: 'boolean',
    isImpure: true,
    isPublic: true,
    run({ workspace, text }) {
      const file = findOpen(workspace, text(0), 'READ');
      return file.linesRead >= linesOf(file).length;
    },
  },
  FILE_EXISTS: {
    parameters: ['name'],
    returns: 'boolean',
    isImpure: true,
    isPublic: true,
    run: ({ workspace, text }) => find(workspace, text(0)).lines !== undefined,
  },
};
