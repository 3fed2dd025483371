import type { Board } from '../board/board.js';
import { wayToMeal } from '../pathfinding/greedy-path.js';
import type { PlanSegment } from './strategy.js';

/** Follows a shortest direct path, and is stuck where there is none. */
export function greedy(board: Board): [PlanSegment] | 'stuck' {
  const moves = wayToMeal(board);
  return moves === undefined ? 'stuck' : [{ moves, repositioning: false }];
}
