/**
 * Cuts sheets into pages of one fixed size, so that the preview, A4 and Letter all break alike and
 * pages can be counted. Each child of a copy is an `article`. These attributes guide it:
 * `data-wide` turns an article's pages, `data-new-page` starts one, and `data-repeats` is
 * printed again on each page that its parent runs on to, as a table's heading is. A
 * `data-spare` is left out if it would need another page.
 */
import styles from './Pages.module.css';

const REPEATED = 'colgroup, thead, [data-repeats]';

const hasOwnText = ({ childNodes }: Element) =>
  [...childNodes].some((node) => node instanceof Text && node.data.trim() !== '');

/** The parts that an element can be cut into. Text is halved, and only if it must be. */
function partsOf(element: Element, style: CSSStyleDeclaration): Element[] {
  const isOnePiece = element.matches('tr, svg, p, code') || style.display === 'flex';
  return isOnePiece || hasOwnText(element) ? [] : [...element.children];
}

function halves(element: Element): Element[] {
  const text = element.textContent;
  const words = text.split(text.includes('\n') ? /(?<=\n)/ : /(?<= )/);
  if (element.matches('tr, svg') || words.length < 2) return [];
  return [words.slice(0, words.length / 2), words.slice(words.length / 2)].map((half) =>
    Object.assign(element.cloneNode() as Element, { textContent: half.join('') }),
  );
}

class Printer {
  readonly pages: HTMLElement[] = [];
  private body = document.createElement('div');
  /** This page's copy of each element that has been cut. */
  private opened = new Map<Element, Element>();
  private readonly begun = new Set<Element>();
  private isEmpty = true;
  private isWide = false;

  constructor(private readonly desk: HTMLElement) {}

  private turnOver(): void {
    const page = document.createElement('div');
    page.className = styles.page ?? '';
    page.toggleAttribute('data-wide', this.isWide);
    this.body = page.appendChild(document.createElement('div'));
    this.desk.replaceChildren(page);
    this.pages.push(page);
    this.opened = new Map();
    this.isEmpty = true;
  }

  /** Where on this page a child goes. `path` leads from its article down to the child itself. */
  private parentFor(path: Element[]): Element {
    return path.slice(0, -1).reduce((outer: Element, source, depth) => {
      const known = this.opened.get(source);
      if (known) return known;
      const copy = outer.appendChild(source.cloneNode() as Element);
      const earlier = [...source.children].slice(
        0,
        [...source.children].indexOf(path[depth + 1] as Element),
      );
      if (this.begun.has(source)) {
        copy.setAttribute('data-continued', '');
        copy.append(
          ...earlier.filter((it) => it.matches(REPEATED)).map((it) => it.cloneNode(true)),
        );
        if (copy instanceof HTMLOListElement) copy.start = earlier.length + 1;
      }
      this.begun.add(source);
      this.opened.set(source, copy);
      return copy;
    }, this.body);
  }

  private place(source: Element, parents: Element[]): void {
    const path = [...parents, source];
    const copy = this.parentFor(path).appendChild(source.cloneNode(true) as Element);
    const [box, page] = [copy.getBoundingClientRect(), this.body.getBoundingClientRect()];
    if (box.bottom <= page.bottom) {
      this.isEmpty &&= source.matches(REPEATED);
      return;
    }
    if (source.hasAttribute('data-spare')) return copy.remove();
    const style = getComputedStyle(copy);
    const parts = partsOf(source, style);
    const fitsAPage = box.height <= page.height * 0.9;
    const staysWhole = fitsAPage && (parts.length === 0 || style.breakInside === 'avoid');
    // A heading must not be left alone at the foot of a page.
    const leastRoom = page.height / (parents.length === 0 ? 2 : 8);
    if (!this.isEmpty && (staysWhole || page.bottom - box.top < leastRoom)) {
      copy.remove();
      this.turnOver();
      return this.place(source, parents);
    }
    const pieces = parts.length > 0 ? parts : halves(source);
    if (pieces.length === 0) return void (this.isEmpty = false);
    copy.remove();
    for (const piece of pieces) this.place(piece, parts.length > 0 ? path : parents);
  }

  print(article: Element): void {
    const isWide = article.hasAttribute('data-wide');
    const needsPage = article.hasAttribute('data-new-page') || isWide !== this.isWide;
    this.isWide = isWide;
    if (needsPage || this.pages.length === 0) this.turnOver();
    this.place(article, []);
  }
}

/** The pages of each copy, numbered where it has more than one. */
export function paginate(copies: Element[]): HTMLElement[][] {
  const desk = document.body.appendChild(document.createElement('div'));
  desk.className = styles.desk ?? '';
  const all = copies.map((copy) => {
    const printer = new Printer(desk);
    for (const article of copy.children) printer.print(article);
    const { pages } = printer;
    for (const [at, page] of pages.length > 1 ? pages.entries() : []) {
      const name = copy.getAttribute('data-name');
      page.appendChild(document.createElement('p')).textContent =
        `${name ? `${name} · ` : ''}Page ${at + 1} of ${pages.length}`;
    }
    return pages;
  });
  desk.remove();
  return all;
}

export function blankPage(): HTMLElement {
  const page = document.createElement('div');
  page.className = styles.page ?? '';
  page.appendChild(document.createElement('div'));
  page.appendChild(document.createElement('p')).textContent = 'This side is blank.';
  return page;
}
