import { DomHandler, type ChildNode, type Document } from 'domhandler';
import { Parser } from 'htmlparser2';
import { UnreadableError } from '../UnreadableError';

/** The parser slows down with depth, and the readers recurse. */
const DEEPEST = 400;
/** A few bytes of a zip make a tag, which takes hundreds once it is parsed. */
const MOST_NODES = 250_000;

interface Options {
  xmlMode: boolean;
}

class LimitedHandler extends DomHandler {
  constructor(
    options: Options,
    private readonly tally: { nodes: number },
  ) {
    super(undefined, options);
  }

  override onopentag(name: string, attributes: Record<string, string>): void {
    if (this.tagStack.length > DEEPEST) {
      throw new UnreadableError(
        'This document’s formatting is nested too deeply to read. Save it as plain text (.txt).',
      );
    }
    super.onopentag(name, attributes);
  }

  protected override addNode(node: ChildNode): void {
    if (++this.tally.nodes > MOST_NODES) {
      throw new UnreadableError(
        'This document is over the limit of 250,000 pieces of text and formatting. Save it as plain text (.txt).',
      );
    }
    super.addNode(node);
  }
}

/** The parts of one document share a `tally`. Throws UnreadableError. */
export function parseMarkup(text: string, options: Options, tally = { nodes: 0 }): Document {
  const handler = new LimitedHandler(options, tally);
  new Parser(handler, options).end(text);
  return handler.root;
}
