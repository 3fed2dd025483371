import type { Board } from '../board/board.js';
import { type Move, toMove } from '../board/move.js';
import type { Point } from '../board/point.js';
import type { IndexedPlan } from '../policies/strategy.js';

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
  /** Whether the moves end without a meal: they free the DESC, or get the planner somewhere safe. */
  readonly repositioning: boolean;
}

/** Tries the moves out and takes them back, which costs the same however long the body is. */
export function planOf(board: Board, { moves, repositioning }: IndexedPlan): Plan {
  const squares: Point[] = [];
  const made = moves.map((move) => {
    squares.push(board.grid.pointAt(board.targetOf(move)));
    return board.make(move);
  });
  board.undoAll(made);
  return { moves: moves.map(toMove), squares, repositioning };
}
