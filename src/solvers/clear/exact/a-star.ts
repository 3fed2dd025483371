import type { Board } from '../../../board/board.js';
import type { MoveIndex } from '../../../board/move.js';
import { SPAM } from '../../../board/square.js';
import { movesTo, type TreeNode } from '../../move-tree.js';
import type { WorkMeter } from '../../work-meter.js';
import type { SteinerBound } from '../bounds/steiner-bound.js';
import { Frontier } from './frontier.js';

/**
 * A* for the fewest moves that clear a level. A position's f is g + h: the moves made to reach it,
 * plus an admissible heuristic, the Steiner forest. It always expands a position with the least f.
 *
 *     . > @ . $      At the start, f = 0 + 2. If the front goes right it is 1 + 1, and if the back
 *                    goes left it is 1 + 3. So the search goes right, and never looks left again.
 *
 * Invariant: **no clearing is shorter than the least f in the queue**, or else than the best one
 * known. So wherever it stops it has a true lower bound, and when the two meet it has a proof.
 *
 * The bound is costly, so it is worked out only when a position is expanded. Until then, a position
 * waits under an f that follows from its parent's (deferred evaluation).
 */
export class AStar {
  readonly #board: Board;
  readonly #bound: SteinerBound;
  readonly #frontier: Frontier;

  constructor(board: Board, bound: SteinerBound, maxBytes?: number) {
    this.#board = board;
    this.#bound = bound;
    // The bound may fall by more than 1 in a move, so the first way to a position may not be best.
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

  /** Queues the node's children. Returns a clearing, if one of them is that. */
  #expand(node: TreeNode, f: number, toBeat: number, work: WorkMeter): MoveIndex[] | undefined {
    const board = this.#board;
    const { movesNeeded, mayHelp } = this.#bound.estimate(work);
    for (const move of board.legalMoves()) {
      const childF = Math.max(f, node.depth + movesNeeded + (mayHelp(move) ? 0 : 1));
      if (childF >= toBeat) continue;
      const eats = board.grid.squares[board.targetOf(move)] === SPAM;
      if (eats && board.grid.spam === 1) return [...movesTo(node), move];
      // The fraction is below 1 and falls with the depth: of equal f, the nearest to done goes first.
      this.#frontier.add(node, move, childF + 1 / (node.depth + 2), work);
    }
    return undefined;
  }
}
