import { element, numeral } from '../dom.js';

const MEANINGS = ['wall', 'empty', 'spam', 'start', 'finish'];

/** A menu for each symbol of a file, with what it is taken to mean. */
export class SymbolMenus {
  element = element('fieldset', { class: 'symbols', 'aria-label': 'What the symbols mean' });
  /** What the user has chosen. The reader goes on guessing the rest. */
  #chosen = new Map();
  /** Each symbol's label, with its menu. A menu is kept, since a new one forgets what was typed. */
  #labels = new Map();
  #swap = element('button', { type: 'button' }, 'Swap wall and open');
  /** The commonest wall symbol and the commonest empty one. */
  #pair = [];
  #onChange;

  constructor(onChange) {
    this.#onChange = onChange;
    this.element.append(this.#swap);
    this.#swap.addEventListener('click', () => {
      this.#chosen.set(this.#pair[0], 'empty').set(this.#pair[1], 'wall');
      onChange();
    });
  }

  get legend() {
    return Object.fromEntries(this.#chosen);
  }

  get firstMarked() {
    return this.element.querySelector('[aria-invalid=true]');
  }

  show(symbols, { marked, guessed }) {
    // A choice can make its own symbol drop out of the grid. Its menu stays, to take the choice back.
    const entries = new Map();
    for (const [symbol, meaning] of this.#chosen) entries.set(symbol, { meaning, count: 0 });
    for (const entry of symbols) {
      // The others are no symbols at all, such as a long remark.
      if (entry.meaning || marked.includes(entry.symbol)) entries.set(entry.symbol, entry);
    }
    for (const [symbol, label] of this.#labels) {
      if (entries.has(symbol)) continue;
      label.remove();
      this.#labels.delete(symbol);
    }
    for (const [symbol, entry] of entries) {
      if (!this.#labels.has(symbol)) this.#add(symbol);
      fill(this.#labels.get(symbol), entry, marked.includes(symbol), guessed.includes(symbol));
    }
    const byCount = [...symbols].sort((one, other) => other.count - one.count);
    const commonest = (wanted) => byCount.find(({ meaning }) => meaning === wanted)?.symbol;
    this.#pair = ['wall', 'empty'].map(commonest);
    this.#swap.hidden = this.#pair.includes(undefined);
    this.element.hidden = entries.size === 0;
  }

  #add(symbol) {
    const name = symbol === ' ' ? 'space' : symbol;
    const options = MEANINGS.map((text) => new Option(text));
    const menu = element(
      'select',
      { name: symbol, 'aria-label': `Meaning of ${name}` },
      ...options,
    );
    menu.addEventListener('change', () => {
      if (menu.value) this.#chosen.set(symbol, menu.value);
      else this.#chosen.delete(symbol);
      this.#onChange();
    });
    const caption = element('span', {}, element('code', {}, name), element('small', {}));
    this.#labels.set(symbol, element('label', {}, caption, menu));
    this.#swap.before(this.#labels.get(symbol));
  }
}

function fill(label, { meaning, count }, isMarked, isGuessed) {
  const menu = label.querySelector('select');
  // The reader may have no guess, or one that only it can make. This option leaves the symbol to it.
  if (!MEANINGS.includes(meaning)) {
    if (menu.options[0].value) menu.add(new Option('', ''), 0);
    menu.options[0].text = meaning === 'body' ? 'DESC' : 'Choose…';
  }
  menu.value = MEANINGS.includes(meaning) ? meaning : '';
  menu.setAttribute('aria-invalid', isMarked);
  label.querySelector('small').textContent = `×${numeral(count)}`;
  menu.classList.toggle('guess', isGuessed);
}
