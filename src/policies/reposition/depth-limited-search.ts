import { headOf } from '../../board/move.js';
import { NEVER, NO_MOVE, type Position } from './position.js';
import type { TranspositionTable } from './transposition-table.js';

/**
 * How one depth-first pass ended. On `'found'`, the position stands at the goal. `'exhausted'` proves
 * that there is no plan only if no limit cut anything off.
 */
export interface Round {
  readonly outcome: 'found' | 'exhausted' | 'out-of-budget';
  /** The positions that it expanded. */
  readonly visited: number;
}

/**
 * One round of IDA*. It is a depth-first search (DFS) that turns back wherever g + h is above
 * `limit`. Here g is the moves made, and h is the heuristic's estimate of the moves still needed.
 * The heuristic is never too high, so **no plan of `limit` moves or fewer is missed**.
 *
 *     limit 2                 0+2                  each position shows g + h
 *                           ┌──┴──┐
 *                          1+3   1+1               1+3 is over the limit, so it is cut off
 *                                 │
 *                                2+0               the estimate is 0: the DESC is free
 *
 * `nextLimit` is the least g + h that was cut off, or NEVER if none was. The search does not
 * recurse: `position` keeps the stack of moves.
 */
export function depthLimitedRound(
  position: Position,
  table: TranspositionTable,
  limit: number,
  maxPositions: number,
): Round & { readonly nextLimit: number } {
  let nextLimit = NEVER;
  if (maxPositions <= 0) return { outcome: 'out-of-budget', visited: 0, nextLimit };
  position.restart();
  table.startRound();
  table.isBestArrival(position.front, position.back, 0);
  let visited = 1;

  while (true) {
    const move = position.nextMove();
    if (move === NO_MOVE) {
      // Every move from here has been tried, so backtrack.
      if (position.depth === 0) return { outcome: 'exhausted', visited, nextLimit };
      position.undo();
      continue;
    }

    const estimate = position.estimateAfter(headOf(move));
    const fewestMoves = position.depth + 1 + estimate;
    if (fewestMoves > limit) {
      // The estimate depends only on which head moves, so its other moves are cut off too.
      nextLimit = Math.min(nextLimit, fewestMoves);
      position.skipMovesOf(headOf(move));
      continue;
    }

    position.make(move);
    if (estimate === 0) return { outcome: 'found', visited, nextLimit };
    if (!table.isBestArrival(position.front, position.back, position.depth)) position.undo();
    else if (visited < maxPositions && !table.isFull) visited++;
    else return { outcome: 'out-of-budget', visited, nextLimit };
  }
}
