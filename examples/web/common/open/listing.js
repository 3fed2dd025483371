import { element } from '../dom.js';

/** Enough to see what a file is, and where its grid begins and ends. */
const MAX_LINES = 1100;
const MAX_COLUMNS = 200;

/** A file's text, with its lines numbered. */
export class Listing {
  element = element('pre', { tabindex: 0, role: 'group', 'aria-label': "The file's text" });

  constructor(text) {
    const lines = text.trimEnd().split(/\r{0,2}\n|\r/, MAX_LINES);
    this.element.append(...lines.map((line) => element('span', {}, line.slice(0, MAX_COLUMNS))));
  }

  /** Strikes out the lines outside the grid, and marks the lines of faults. */
  show(lines, faultyLines) {
    const [first, last] = lines ?? [1, Infinity];
    for (const [at, line] of [...this.element.children].entries()) {
      line.classList.toggle('outside', at + 1 < first || at + 1 > last);
      line.classList.toggle('fault', faultyLines.includes(at + 1));
    }
    const shown = this.element.querySelector('.fault') ?? this.element.children[first - 1];
    if (shown) this.element.scrollTop = shown.offsetTop - this.element.clientHeight / 3;
  }
}
