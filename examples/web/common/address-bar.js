/**
 * Safari throws if a page changes its address over 100 times in 30 seconds. So 30 changes may come
 * at once, and after those one every half second: 90 at most in that time.
 */
const BURST = 30;
const MILLISECONDS_APART = 500;

/** Writes links to the browser's address bar. Back goes through levels, but not through edits. */
export class AddressBar {
  #writesLeft = BURST;
  /** The latest place, while it waits for its turn. */
  #waiting;

  constructor() {
    setInterval(() => {
      this.#writesLeft = Math.min(BURST, this.#writesLeft + 1);
      if (this.#waiting) this.write(this.#waiting);
    }, MILLISECONDS_APART);
    // A place that still waits belongs to the address that the user has just left.
    addEventListener('popstate', () => {
      this.#waiting = undefined;
    });
  }

  /** The link shows in the address. The `state`, with the level's id, stays in the tab's history. */
  write({ link, state }) {
    const isSameLevel = state.id === history.state?.id;
    this.#waiting = this.#writesLeft === 0 ? { link, state } : undefined;
    if (this.#writesLeft === 0 || (isSameLevel && link === location.hash)) return;
    this.#writesLeft--;
    const address = location.pathname + location.search + link;
    if (isSameLevel) history.replaceState(state, '', address);
    else history.pushState(state, '', address);
  }
}
