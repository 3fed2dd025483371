import { showNotice } from '../message.js';
import { OwnLevel, OwnLevels } from './own-levels.js';
import { newId } from './store.js';

/**
 * Every level that a page offers, and which of them is open. Each is `{ id, name, level }`.
 *
 * An original is a sample, or a visitor such as a link's level. It never changes: its first edit
 * makes an `OwnLevel`, and only those are stored.
 *
 * The event `open` asks the page to show `current` afresh. `change` follows each finished act of
 * the user's, and `refresh` one of another tab's.
 */
export class Shelf extends EventTarget {
  current;
  samples;
  visitors = [];
  own;
  /** Whether an edit is under way, which `edit` adds to. */
  #isEditing = false;

  constructor(store, samples) {
    super();
    this.samples = samples;
    this.own = new OwnLevels(store);
    addEventListener('storage', (event) => {
      this.own.rescue(event);
      this.#catchUp();
    });
    // A page that Back restores from memory has missed those events.
    addEventListener('pageshow', ({ persisted }) => persisted && this.#catchUp());
  }

  get isOwn() {
    return this.current instanceof OwnLevel;
  }

  get canUndo() {
    return this.isOwn && this.current.past.length > 0;
  }

  get canRedo() {
    return this.isOwn ? this.current.future.length > 0 : this.current.undoneCopy !== undefined;
  }

  find(id) {
    return [...this.own.all, ...this.samples, ...this.visitors].find((entry) => entry.id === id);
  }

  open(entry) {
    this.current = entry;
    this.dispatchEvent(new Event('open'));
    this.finish();
  }

  /** Opens a level without storing it. */
  visit(name, level) {
    const json = JSON.stringify(level);
    const sample = this.samples.find((entry) => JSON.stringify(entry.level) === json);
    this.open(sample ?? this.#listed({ id: newId(), name, level }));
  }

  /** Stores a new level, and opens it. */
  add(name, level) {
    const own = new OwnLevel({ name, level });
    this.own.keep(own);
    this.open(own);
  }

  /** Stores the open level's new squares. All the calls until `finish` are one edit to Undo. */
  edit(level) {
    const { id } = this.current;
    if (!this.isOwn) {
      const original = this.current;
      original.undoneCopy = undefined;
      this.current = new OwnLevel({ name: `my ${original.name}`, level: original.level, original });
    }
    const own = this.current;
    if (!this.#isEditing) own.past.push(own.level);
    this.#isEditing = true;
    this.own.keep(Object.assign(own, { level, future: [] }));
    if (own.id !== id && !own.fault)
      showNotice(`This browser keeps your drawing as “${own.name}”.`);
  }

  finish() {
    this.#isEditing = false;
    this.dispatchEvent(new Event('change'));
  }

  /** A copy with every edit undone gives way to its original, whose Redo brings the copy back. */
  undo() {
    const own = this.current;
    own.future.push(own.level);
    own.level = own.past.pop();
    if (own.original && own.past.length === 0) {
      this.own.remove(own);
      this.current = this.#listed(Object.assign(own.original, { undoneCopy: own }));
    } else {
      this.own.keep(own);
    }
    this.finish();
  }

  redo() {
    const own = this.current.undoneCopy ?? this.current;
    this.current.undoneCopy = undefined;
    own.past.push(own.level);
    own.level = own.future.pop();
    this.own.keep(own);
    this.current = own;
    this.finish();
  }

  /** To name an original is to keep a copy of it. */
  rename(name) {
    if (!this.isOwn) return this.add(name, this.current.level);
    this.own.keep(Object.assign(this.current, { name, original: undefined }));
    this.finish();
  }

  delete() {
    this.own.remove(this.current);
    this.open(this.samples[0]);
  }

  /** Lists an original. A visitor takes the place of any other of its name. */
  #listed(original) {
    if (this.samples.includes(original)) return original;
    this.visitors = [...this.visitors.filter(({ name }) => name !== original.name), original];
    return original;
  }

  #catchUp() {
    this.own.refresh();
    const { id, name, level } = this.current;
    const latest = this.find(id);
    if (latest === this.current) {
      this.dispatchEvent(new Event('refresh'));
    } else if (latest) {
      this.open(latest);
      showNotice('This level now shows a change from another tab.');
    } else {
      this.visit('deleted level', level);
      showNotice(`Another tab deleted “${name}”. To keep it, rename it.`);
    }
  }
}
