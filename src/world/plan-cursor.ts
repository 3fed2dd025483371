import type { MoveIndex } from '../board/move.js';
import type { PlanSegment } from '../policies/strategy.js';

/** Planned legs, and how far along them the DESC has come. */
export class PlanCursor {
  readonly #legs: readonly PlanSegment[];
  #leg = 0;
  #move = 0;

  /** There is at least one leg. */
  constructor(legs: readonly PlanSegment[]) {
    this.#legs = legs;
  }

  get isDone(): boolean {
    return this.#leg === this.#legs.length;
  }

  /** What is left of the leg under way. */
  get currentLeg(): PlanSegment {
    const { moves, repositioning } = this.#legs[this.#leg];
    return { moves: moves.slice(this.#move), repositioning };
  }

  get legsAhead(): PlanSegment[] {
    return [this.currentLeg, ...this.#legs.slice(this.#leg + 1)];
  }

  takeMove(): MoveIndex {
    const { moves } = this.#legs[this.#leg];
    const move = moves[this.#move++];
    if (this.#move === moves.length) {
      this.#leg++;
      this.#move = 0;
    }
    return move;
  }
}
