import { type Head, type MoveIndex, moveIndex } from '../../../board/move.js';
import type { PaddedGrid } from '../../../board/padded-grid.js';
import { DOWN, LEFT, RIGHT, UP } from '../../../board/point.js';
import { isFree } from '../../../board/square.js';

/**
 * Lanes keep the body on a Hamiltonian cycle: a loop through every square of a board without walls.
 * A body on such a loop can always follow it to the spam, and so is never trapped.
 *
 * Every row and column is a one-way lane. Rows run right and left by turns, and columns run up and
 * down. The front head drives with the traffic, and the back head against it. So a head has at most
 * two exits from a square.
 *
 *     → → → →      ↑ ↓ ↑ ↓
 *     ← ← ← ←      ↑ ↓ ↑ ↓
 *
 * A head with one free exit takes it. A head with two must keep this rule: **do not enter a 2×2
 * patch that the body is in, and do not head for the board's rim while the body is on the rim.**
 * The patch is the two squares ahead of the head H, and the two beside those, on the side of its
 * other exit:
 *
 *     H p p      H can go right or down. It may go right
 *     . p p      only if the body is on no p.
 *
 * "With respawn: lanes" in docs/planner.md shows why that rule always leaves a cycle.
 *
 * If a side of the board is odd, its last row or column is left over. The rest of the board is the
 * **core**. The cycle dips out of the core to pass the squares that are left over: see `flow`.
 */
export class Lanes {
  readonly #grid: PaddedGrid;
  readonly #coreWidth: number;
  readonly #coreHeight: number;

  /** It keeps the grid itself, not a copy, so each answer is for the body as it lies then. */
  constructor(grid: PaddedGrid) {
    this.#grid = grid;
    this.#coreWidth = grid.width & ~1;
    this.#coreHeight = grid.height & ~1;
  }

  /** Whether the square is on the core's outer edge, or outside the core. */
  isRim(square: number): boolean {
    const x = this.#grid.xOf(square);
    const y = this.#grid.yOf(square);
    return x === 0 || y === 0 || x >= this.#coreWidth - 1 || y >= this.#coreHeight - 1;
  }

  /**
   * The moves that the rule allows to a head on `square`. `touchesRim` is whether any cell is on
   * the rim.
   */
  safeMoves(head: Head, square: number, touchesRim: boolean): MoveIndex[] {
    const { squares, offsets } = this.#grid;
    const x = this.#grid.xOf(square);
    const y = this.#grid.yOf(square);
    const traffic = head === 'front' ? 1 : -1;
    const exits: number[] = [];
    if (isFree(squares[square + offsets[UP]]) && this.#columnFlow(x, y - 1) === -traffic)
      exits.push(UP);
    if (isFree(squares[square + offsets[RIGHT]]) && this.#rowFlow(x, y) === traffic)
      exits.push(RIGHT);
    if (isFree(squares[square + offsets[DOWN]]) && this.#columnFlow(x, y) === traffic)
      exits.push(DOWN);
    if (isFree(squares[square + offsets[LEFT]]) && this.#rowFlow(x - 1, y) === -traffic)
      exits.push(LEFT);

    const isChoice = exits.length === 2 && this.#inCore(x, y);
    const moves: MoveIndex[] = [];
    for (let at = 0; at < exits.length; at++) {
      if (!isChoice || this.#leadsToFreshGround(square, exits[at], exits[1 - at], touchesRim)) {
        moves.push(moveIndex(head, exits[at]));
      }
    }
    return moves;
  }

  /** Whether the rule allows this exit. `next` and `far` are the two squares ahead. */
  #leadsToFreshGround(
    square: number,
    exit: number,
    otherExit: number,
    touchesRim: boolean,
  ): boolean {
    const { squares, offsets } = this.#grid;
    const next = square + offsets[exit];
    const far = next + offsets[exit];
    if (!this.#inCore(this.#grid.xOf(far), this.#grid.yOf(far))) return !touchesRim;
    const side = offsets[otherExit];
    return isFree(squares[far]) && isFree(squares[next + side]) && isFree(squares[far + side]);
  }

  #inCore(x: number, y: number): boolean {
    return y >= 0 && x < this.#coreWidth && y < this.#coreHeight;
  }

  /** 1 if traffic flows right from (x, y), -1 if left into it, 0 if there is no lane. */
  #rowFlow(x: number, y: number): number {
    return flow(x, y, this.#coreWidth, this.#grid.height);
  }

  /** 1 if traffic flows down from (x, y), -1 if up into it, 0 if there is no lane. */
  #columnFlow(x: number, y: number): number {
    return -flow(y, x, this.#coreHeight, this.#grid.width);
  }
}

/**
 * Which way traffic flows between `place` and `place + 1`, in one of `lanes` parallel lanes. It is
 * 1 for forward, -1 for backward, and 0 where the lane is closed.
 */
function flow(place: number, lane: number, coreLength: number, lanes: number): number {
  if (lanes % 2 === 0 || lane < lanes - 2) return lane % 2 === 0 ? 1 : -1;
  // With an odd number of lanes, the last two both run backward, but each is closed at every other
  // step. So traffic weaves between the two, and passes every square of both:
  //
  //     → → → ↓
  //     ↑ ↓ ← ↓      the last lane but one
  //     ↑ ← ↑ ←      the last lane
  //
  // If both sides of the board are odd, the cycle misses one square. That is either the last
  // corner, or the square diagonally inside it.
  if (lane === lanes - 2) return place % 2 === 1 ? -1 : 0;
  return place % 2 === 0 || place === coreLength - 1 ? -1 : 0;
}
