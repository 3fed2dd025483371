/**
 * Counts work in place of time, so that a search stops at the same point on every machine. One unit
 * is about what a breadth-first search spends on one square.
 *
 * A search is handed a meter. It calls `spend` as it goes, and stops once `isSpent` is true. A
 * repositioning search has a different limit, `maxPositions`. The public options call both limits
 * `budget`.
 */
export class WorkMeter {
  spent = 0;
  /** Called after each `spend` on this meter, or on a share of it. */
  onSpend: (() => void) | undefined;
  #limit: number;
  readonly #whole: WorkMeter | undefined;

  constructor(limit = Infinity, whole?: WorkMeter) {
    this.#limit = limit;
    this.#whole = whole;
  }

  get isSpent(): boolean {
    return this.spent >= this.#limit || this.#whole?.isSpent === true;
  }

  spend(amount: number): void {
    this.spent += amount;
    this.#whole?.spend(amount);
    this.onSpend?.();
  }

  /**
   * A smaller meter, for one task. What the task spends also counts on this meter. The task stops
   * when either meter is spent.
   */
  share(limit: number): WorkMeter {
    return new WorkMeter(limit, this);
  }

  /** Makes the meter count as spent, so that every search on it stops. */
  stop(): void {
    this.#limit = 0;
  }
}

/** The work of making one move on a Board and taking it back. */
export const MOVE_WORK = 6;
