import { AddressBar } from './address-bar.js';
import { byId } from './dom.js';
import { readLink, writeLink } from './link.js';
import { hideMessage, showMessage, showNotice } from './message.js';

const TOO_LARGE =
  'This level is too large for the address, so a reload or a link will not keep it.';

/** Keeps a page's level and settings in its address. A setting is a control, named by its id. */
export class Address {
  #bar = new AddressBar();
  #controls;
  #defaults;
  #wasTooLarge = false;

  constructor(ids) {
    this.#controls = ids.map(byId);
    this.#defaults = this.#settings();
  }

  /**
   * Sets the controls and calls `open(level)`, now and whenever the user goes to another address.
   * With no level to give, or if `open` throws, it calls `open()` for the usual start.
   */
  follow(open) {
    const openAddress = () => {
      hideMessage();
      // A level that the user was sent stays in the browser's history, whatever they do to it.
      this.#bar.keep();
      let link;
      try {
        link = location.hash ? readLink(location.hash, this.#each(choicesOf)) : {};
        this.#set(link.settings);
        open(link.level);
      } catch ({ message }) {
        this.#set();
        open();
        const fault = link
          ? 'The level that you opened cannot be used'
          : 'This link cannot be opened';
        showMessage(`${fault}: ${message} The page shows its usual start instead.`);
      }
    };
    addEventListener('hashchange', openAddress);
    openAddress();
  }

  /** Call this before another level takes the page, so that Back returns to the present level. */
  keep() {
    this.#bar.keep();
  }

  save(level) {
    const link = writeLink(level, this.#settings());
    if (!link && !this.#wasTooLarge) showNotice(TOO_LARGE);
    this.#wasTooLarge = !link;
    this.#bar.write(link ?? '');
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

function choicesOf({ type, options, max }) {
  if (type === 'checkbox') return ['0', '1'];
  if (type === 'range') return Array.from({ length: Number(max) + 1 }, (_, value) => `${value}`);
  return Array.from(options, ({ value }) => value);
}
