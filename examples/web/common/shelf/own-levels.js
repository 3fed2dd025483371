import { newId } from './store.js';

/** A level of the user's own. Its identity is its `id`, whatever its name and its squares. */
export class OwnLevel {
  id = newId();
  name;
  level;
  /** The level before each edit, and after each edit that was undone. The nearest comes last. */
  past = [];
  future = [];
  /** What this began as a copy of, until the user names it. */
  original;
  /** Its entry in the storage, as this tab last saw it. */
  text;
  /** `{ text, rival }`: the entry that this tab last wrote over, and what `rescue` has kept. */
  replaced;
  /** `'full'` or `'blocked'`, while the storage lacks the latest change. */
  fault;

  constructor(fields) {
    Object.assign(this, fields);
  }
}

/**
 * The user's levels, each written to the storage as it changes. One rule keeps tabs from erasing
 * each other's work: a tab replaces or removes only the very text that it last saw.
 */
export class OwnLevels {
  /** How many stored entries cannot be read. Nothing ever touches those. */
  unreadable = 0;
  #store;
  #levels = new Set();

  constructor(store) {
    this.#store = store;
    this.refresh();
  }

  /** Oldest first. */
  get all() {
    return [...this.#levels].sort((one, other) => (one.id < other.id ? -1 : 1));
  }

  /** Adds a level, or stores its latest change. */
  keep(own) {
    this.#levels.add(own);
    if (this.#store.texts().get(own.id) !== own.text) {
      this.#part(own);
      this.refresh();
    }
    own.name = this.#freeName(own);
    try {
      const replaced = { text: own.text };
      Object.assign(own, { text: this.#store.write(own), replaced, fault: undefined });
    } catch ({ name }) {
      own.fault = name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
  }

  remove(own) {
    this.#levels.delete(own);
    this.#store.remove(own);
    own.text = undefined;
    this.refresh();
    // There may be room now.
    for (const other of this.all) if (other.fault) this.keep(other);
  }

  /** Takes in what other tabs have done. */
  refresh() {
    const texts = this.#store.texts();
    for (const own of this.#levels) {
      if (texts.get(own.id) === own.text) texts.delete(own.id);
      else if (own.fault) this.#part(own);
      else this.#levels.delete(own);
    }
    this.unreadable = 0;
    for (const [id, text] of texts) {
      const stored = this.#store.parse(text);
      if (stored) this.#levels.add(new OwnLevel({ ...stored, id, text }));
      else this.unreadable++;
    }
  }

  /**
   * A busy tab learns of another's change late, and may have written over it by then. The storage's
   * event still has that change, which becomes a level of its own.
   */
  rescue({ key, oldValue, newValue }) {
    const own = this.all.find(({ id }) => this.#store.keyOf(id) === key);
    if (own?.replaced?.text !== oldValue || newValue === own.text) return;
    const lost = this.#store.texts().get(own.id) === own.text && this.#store.parse(newValue);
    if (!lost) return;
    // A stroke is a chain of changes, which all go to one level.
    const { rival = new OwnLevel() } = own.replaced;
    own.replaced = { text: newValue, rival };
    this.keep(Object.assign(rival, lost));
  }

  /** A level that has changed both here and in another tab becomes two. This tab's is the new one. */
  #part(own) {
    Object.assign(own, { id: newId(), text: undefined });
  }

  /** A name that is taken gets a number: "my field (2)". */
  #freeName(own) {
    const taken = new Set(this.all.filter((other) => other !== own).map(({ name }) => name));
    let name = own.name;
    for (let number = 2; taken.has(name); number++) name = `${own.name} (${number})`;
    return name;
  }
}
