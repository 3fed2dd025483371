import type { MoveCode } from '../board/move.js';
import type { Leg } from '../policies/strategy.js';

/** Planned legs, and how far along them the DESC has come. */
export class Itinerary {
  readonly #legs: readonly Leg[];
  #leg = 0;
  #move = 0;

  /** There is at least one leg. */
  constructor(legs: readonly Leg[]) {
    this.#legs = legs;
  }

  get isDone(): boolean {
    return this.#leg === this.#legs.length;
  }

  /** What is left of the leg under way. */
  get currentLeg(): Leg {
    const { moves, repositioning } = this.#legs[this.#leg];
    return { moves: moves.slice(this.#move), repositioning };
  }

  get legsAhead(): Leg[] {
    return [this.currentLeg, ...this.#legs.slice(this.#leg + 1)];
  }

  takeMove(): MoveCode {
    const { moves } = this.#legs[this.#leg];
    const move = moves[this.#move++];
    if (this.#move === moves.length) {
      this.#leg++;
      this.#move = 0;
    }
    return move;
  }
}
