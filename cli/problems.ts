import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { InvalidArgumentError } from 'commander';

export const EXIT = { success: 0, problem: 1, usage: 2, inputsRanOut: 3 } as const;

export interface Problem {
  file?: string;
  line?: number;
  column?: number;
  message: string;
}

/** Thrown to end a command: the problem is printed and the command exits with `status`. */
export class CommandError extends Error {
  constructor(
    readonly problem: Problem,
    readonly status: number = EXIT.problem,
  ) {
    super(problem.message);
  }
}

/** `file:line:column: message`, leaving out what is not known. */
export function formatProblem({ file = 'playtrace', line, column = 1, message }: Problem): string {
  const place = line === undefined ? file : `${file}:${line}:${column}`;
  // Messages quote users' files, which must not be able to drive the terminal.
  return `${place}: ${message}`.replace(/\p{Cc}+/gu, ' ');
}

/** Prints a warning or error on standard error, leaving the exit status alone. */
export function report(problem: Problem): void {
  process.stderr.write(`${formatProblem(problem)}\n`);
}

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

const FILE_ERRORS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You do not have permission to use this file.',
  EPERM: 'You do not have permission to use this file.',
  EBUSY: 'Another program has this file open. Close it and try again.',
  ENAMETOOLONG: 'This name is too long for a file.',
  ENOSPC: 'The disk is full.',
  EROFS: 'This disk cannot be written to.',
};

/** Puts a failed read or write into plain words. */
export function fileError(file: string, error: unknown): CommandError {
  if (error instanceof CommandError) return error;
  const reason = error instanceof Error ? error.message : String(error);
  return new CommandError({ file, message: FILE_ERRORS[errorCode(error) ?? ''] ?? reason });
}

const CHUNK_BYTES = 65_536;

const describeSize = (bytes: number): string =>
  bytes >= 1_000_000 ? `${bytes / 1_000_000} MB` : `${bytes / 1_000} kB`;

/** Reads a whole file, or throws a CommandError. It stops at the limit, even on an endless pipe. */
export function readFileBytes(file: string, maxBytes: number): Buffer {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, 'r');
    if (fstatSync(descriptor).isDirectory()) throw Object.assign(new Error(), { code: 'EISDIR' });
    const chunks: Buffer[] = [];
    for (let total = 0; total <= maxBytes;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const count = readSync(descriptor, chunk);
      if (count === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, count));
      total += count;
    }
    const message = `This file is too large. The limit is ${describeSize(maxBytes)}.`;
    throw new CommandError({ file, message });
  } catch (error) {
    throw fileError(file, error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** An option parser for commander: anything but a whole number in range is wrong usage. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^-?\d+$/.test(text.trim()) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}
