import type { Board } from '../../../board/board.js';
import { headOf, type MoveIndex, moveIndex, otherHead } from '../../../board/move.js';

/** A sequence of moves that do not eat, as its last move and the way before it. */
export interface Way {
  readonly before: Way | undefined;
  readonly move: MoveIndex;
  readonly length: number;
}

export function movesOf(way: Way): MoveIndex[] {
  const moves: MoveIndex[] = [];
  for (let rest = way; rest.before !== undefined; rest = rest.before) moves.push(rest.move);
  return moves.reverse();
}

/** One board that can be put at the end of any way, by taking back only the moves that differ. */
export class WayFollower {
  readonly board: Board;
  /** Moves made and taken back. */
  work = 0;
  /** The way followed and each of its beginnings, from the one with a single move. */
  readonly #followed: Way[] = [];
  /** For each move followed, the move that undoes it. */
  readonly #undoing: MoveIndex[] = [];

  constructor(board: Board) {
    this.board = board.copy();
  }

  /** The move that would take the last one back, if there is a last one. */
  get undoing(): MoveIndex | undefined {
    return this.#undoing.at(-1);
  }

  goToEndOf(way: Way): void {
    const missing: Way[] = [];
    let common = way;
    while (common.before !== undefined && this.#followed[common.length - 1] !== common) {
      missing.push(common);
      common = common.before;
    }
    this.work += this.#undoing.length - common.length + missing.length;
    while (this.#undoing.length > common.length) {
      this.board.advance(this.#undoing.pop() as MoveIndex);
      this.#followed.pop();
    }
    for (const next of missing.reverse()) this.#extend(next);
  }

  #extend(way: Way): void {
    const { board } = this;
    const trailer = otherHead(headOf(way.move));
    const vacated = board.squareOf(trailer);
    board.advance(way.move);
    this.#undoing.push(
      moveIndex(trailer, board.grid.directionTo(board.squareOf(trailer), vacated)),
    );
    this.#followed.push(way);
  }
}
