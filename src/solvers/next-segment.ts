import type { Board } from '../board/board.js';
import type { MoveIndex } from '../board/move.js';
import { greedyPath } from '../pathfinding/greedy-path.js';
import type { Scratch } from '../pathfinding/scratch.js';
import { searchReposition } from './reposition/ida-star.js';

/** A part of a plan: one or more moves, which end with a meal or else are a repositioning. */
export interface PlanSegment {
  readonly moves: readonly MoveIndex[];
  readonly repositioning: boolean;
}

/** Why there is no move: a proof that no spam can be reached, or a budget that ran out. */
export type StopReason = 'stuck' | 'gave-up';

/**
 * How the exercise's DESC plays: the greedy path to a meal if there is one, and otherwise the fewest
 * moves that give one. `work` is the time taken, in squares of a breadth-first search.
 */
export function nextSegment(
  board: Board,
  scratch: Scratch,
  budget: number,
): { readonly next: PlanSegment | StopReason; readonly work: number } {
  const direct = greedyPath(board, scratch);
  if (direct.moves !== undefined) {
    return { next: { moves: direct.moves, repositioning: false }, work: direct.work };
  }
  const search = searchReposition(scratch, board.cellsFrom('front'), budget);
  const work = direct.work + search.work;
  if (search.plan === 'impossible') return { next: 'stuck', work };
  if (search.plan === 'gave-up') return { next: 'gave-up', work };
  return { next: { moves: search.plan, repositioning: true }, work };
}
