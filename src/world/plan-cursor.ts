import type { MoveIndex } from '../board/move.js';
import type { PlanSegment } from '../solvers/next-segment.js';

/** Planned segments, and how far along them the DESC has come. */
export class PlanCursor {
  readonly #segments: readonly PlanSegment[];
  #segment = 0;
  #move = 0;

  /** There is at least one segment. */
  constructor(segments: readonly PlanSegment[]) {
    this.#segments = segments;
  }

  get isDone(): boolean {
    return this.#segment === this.#segments.length;
  }

  /** What is left of the segment under way. */
  get currentSegment(): PlanSegment {
    const { moves, repositioning } = this.#segments[this.#segment];
    return { moves: moves.slice(this.#move), repositioning };
  }

  get segmentsAhead(): PlanSegment[] {
    return [this.currentSegment, ...this.#segments.slice(this.#segment + 1)];
  }

  takeMove(): MoveIndex {
    const { moves } = this.#segments[this.#segment];
    const move = moves[this.#move++];
    if (this.#move === moves.length) {
      this.#segment++;
      this.#move = 0;
    }
    return move;
  }
}
