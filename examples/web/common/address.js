import { AddressBar } from './address-bar.js';
import { byId } from './dom.js';
import { readLink, writeLink } from './link.js';
import { hideMessage, showMessage, showNotice } from './message.js';

const TOO_LARGE = 'This level is too large for the address. To share it, press Save.';

/**
 * Keeps the open level and the settings in the page's address. A setting is a control, named by its
 * id. An address only ever chooses a level, or brings a visitor: it cannot change a stored one.
 */
export class Address {
  #bar = new AddressBar();
  #shelf;
  #adapt;
  #controls;
  #defaults;
  #isFollowing = false;
  #wasTooLarge = false;

  constructor(shelf, adapt, ids) {
    this.#shelf = shelf;
    this.#adapt = adapt;
    this.#controls = ids.map(byId);
    this.#defaults = this.#settings();
    shelf.addEventListener('change', () => this.#isFollowing || this.save());
  }

  /** Opens what the address names, now and whenever the user goes to another address. */
  follow() {
    const here = () => ({ link: location.hash, state: history.state });
    addEventListener('popstate', () => this.#go(here()));
    // The other page's link is bare, and leads back to where this tab left off.
    const isBare = !location.hash && !history.state;
    this.#go((isBare && recall()) || here());
  }

  save() {
    const link = writeLink(this.#shelf.current.level, this.#settings());
    if (!link && !this.#wasTooLarge) showNotice(TOO_LARGE);
    this.#wasTooLarge = !link;
    const place = { link: link ?? '', state: this.#state() };
    this.#bar.write(place);
    remember(place);
  }

  #go({ link, state }) {
    hideMessage();
    this.#isFollowing = true;
    const isOpened = this.#open(link, state);
    this.#isFollowing = false;
    if (!isOpened) return;
    const place = { link, state: this.#state() };
    history.replaceState(place.state, '', link || undefined);
    remember(place);
    // The link may be older than the level's last edit.
    if (this.#shelf.isOwn) this.save();
  }

  /** Says whether it could. */
  #open(link, state) {
    const shelf = this.#shelf;
    let linked;
    try {
      linked = link ? readLink(link, this.#each(choicesOf)) : {};
      this.#set(linked.settings);
      const known = shelf.find(state?.id);
      // If the storage refused a change, the link may be the only place that still has it.
      const isNewer = state?.isUnkept && !known?.fault && !isSameLevel(known, linked);
      if ((known && !isNewer) || !linked.level) {
        shelf.open(known ?? shelf.samples[0]);
      } else {
        const { level, notes } = this.#adapt(linked.level);
        shelf.visit(state?.name ?? 'linked level', level);
        for (const note of notes) showNotice(note);
      }
      return true;
    } catch ({ message }) {
      this.#set();
      shelf.open(shelf.samples[0]);
      const fault = linked
        ? 'The level that you opened cannot be used'
        : 'This link cannot be opened';
      showMessage(`${fault}: ${message} The page shows its usual start instead.`);
      return false;
    }
  }

  /** The name is for a level that the shelf no longer has, and that only its link can bring back. */
  #state() {
    const { current, isOwn } = this.#shelf;
    const name = isOwn ? `${current.fault ? 'unkept' : 'earlier'} level` : current.name;
    return { id: current.id, name, isUnkept: Boolean(current.fault) };
  }

  #each(read) {
    return Object.fromEntries(this.#controls.map((control) => [control.id, read(control)]));
  }

  #settings() {
    return this.#each(({ type, checked, value }) => (type === 'checkbox' ? `${+checked}` : value));
  }

  #set(settings) {
    for (const control of this.#controls) {
      const value = settings?.[control.id] ?? this.#defaults[control.id];
      if (control.type === 'checkbox') control.checked = value === '1';
      else control.value = value;
    }
  }
}

function isSameLevel(...entries) {
  return new Set(entries.map((entry) => entry?.level && writeLink(entry.level, {}))).size === 1;
}

function choicesOf({ type, options, max }) {
  if (type === 'checkbox') return ['0', '1'];
  if (type === 'range') return Array.from({ length: Number(max) + 1 }, (_, value) => `${value}`);
  return Array.from(options, ({ value }) => value);
}

// Where the storage is blocked, a bare address just gives the usual start.

function remember(place) {
  try {
    sessionStorage.setItem(`desc-sim/${document.title}`, JSON.stringify(place));
  } catch {}
}

function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(`desc-sim/${document.title}`));
  } catch {
    return undefined;
  }
}
