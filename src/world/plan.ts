import type { Board } from '../board/board.js';
import { directionOf, headOf, type Move, toMove } from '../board/move.js';
import type { Point } from '../board/point.js';
import { Deque } from '../collections/deque.js';
import type { PlanSegment } from '../policies/strategy.js';

/**
 * What a built-in policy means to do next, up to the next meal or the end of a repositioning.
 *
 * @category World
 */
export interface Plan {
  /** The moves, in order. They need not all be by one head. */
  readonly moves: readonly Move[];
  /** Where each move lands. */
  readonly squares: readonly Point[];
  /**
   * Whether the moves are to free the DESC, or to get the planner back into its lanes, not to eat.
   */
  readonly repositioning: boolean;
}

/** Costs the number of moves, however long the body is. */
export function planOf(board: Board, { moves, repositioning }: PlanSegment): Plan {
  const { grid, desc } = board;
  // No move reaches the middle of a long body, so only its ends need following.
  const reach = moves.length + 1;
  const cells = new Deque(
    desc.length <= 2 * reach
      ? board.cellsFrom('front')
      : board.cellsFrom('front', reach).concat(board.cellsFrom('back', reach).reverse()),
  );
  const squares = Array.from(moves, (move) => {
    const byFront = headOf(move) === 'front';
    const target = (cells.at(byFront ? 0 : -1) as number) + grid.offsets[directionOf(move)];
    if (byFront) {
      cells.unshift(target);
      cells.pop();
    } else {
      cells.push(target);
      cells.shift();
    }
    return grid.pointAt(target);
  });
  return { moves: moves.map(toMove), squares, repositioning };
}
