// Levels in the browser's storage, with one key for each. This is a stored format, which
// docs/applets.md describes: every later release must read what this one writes.
//
//     desc-sim/maze-maker/mjx1c2k0-4fzy     {"format":1,"name":"week 1","level":{"grid":"...",…}}
import { parseLevel } from 'desc-sim';

const FORMAT = 1;

/** Ids sort by age. The random part keeps two tabs from making the same one. */
export const newId = () => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;

/** One page's part of `localStorage`. */
export class Store {
  #prefix;
  #adapt;

  /** `adapt(level)` throws for a level that the page cannot show. */
  constructor(page, adapt) {
    this.#prefix = `desc-sim/${page}/`;
    this.#adapt = adapt;
  }

  keyOf(id) {
    return this.#prefix + id;
  }

  /** Each entry's text, by its id. Storage that is blocked has none. */
  texts() {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix));
      return new Map(keys.map((key) => [key.slice(this.#prefix.length), localStorage[key]]));
    } catch {
      return new Map();
    }
  }

  /** `{ name, level }`, or `undefined` for a text that is damaged or from a newer release. */
  parse(text) {
    try {
      const { format, name, level } = JSON.parse(text);
      if (format !== FORMAT || typeof name !== 'string') return undefined;
      return { name, level: this.#adapt(parseLevel(JSON.stringify(level))).level };
    } catch {
      return undefined;
    }
  }

  /** Returns the text that it wrote. Throws if the storage is full or blocked. */
  write({ id, name, level }) {
    const text = JSON.stringify({ format: FORMAT, name, level });
    localStorage.setItem(this.keyOf(id), text);
    return text;
  }

  /** Removes the entry, unless it has changed since this tab saw it. */
  remove({ id, text }) {
    if (text && this.texts().get(id) === text) localStorage.removeItem(this.keyOf(id));
  }
}
