/**
 * Counts work in place of time, so that a search stops at the same point on every machine. One unit
 * is about what a breadth-first search spends on one square.
 */
export class Budget {
  spent = 0;
  readonly #limit: number;
  readonly #whole: Budget | undefined;

  constructor(limit: number, whole?: Budget) {
    this.#limit = limit;
    this.#whole = whole;
  }

  get isSpent(): boolean {
    return this.spent >= this.#limit;
  }

  spend(work: number): void {
    this.spent += work;
    this.#whole?.spend(work);
  }

  /** A part of what is left, for one task. What the task spends is spent here too. */
  share(work: number): Budget {
    return new Budget(Math.min(work, this.#limit - this.spent), this);
  }
}

/** The work of making one move on a Board and taking it back. */
export const MOVE_WORK = 6;
