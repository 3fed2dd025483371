import { element } from '../dom.js';

/** Two fields, for a grid's first and last line or column. A blank field stands for the guess. */
export class RangeFields {
  element;
  #noun;
  #fields;
  #isTyped = false;

  /** `noun` is `'line'` or `'column'`. */
  constructor(title, noun, onChange) {
    this.#noun = noun;
    this.#fields = ['First', 'Last'].map((end) =>
      element('input', { type: 'number', min: 1, 'aria-label': `${end} ${noun}` }),
    );
    const [first, last] = this.#fields;
    this.element = element('fieldset', {}, element('legend', {}, title), first, 'to', last);
    this.element.addEventListener('input', () => {
      this.#isTyped = true;
      onChange();
    });
  }

  /** `[first, last]`, or `undefined` while the user leaves both ends to the reader. */
  get range() {
    if (!this.#isTyped || this.#fields.every(({ value }) => value === '')) return undefined;
    return this.#fields.map(({ value, placeholder }) => Number.parseFloat(value || placeholder));
  }

  /** What is wrong with the numbers, if anything. */
  get fault() {
    const noun = this.#noun;
    const [first, last] = this.range ?? [1, 1];
    const isWrong = (end) => end < 1 || end % 1 > 0;
    if (this.#fields.some(({ validity }) => validity.badInput) || isWrong(first) || isWrong(last)) {
      return `The ${noun}s are counted in whole numbers, from 1.`;
    }
    if (Number.isNaN(first + last)) return `Give both the first ${noun} and the last.`;
    return first > last ? `The ${noun}s cannot run backward, from ${first} to ${last}.` : undefined;
  }

  /** Shows what the reader guessed. What the user has typed, or emptied, is left alone. */
  show(guess) {
    if (this.range) return;
    for (const [end, field] of this.#fields.entries()) {
      field.placeholder = guess?.[end] ?? '';
      if (!this.#isTyped) field.value = field.placeholder;
    }
  }
}
