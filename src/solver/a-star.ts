import type { Board } from '../board/board.js';
import type { MoveIndex } from '../board/move.js';
import { SPAM } from '../board/square.js';
import { Frontier } from '../policies/planner/clear/frontier.js';
import { movesTo, type TreeNode } from '../policies/planner/move-tree.js';
import type { WorkMeter } from '../policies/work-meter.js';
import type { SteinerBound } from './bounds/steiner-bound.js';

/**
 * A* for the fewest moves that clear a level. A position's f is g + h: the moves made to reach it,
 * plus an admissible heuristic, the Steiner forest. It always expands a position with the least f.
 *
 *     . > @ . $      At the start, f = 0 + 2. If the front goes right it is 1 + 1, and if the back
 *                    goes left it is 1 + 3. So the search goes right, and never looks left again.
 *
 * Invariant: **any clearing shorter than the best one known has at least as many moves as the least
 * f in the queue**. So wherever the search stops, it has a true lower bound. When that bound
 * reaches the best clearing, the clearing is proved shortest.
 *
 * The heuristic is slow, so it is worked out only when a position is expanded. Until then, the
 * position waits in the queue with an f taken from its parent's. This is called deferred
 * evaluation.
 */
export class AStar {
  readonly #board: Board;
  readonly #bound: SteinerBound;
  readonly #frontier: Frontier;

  constructor(board: Board, bound: SteinerBound, maxBytes?: number) {
    this.#board = board;
    this.#bound = bound;
    // The heuristic is not consistent: one move may lower it by more than 1. So a position may be
    // reached again by a shorter way, and must then be queued again.
    this.#frontier = new Frontier(board, { reopens: true, maxBytes });
  }

  /** The least f in the queue; Infinity once it is empty. */
  get lowestF(): number {
    return Math.floor(this.#frontier.lowestPriority);
  }

  /**
   * Looks for a clearing of fewer than `toBeat` moves, going on from where the last call stopped.
   * `toBeat` may only fall from call to call. After each expansion, `onStep` is told the best
   * clearing of this call. The board is left as it was.
   */
  run(
    toBeat: number,
    work: WorkMeter,
    onStep?: (best: MoveIndex[] | undefined) => void,
  ): MoveIndex[] | undefined {
    let best: MoveIndex[] | undefined;
    while (this.lowestF < (best?.length ?? toBeat) && !this.#frontier.isFull && !work.isSpent) {
      const { lowestF } = this;
      best = this.#expand(this.#frontier.take(work), lowestF, best?.length ?? toBeat, work) ?? best;
      onStep?.(best);
    }
    this.#frontier.tree.goToRoot();
    return best;
  }

  /** Queues the node's children. If one of them clears the level, it returns that clearing. */
  #expand(node: TreeNode, f: number, toBeat: number, work: WorkMeter): MoveIndex[] | undefined {
    const board = this.#board;
    const { movesNeeded, mayHelp } = this.#bound.estimate(work);
    for (const move of board.legalMoves()) {
      const childF = Math.max(f, node.depth + movesNeeded + (mayHelp(move) ? 0 : 1));
      if (childF >= toBeat) continue;
      const eats = board.grid.squares[board.targetOf(move)] === SPAM;
      if (eats && board.grid.spam === 1) return [...movesTo(node), move];
      // The added fraction is below 1, so it only breaks ties in f. The deepest position wins them.
      this.#frontier.add(node, move, childF + 1 / (node.depth + 2), work);
    }
    return undefined;
  }
}
