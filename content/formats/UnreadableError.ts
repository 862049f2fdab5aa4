/** A file or link that cannot be read. The message is written for the person who opened it. */
export class UnreadableError extends Error {
  override name = 'UnreadableError';

  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}
