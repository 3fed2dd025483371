import { element } from '../dom.js';
import { RangeFields } from './range-fields.js';

const SEPARATORS = {
  auto: 'automatic',
  '': 'none',
  ' ': 'space',
  ',': 'comma',
  ';': 'semicolon',
  '\t': 'tab',
  ':': 'colon',
  '|': 'bar',
};

/** Where a file's grid is, and what parts its squares: as guessed, until the user says. */
export class LayoutFields {
  element = element('details', {}, element('summary', {}, 'Lines, columns and separator'));
  #lines;
  #columns;
  #menu = element('select', { 'aria-label': 'Separator' });
  /** The separator that the user has chosen, if any. */
  #separator;

  constructor(onChange) {
    this.#lines = new RangeFields('Lines', 'line', onChange);
    this.#columns = new RangeFields('Columns', 'column', onChange);
    for (const [value, text] of Object.entries(SEPARATORS)) this.#menu.add(new Option(text, value));
    this.#menu.addEventListener('change', ({ target: { value } }) => {
      this.#separator = value === 'auto' ? undefined : value;
      onChange();
    });
    const separator = element('fieldset', {}, element('legend', {}, 'Separator'), this.#menu);
    const groups = [this.#lines.element, this.#columns.element, separator];
    this.element.append(element('div', { class: 'layout' }, ...groups));
  }

  /** Options for the reader, which are sound unless there is a `fault`. */
  get stated() {
    return { lines: this.#lines.range, columns: this.#columns.range, separator: this.#separator };
  }

  get fault() {
    return this.#lines.fault ?? this.#columns.fault;
  }

  show(report) {
    this.#lines.show(report.lines);
    this.#columns.show(report.columns);
    this.#menu.value = this.#separator ?? report.separator ?? 'auto';
    // JSON and the like have their own rows, so there is nothing to set.
    this.element.hidden = !report.lines && report.symbols.length > 0 && !this.element.open;
  }
}
