import type { Board } from '../../board/board.js';
import type { MoveIndex } from '../../board/move.js';
import type { SquareIndex } from '../../board/padded-grid.js';
import { SPAM } from '../../board/square.js';
import type { WorkMeter } from '../../policies/work-meter.js';
import { DreyfusWagner, dreyfusWagnerWork } from './dreyfus-wagner.js';
import { DualAscent } from './dual-ascent.js';

export interface Estimate {
  /** No clearing from here has fewer moves. */
  readonly movesNeeded: number;
  /** False for a move that is sure to leave `movesNeeded` as high. Ask before the next estimate. */
  readonly mayHelp: (move: MoveIndex) => boolean;
}

/**
 * A lower bound on the moves that clear a level.
 *
 * A move covers at most one new square, and that square is beside one that was covered before. So
 * the squares that a clearing covers join every spam to the body. The smallest set of squares that
 * joins them is the **Steiner forest**. A clearing needs at least one move for each of its squares.
 *
 *     > @ + $      The forest is the two + and the two $, so the bound is 4. Here 4 is enough: the
 *     . . + .      front goes right, down and down, which pulls the back onto the fork. The back goes
 *     . . $ .      right. A spanning tree over the spam has 2 + 3 = 5 steps, so it is no lower bound.
 *
 * Two algorithms give the bound. Dual ascent needs no set-up. Dreyfus-Wagner must first make a
 * table, but then answers more quickly. So this class starts with dual ascent. It makes the table
 * once dual ascent has used half the work that the table would take.
 */
export class SteinerBound {
  readonly #board: Board;
  readonly #spam: readonly SquareIndex[];
  readonly #dualAscent: DualAscent;
  readonly #whole: WorkMeter;
  readonly #tableWork: number;
  #table: DreyfusWagner | undefined;
  #spent = 0;

  /**
   * No spam may be walled off. The table is paid for from `whole`, the meter of the whole search.
   */
  constructor(board: Board, whole: WorkMeter) {
    this.#whole = whole;
    this.#board = board;
    this.#spam = board.grid.indexesOf(SPAM);
    this.#dualAscent = new DualAscent(board);
    this.#tableWork = dreyfusWagnerWork(board.grid, this.#spam.length);
  }

  /** The bound for the board as it stands. */
  estimate(work: WorkMeter): Estimate {
    const board = this.#board;
    if (this.#table === undefined && this.#spent >= this.#tableWork / 2) {
      const table = new DreyfusWagner(board.grid, this.#spam, this.#whole);
      if (!this.#whole.isSpent) this.#table = table;
    }
    if (this.#table !== undefined) {
      const movesNeeded = this.#table.forestSize(board.cellsFrom('front'), work);
      return { movesNeeded, mayHelp: () => true };
    }
    const before = work.spent;
    const spamLeft = this.#spam.filter((square) => board.grid.squares[square] === SPAM);
    const movesNeeded = this.#dualAscent.countCuts(spamLeft, work);
    this.#spent += work.spent - before;
    return { movesNeeded, mayHelp: (move) => this.#dualAscent.crossesCut(move) };
  }
}
