import type { MoveIndex } from '../board/move.js';
import type { PlanSegment } from '../solvers/next-segment.js';

/** A place in a plan. It always stands on a move, which is the next to be made. */
export class PlanCursor {
  readonly #segments: readonly PlanSegment[];
  #segment: number;
  #move: number;

  constructor(segments: readonly PlanSegment[], segment = 0, move = 0) {
    this.#segments = segments;
    this.#segment = segment;
    this.#move = move;
  }

  get move(): MoveIndex {
    return this.#segments[this.#segment].moves[this.#move];
  }

  get isOnLastMove(): boolean {
    return this.#endsSegment && this.#segment === this.#segments.length - 1;
  }

  /** What is left of the segment under way. */
  get currentSegment(): PlanSegment {
    const { moves, repositioning } = this.#segments[this.#segment];
    return { moves: moves.slice(this.#move), repositioning };
  }

  get segmentsAhead(): PlanSegment[] {
    return [this.currentSegment, ...this.#segments.slice(this.#segment + 1)];
  }

  stepForward(): void {
    if (this.#endsSegment) {
      this.#segment++;
      this.#move = 0;
    } else {
      this.#move++;
    }
  }

  stepBack(): void {
    if (this.#move === 0) this.#move = this.#segments[--this.#segment].moves.length;
    this.#move--;
  }

  copy(): PlanCursor {
    return new PlanCursor(this.#segments, this.#segment, this.#move);
  }

  get #endsSegment(): boolean {
    return this.#move === this.#segments[this.#segment].moves.length - 1;
  }
}
