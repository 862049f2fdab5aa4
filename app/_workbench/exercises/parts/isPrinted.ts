/** A sheet has no blank lines, and names its notation in its heading. */
export const isPrinted = (line: string): boolean =>
  !/^\s*((\/\/|#)\s*notation\s*[:=].*)?$/i.test(line);
