import type { Board } from '../../board/board.js';
import { directionOf, type MoveIndex } from '../../board/move.js';
import type { SquareIndex } from '../../board/padded-grid.js';
import { opposite } from '../../board/point.js';
import { COVERED, SPAM, WALL } from '../../board/square.js';
import type { WorkMeter } from '../../policies/work-meter.js';

/** The work for each square inside a cut. */
const SQUARE_WORK = 2;

/**
 * Wong's dual ascent: a lower bound on the Steiner forest, for any amount of spam.
 *
 * Take a region that holds some spam and none of the body. A head must step into that region sooner
 * or later. The steps that lead into it are called a **cut**. This class finds many cuts, of which
 * no two share a step. Each cut then costs a move of its own, so the number of cuts is a lower
 * bound.
 *
 * Each spam in turn starts a region, which grows like this:
 *
 * 1. Count the steps into the region as one cut. From now on those steps are **free**.
 * 2. Add to the region every square from which free steps lead into it.
 * 3. Stop if the region now holds a cell of the body. Also stop if it holds a spam whose turn is
 *    still to come, since that spam's cuts will cover the rest of the way. Otherwise go back to 1.
 *
 *     > @ . a . b      Around a: the regions {a} and {. a .}; the next takes in the body. 2 cuts.
 *                      Around b: {b} and {. b}; the next takes in a, and by free steps the body.
 *                      That is 2 cuts more, so 4 moves are needed.
 */
export class DualAscent {
  readonly #board: Board;
  /** For each square, one bit for each direction from which the step into it is free. */
  readonly #freeSteps: Uint8Array;
  /** For each square, when it last joined a region, by `#clock`. */
  readonly #joinedAt: Int32Array;
  /** The squares of the region, in the order in which they joined. */
  readonly #region: Int32Array;
  #clock = 0;

  constructor(board: Board) {
    const { squares, area } = board.grid;
    this.#board = board;
    this.#freeSteps = new Uint8Array(squares.length);
    this.#joinedAt = new Int32Array(squares.length);
    this.#region = new Int32Array(area);
  }

  /**
   * The bound for the board as it stands. `spam` lists the squares that have spam, in reading
   * order, and none may be walled off. If the work runs out, the bound is lower, but still true.
   */
  countCuts(spam: ArrayLike<SquareIndex>, work: WorkMeter): number {
    this.#freeSteps.fill(0);
    work.spend(this.#freeSteps.length >> 5);
    let cuts = 0;
    for (let at = 0; at < spam.length; at++) {
      // The steps into a spam's own square are always a cut.
      cuts += work.isSpent ? 1 : this.#cutsAround(spam[at], work);
    }
    return cuts;
  }

  /**
   * Whether the move crosses one of the cuts last counted. If it does not, the bound stays as high.
   */
  crossesCut(move: MoveIndex): boolean {
    const target = this.#board.targetOf(move);
    // Once the work has run out, a spam's own cut is counted but is not marked in `#freeSteps`.
    if (this.#board.grid.squares[target] === SPAM) return true;
    return (this.#freeSteps[target] & (1 << opposite(directionOf(move)))) !== 0;
  }

  #cutsAround(spam: SquareIndex, work: WorkMeter): number {
    const { squares, offsets } = this.#board.grid;
    const freeSteps = this.#freeSteps;
    const joinedAt = this.#joinedAt;
    const region = this.#region;
    const began = ++this.#clock;
    joinedAt[spam] = began;
    region[0] = spam;
    let size = 1;
    let cuts = 0;
    // Only the squares from `rim` on can have neighbors outside the region.
    let rim = 0;
    let isDone = false;

    while (!isDone) {
      // Make the steps into the region a cut, and take in the squares that they come from.
      const now = ++this.#clock;
      const rimEnd = size;
      for (; rim < rimEnd; rim++) {
        const square = region[rim];
        for (let direction = 0; direction < 4; direction++) {
          const neighbor = square + offsets[direction];
          const wasInside = joinedAt[neighbor] >= began && joinedAt[neighbor] < now;
          if (wasInside || squares[neighbor] === WALL) continue;
          freeSteps[square] |= 1 << direction;
          if (joinedAt[neighbor] === now) continue;
          joinedAt[neighbor] = now;
          region[size++] = neighbor;
        }
      }
      cuts++;

      // Take in whatever reaches the new squares by the steps of earlier cuts.
      for (let at = rim; at < size && !isDone; at++) {
        const square = region[at];
        isDone = squares[square] === COVERED || (squares[square] === SPAM && square > spam);
        for (let direction = 0; freeSteps[square] >> direction !== 0; direction++) {
          const neighbor = square + offsets[direction];
          if ((freeSteps[square] & (1 << direction)) === 0 || joinedAt[neighbor] >= began) continue;
          joinedAt[neighbor] = now;
          region[size++] = neighbor;
        }
      }
    }
    work.spend(SQUARE_WORK * size);
    return cuts;
  }
}
