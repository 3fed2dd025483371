import type { Board } from '../../../board/board.js';
import type { MoveIndex } from '../../../board/move.js';
import { SPAM } from '../../../board/square.js';
import type { WorkMeter } from '../../work-meter.js';
import { movesTo } from '../move-tree.js';
import { Frontier } from './frontier.js';

/**
 * Greedy best-first search for any clearing, however long. It always expands the position with the
 * least spam left. Ties go to the fewest moves. So it eats whenever it can, and goes back to an
 * earlier choice only when everything after a later one has failed.
 *
 *     4 left ─┬─ 3 left ── 2 left, and no move      It runs into the dead end first, then takes
 *             └─ 4 left ── 3 left ── … ── cleared   the move that ate nothing.
 *
 * Invariant: every position met has been expanded or is in the queue. So an empty queue proves that
 * there is no clearing. This search works out no Steiner bound, so it gives that proof sooner than
 * A* would.
 */
export class GreedyBestFirst {
  readonly #board: Board;
  readonly #frontier: Frontier;
  readonly #outOfReach: number;
  /** The positions expanded so far. */
  #visited = 0;

  /** The goal is to leave no more than `outOfReach` spam. */
  constructor(board: Board, outOfReach = 0, maxBytes?: number) {
    this.#board = board;
    this.#frontier = new Frontier(board, { reopens: false, maxBytes });
    this.#outOfReach = outOfReach;
  }

  /** Goes on from where it last stopped, and leaves the board as it was. */
  run(work: WorkMeter, maxPositions = Infinity): MoveIndex[] | 'impossible' | 'gave-up' {
    const result = this.#search(work, maxPositions);
    this.#frontier.tree.goToRoot();
    return result;
  }

  #search(work: WorkMeter, maxPositions: number): MoveIndex[] | 'impossible' | 'gave-up' {
    const board = this.#board;
    const frontier = this.#frontier;
    while (frontier.lowestPriority < Infinity) {
      if (work.isSpent || frontier.isFull || this.#visited >= maxPositions) return 'gave-up';
      const node = frontier.take(work);
      this.#visited++;
      for (const move of board.legalMoves()) {
        const eats = board.grid.squares[board.targetOf(move)] === SPAM;
        const spamLeft = board.grid.spam - (eats ? 1 : 0);
        if (spamLeft === this.#outOfReach) return [...movesTo(node), move];
        // The fraction is below 1 and grows with the depth, so it only breaks ties.
        frontier.add(node, move, spamLeft + node.depth / (node.depth + 1), work);
      }
    }
    return 'impossible';
  }
}
