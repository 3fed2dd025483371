import type { Board } from '../board/board.js';
import type { MoveIndex } from '../board/move.js';
import { greedyPath } from '../pathfinding/greedy-path.js';
import type { Scratch } from '../pathfinding/scratch.js';
import { searchReposition } from './reposition/ida-star.js';
import { WorkMeter } from './work-meter.js';

/** A part of a plan: one or more moves. Either the last move eats, or they are a repositioning. */
export interface PlanSegment {
  readonly moves: readonly MoveIndex[];
  readonly repositioning: boolean;
}

/** All the moves of a plan, if there is one. A loop is much quicker than `flatMap`. */
export function movesOf(plan: readonly PlanSegment[] | undefined): MoveIndex[] | undefined {
  const all: MoveIndex[] = [];
  for (const { moves } of plan ?? []) for (const move of moves) all.push(move);
  return plan && all;
}

/** Why there is no move: a proof that no spam can be reached, or a budget that ran out. */
export type StopReason = 'stuck' | 'gave-up';

/**
 * The next moves of the exercise's DESC. If it has a direct path, they are greedy play's moves up
 * to a meal. If not, they are the fewest moves that give it a direct path.
 */
export function nextSegment(
  board: Board,
  scratch: Scratch,
  maxPositions: number,
  work = new WorkMeter(),
): PlanSegment | StopReason {
  const direct = greedyPath(board, scratch);
  work.spend(direct.expanded);
  if (direct.moves !== undefined) return { moves: direct.moves, repositioning: false };
  const { plan } = searchReposition(scratch, board.cellsFrom('front'), maxPositions, work);
  if (plan === 'impossible') return 'stuck';
  return plan === 'gave-up' ? plan : { moves: plan, repositioning: true };
}
