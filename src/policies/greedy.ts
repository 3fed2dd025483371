import type { Board } from '../board/board.js';
import { wayToMeal } from '../pathfinding/way-to-meal.js';
import type { Leg } from './strategy.js';

/** Follows a shortest direct path, and is stuck where there is none. */
export function greedy(board: Board): [Leg] | 'stuck' {
  const moves = wayToMeal(board);
  return moves === undefined ? 'stuck' : [{ moves, repositioning: false }];
}
