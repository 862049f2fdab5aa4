/** Reads a Word file as it looks with its tracked changes accepted. */
import type { Element } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import { decodeText } from '../decodeText';
import { UnreadableError } from '../UnreadableError';
import {
  checkLineCount,
  CROSSED_OUT,
  hasText,
  looksLikeCode,
  pastTabs,
  type Document,
  type Line,
} from './document';
import { parseMarkup } from './parseMarkup';
import { tableLines } from './tables';
import { WordStyles } from './WordStyles';
import { attributeOf, childOf, childrenOf, isOn, nameOf } from './xml';

/** By font and code. AutoCorrect puts the arrows and faces in place of what was typed. */
const SYMBOLS: Record<string, Record<string, string>> = {
  symbol: { AC: '←', DC: '←', AE: '→', A3: '≤', B3: '≥', B9: '≠', B4: '×', B8: '÷', '2D': '-' },
  wingdings: { DF: '←', E7: '←', E0: '→', E8: '→', '4A': ':)', '4B': ':|', '4C': ':(' },
};

const CHARACTERS: Record<string, string> = {
  tab: '\t',
  ptab: '\t',
  br: '\n',
  cr: '\n',
  noBreakHyphen: '-',
};

/** The parts of an equation that mean something by where they are. */
const EQUATION_PARTS: Record<string, [before: string, after: string]> = {
  num: ['(', ')'],
  den: ['/(', ')'],
  sup: ['^(', ')'],
  sub: ['[', ']'],
  rad: ['√(', ')'],
  d: ['(', ')'],
};

/** Formatting, and text that was deleted or moved elsewhere. */
const UNSEEN = /Pr$|^(del|moveFrom|rt)$/;

/** A box with fewer lines is taken for a label or a flowchart's shape. */
const FEWEST_IN_A_LISTING = 3;

/** Word saves newer features twice, and the older form is enough. */
const contentOf = (element: Element): Element[] =>
  nameOf(element) === 'AlternateContent'
    ? childrenOf(childOf(element, 'Fallback') ?? childOf(element, 'Choice'))
    : childrenOf(element).filter((child) => !UNSEEN.test(nameOf(child)));

/** The elements of one name, through whatever wraps them, such as a template's fields. */
const partsOf = (parent: Element, name: string): Element[] =>
  contentOf(parent).flatMap((child) => (nameOf(child) === name ? child : partsOf(child, name)));

interface Paragraph {
  text: string;
  hasPlainText: boolean;
  boxes: Element[];
}

class WordReader {
  hasPicture = false;
  readonly notes = new Set<string>();
  readonly inSmallBoxes = new Set<Line>();
  listingBoxes = 0;
  private lineCount = 0;

  constructor(private readonly styles: WordStyles) {}

  linesIn(parent: Element): Line[] {
    let paragraph: Paragraph | undefined;
    return contentOf(parent).flatMap((block) => {
      if (nameOf(block) === 'tbl') return this.linesOfTable(block);
      if (nameOf(block) === 'altChunk')
        this.notes.add('A part that came from another file was not read.');
      if (nameOf(block) !== 'p') return this.linesIn(block);
      const read = (paragraph ??= { text: '', hasPlainText: false, boxes: [] });
      this.readInto(read, block);
      // Where the end of a paragraph was deleted, the next one carries it on.
      const mark = childOf(block, 'pPr', 'rPr');
      const isJoined = childOf(mark, 'del') ?? childOf(mark, 'moveFrom');
      if (isJoined && DomUtils.nextElementSibling(block)?.name === block.name) return [];
      paragraph = undefined;
      return [...this.linesOf(read, block), ...read.boxes.flatMap((box) => this.linesOfBox(box))];
    });
  }

  private linesOf({ text, hasPlainText }: Paragraph, element: Element): Line[] {
    const { first, left, nextStop, isHeading } = this.styles.layoutOf(element);
    const look = { isBold: !hasPlainText, role: isHeading ? ('heading' as const) : undefined };
    const parts = text.split('\n');
    checkLineCount((this.lineCount += parts.length));
    return parts.map((part, at) =>
      pastTabs({ text: part, left: at === 0 ? first : left, ...look }, nextStop),
    );
  }

  private linesOfTable(table: Element): Line[] {
    const rows = partsOf(table, 'tr').filter((row) => !childOf(row, 'trPr', 'del'));
    return tableLines(rows.map((row) => partsOf(row, 'tc').map((cell) => this.linesIn(cell))));
  }

  private linesOfBox(box: Element): Line[] {
    const lines = this.linesIn(box);
    if (lines.filter(hasText).length >= FEWEST_IN_A_LISTING) {
      if (lines.some(looksLikeCode)) this.listingBoxes++;
    } else for (const line of lines) this.inSmallBoxes.add(line);
    return lines;
  }

  private readInto(paragraph: Paragraph, parent: Element): void {
    for (const element of contentOf(parent)) {
      const name = nameOf(element);
      if (name === 'r') this.readRun(paragraph, element);
      else if (name === 't')
        paragraph.text += DomUtils.textContent(element).replace(/\r\n?/g, '\n');
      else if (name === 'sym') paragraph.text += symbolOf(element);
      else if (name === 'txbxContent') paragraph.boxes.push(element);
      else if (name === 'blip' || name === 'imagedata') this.hasPicture = true;
      else if (Object.hasOwn(CHARACTERS, name)) paragraph.text += CHARACTERS[name];
      else if (Object.hasOwn(EQUATION_PARTS, name)) {
        const earlier = paragraph.text;
        paragraph.text = '';
        this.readInto(paragraph, element);
        const [before = '', after = ''] = (paragraph.text && EQUATION_PARTS[name]) || [];
        paragraph.text = earlier + before + paragraph.text + after;
      } else this.readInto(paragraph, element);
    }
  }

  private readRun(paragraph: Paragraph, run: Element): void {
    const look = (name: string) => childOf(run, 'rPr', name);
    if (isOn(look('vanish'))) return;
    const read = { ...paragraph, text: '' };
    this.readInto(read, run);
    const isBlank = read.text.trim() === '';
    if (!isBlank && (isOn(look('strike')) || isOn(look('dstrike')))) {
      this.notes.add(CROSSED_OUT);
      return void (paragraph.text += read.text.replace(/[^\n\t]/g, ''));
    }
    const isPower = attributeOf(look('vertAlign')) === 'superscript' && /^\d/.test(read.text);
    paragraph.text += isPower ? `^${read.text}` : read.text;
    paragraph.hasPlainText ||= read.hasPlainText || (!isBlank && !isOn(look('b')));
  }
}

function symbolOf(symbol: Element): string {
  const font = attributeOf(symbol, 'font')?.toLowerCase() ?? '';
  const code = attributeOf(symbol, 'char')?.slice(-2).toUpperCase() ?? '';
  return SYMBOLS[font]?.[code] ?? '\ufffd';
}

/** Takes the XML files of the text, styles, lists and settings. Throws UnreadableError. */
export function readWord(files: Uint8Array[]): Document {
  const parts = new Map<string, Element>();
  const tally = { nodes: 0 };
  for (const bytes of files) {
    const xml = decodeText(bytes).text;
    const root = childOf(parseMarkup(xml, { xmlMode: true }, tally));
    // The parser closes whatever is left open, which would pass off half a program as the whole.
    const isWhole = root && (root.children.length === 0 || xml.includes(`</${root.name}`));
    if (isWhole) parts.set(nameOf(root), root);
  }
  const body = childOf(parts.get('document'), 'body');
  if (!body) throw new UnreadableError('This Word file is damaged. Open it and save it again.');
  const reader = new WordReader(new WordStyles(parts));
  const lines = reader.linesIn(body);
  const { hasPicture, notes, inSmallBoxes, listingBoxes } = reader;
  if (lines.some((line) => !inSmallBoxes.has(line) && !line.role && looksLikeCode(line))) {
    for (const line of inSmallBoxes) line.role = 'aside';
  }
  if (listingBoxes > 1 || [...inSmallBoxes].filter((line) => !line.role).length > 2) {
    notes.add(
      'Text boxes were read in the order that Word keeps them, which may not be as they look.',
    );
  }
  return { lines, hasPicture, notes: [...notes] };
}
