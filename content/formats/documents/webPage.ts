/** Reads HTML as a browser lays it out, such as the text that a student typed into Moodle. */
import { isTag, isText, type Element, type ParentNode } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import { checkLineCount, CROSSED_OUT, HALF_INCH, hasText, pastTabs, stopsEvery } from './document';
import type { Document, Line } from './document';
import { lengthOf } from './lengths';
import { parseMarkup } from './parseMarkup';
import { tableLines } from './tables';

const UNSEEN = /^(head|title|script|style|template|noscript|svg|xml)$/;
const BLOCK =
  /^(p|div|pre|h[1-6]|ul|ol|li|dl|dt|dd|blockquote|hr|caption|section|article|header|footer|main|figure|figcaption|address|center)$/;
/** The tags that a browser indents by itself, and by which of their sides. */
const INDENTS: Record<string, string> = {
  ul: 'padding',
  ol: 'padding',
  blockquote: 'margin',
  dd: 'margin',
};
const USUAL_INDENT = 600;

type Style = Map<string, string>;

interface Look {
  left: number;
  keepsSpaces?: boolean;
  isBold?: boolean;
  isHeading?: boolean;
}

const declarationsIn = (css: string) =>
  css.split(';').map((each): [string, string] => {
    const [name = '', value = ''] = each.toLowerCase().split(':');
    return [name.trim(), value.trim()];
  });

/** The rules for single classes, which is how Word and Google Docs export their formatting. */
function classRules(page: ParentNode): Map<string, string> {
  const rules = new Map<string, string>();
  const css = DomUtils.textContent(DomUtils.getElementsByTagName('style', page));
  for (const rule of css.split('}')) {
    const [selectors = '', body = ''] = rule.split('{').slice(-2);
    for (const selector of selectors.split(',')) {
      const name = /^\w*\.([\w-]+)$/.exec(selector.trim())?.[1];
      if (name) rules.set(name, `${rules.get(name) ?? ''};${body}`.slice(-1000));
    }
  }
  return rules;
}

function indentOf(tag: string, style: Style): number {
  const side = (name: string) => {
    const [top, right = top, , left = right] = style.get(name)?.split(/\s+/) ?? [];
    const written = style.get(`${name}-left`) ?? style.get(`${name}-inline-start`) ?? left;
    return lengthOf(written) ?? (INDENTS[tag] === name ? USUAL_INDENT : 0);
  };
  return side('margin') + side('padding');
}

class PageReader {
  lines: Line[] = [];
  hasPicture = false;
  readonly notes = new Set<string>();
  /** The line that is being filled. */
  private line: Line | undefined;
  private lineCount = 0;
  private firstLineIndent = 0;
  /** Whether a browser would show no further space here. */
  private isAfterSpace = true;

  constructor(private readonly rules: Map<string, string>) {}

  read(parent: ParentNode, look: Look): void {
    for (const node of parent.children) {
      if (isTag(node)) this.readElement(node, look);
      else if (isText(node)) this.readText(node.data, look);
    }
  }

  endLine(): void {
    if (this.line) this.lines.push(pastTabs(this.line, stopsEvery(HALF_INCH)));
    this.line = undefined;
    this.isAfterSpace = true;
  }

  private add(text: string, { left, isBold, isHeading }: Look): void {
    const role = isHeading ? 'heading' : undefined;
    if (!this.line) checkLineCount(++this.lineCount);
    this.line ??= { text: '', left: left + this.firstLineIndent, role, isBold: true };
    this.firstLineIndent = 0;
    this.line.text += text;
    if (!isBold && text.trim()) this.line.isBold = false;
  }

  private readText(text: string, look: Look): void {
    if (look.keepsSpaces) {
      return text.split(/\r\n?|\n/).forEach((part, at) => {
        if (at > 0) this.breakLine(look);
        if (part) this.add(part, look);
        this.isAfterSpace &&= !part;
      });
    }
    const collapsed = text.replace(/[ \t\r\n\f]+/g, ' ');
    const shown = this.isAfterSpace ? collapsed.replace(/^ /, '') : collapsed;
    if (!shown) return;
    this.add(shown, look);
    this.isAfterSpace = shown.endsWith(' ');
  }

  private breakLine(look: Look): void {
    this.add('', look);
    this.endLine();
  }

  private readElement(element: Element, outer: Look): void {
    const { name, attribs } = element;
    const rules = attribs.class?.split(/\s+/).map((each) => this.rules.get(each)) ?? [];
    const style: Style = new Map(declarationsIn([...rules, attribs.style].join(';')));
    if (UNSEEN.test(name) || 'hidden' in attribs || style.get('display') === 'none') return;
    // Text pasted from Word marks its lists' numbers, and draws its tabs with spaces.
    if (style.get('mso-list') === 'ignore') return void (this.firstLineIndent = 0);
    const tabs = Number(style.get('mso-tab-count'));
    if (tabs > 0) return this.add('\t'.repeat(Math.min(tabs, 100)), outer);
    if (/^(s|del|strike)$/.test(name) || style.get('text-decoration')?.includes('line-through')) {
      return void this.notes.add(CROSSED_OUT);
    }
    if (name === 'br') return this.breakLine(outer);
    if (name === 'img') return void (this.hasPicture = true);
    if (name === 'table') return this.readTable(element, outer);
    if (name === 'sup' && /^\d/.test(DomUtils.textContent(element))) this.add('^', outer);

    const spacing = style.get('white-space') ?? style.get('white-space-collapse');
    const weight = style.get('font-weight');
    const look = {
      left: outer.left,
      keepsSpaces: spacing ? /^(pre|break)/.test(spacing) : name === 'pre' || outer.keepsSpaces,
      isBold: weight ? /bold|[6-9]00/.test(weight) : /^(b|strong)$/.test(name) || outer.isBold,
      isHeading: /^(h\d|(fig)?caption)$/.test(name) || outer.isHeading,
    };
    if (!BLOCK.test(name)) return this.read(element, look);
    this.endLine();
    this.firstLineIndent = lengthOf(style.get('text-indent')) ?? this.firstLineIndent;
    this.read(element, { ...look, left: look.left + indentOf(name, style) });
    this.endLine();
    this.firstLineIndent = 0;
  }

  private readTable(table: Element, look: Look): void {
    this.endLine();
    const around = this.lines;
    const within = (parent: Element, name: RegExp): Element[] =>
      parent.children
        .filter(isTag)
        .flatMap((child) => (name.test(child.name) ? child : within(child, name)));
    const rows = within(table, /^tr$/).map((row) =>
      within(row, /^t[dh]$/).map((cell) => {
        this.lines = [];
        const indent = lengthOf(
          new Map(declarationsIn(cell.attribs.style ?? '')).get('padding-left'),
        );
        this.read(cell, { ...look, left: look.left + (indent ?? 0) });
        this.endLine();
        return this.lines;
      }),
    );
    this.lines = around;
    for (const line of tableLines(rows)) around.push(line);
  }
}

export function readWebPage(html: string): Document {
  const page = parseMarkup(html, { xmlMode: false });
  const reader = new PageReader(classRules(page));
  reader.read(page, { left: 0 });
  reader.endLine();
  const { lines, hasPicture, notes } = reader;
  return {
    lines: lines.slice(Math.max(0, lines.findIndex(hasText))),
    hasPicture,
    notes: [...notes],
  };
}
