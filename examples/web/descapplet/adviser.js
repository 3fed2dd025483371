import { Background } from '../common/background.js';

/**
 * Tells the page what its world's policy would do. The policy runs in a worker, on a twin of the
 * world, so the page only ever makes moves and edits, which take no time.
 */
export class Adviser {
  /** `{ plan, ending }` for the world as it stands, once the worker has answered. */
  advice;
  #background = new Background(new URL('policy-worker.js', import.meta.url));
  #onAdvice;
  #world;
  #policy;
  /** The calls that the world has had and the twin has not. */
  #calls = [];
  /** How many calls the twin can undo. */
  #depth = 0;

  constructor(onAdvice) {
    this.#onAdvice = onAdvice;
  }

  get isThinking() {
    return this.#background.isSlow;
  }

  get hasFailed() {
    return this.#background.hasFailed;
  }

  /** Starts a new twin, from where the world stands. */
  follow(world, policy) {
    this.#world = world;
    this.#policy = policy;
    this.#calls = [];
    this.#depth = 0;
    this.#ask(world.snapshot());
  }

  /** The world has made the plan's first move. The rest of the plan still holds. */
  noteStep() {
    this.#calls.push(['step']);
    this.#depth++;
    const { moves, squares } = this.advice.plan;
    moves.shift();
    squares.shift();
    if (moves.length === 0) this.#ask();
  }

  /** The world has had a player's move or an edit. */
  noteCall(method, argument) {
    this.#calls.push([method, argument]);
    this.#replan(1);
  }

  noteUndos(count) {
    for (let left = count; left > 0; left--) this.#calls.push(['undo']);
    this.#replan(-count);
  }

  #replan(depthChange) {
    this.#depth += depthChange;
    if (this.#depth < 0 || this.hasFailed) this.follow(this.#world, this.#policy);
    else if (!this.#background.isBusy) this.#ask();
  }

  #ask(snapshot) {
    this.advice = undefined;
    const job = { snapshot, policy: this.#policy, calls: this.#calls.splice(0) };
    this.#background.run(job, (advice) => {
      // If the world has moved on meanwhile, the answer is out of date.
      if (this.#calls.length > 0) return this.#ask();
      this.advice = advice;
      this.#onAdvice();
    });
  }
}
