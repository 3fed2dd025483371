/**
 * Safari throws if a page changes its address over 100 times in 30 seconds. So 30 changes may come
 * at once, and after those one every half second: 90 at most in that time.
 */
const BURST = 30;
const MILLISECONDS_APART = 500;

const levelIn = (link) => new URLSearchParams(link).get('level');

/** Writes links to the browser's address bar, and decides which of them Back will return to. */
export class AddressBar {
  #writesLeft = BURST;
  /** The latest link, while it waits for its turn. */
  #waiting;
  #isKept = false;

  constructor() {
    setInterval(() => {
      this.#writesLeft = Math.min(BURST, this.#writesLeft + 1);
      if (this.#waiting !== undefined) this.write(this.#waiting);
    }, MILLISECONDS_APART);
    // A link that still waits belongs to the address that the user has just left.
    addEventListener('hashchange', () => {
      this.#waiting = undefined;
    });
  }

  /** Lets Back return to the level that is in the address now. */
  keep() {
    this.#isKept = true;
  }

  /** Most writes replace the address, so that Back does not go through every stroke. */
  write(link) {
    this.#waiting = this.#writesLeft === 0 ? link : undefined;
    if (this.#writesLeft === 0 || link === location.hash) return;
    this.#writesLeft--;
    const address = location.pathname + location.search + link;
    const isAnotherLevel = levelIn(link) !== levelIn(location.hash);
    if (this.#isKept && isAnotherLevel && location.hash) history.pushState(null, '', address);
    else history.replaceState(null, '', address);
    if (isAnotherLevel) this.#isKept = false;
  }
}
