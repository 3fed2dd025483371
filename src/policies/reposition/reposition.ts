import type { Board } from '../../board/board.js';
import type { Scratch } from '../../pathfinding/scratch.js';
import { greedyPath } from '../greedy/greedy-path.js';
import type { Decision, IndexedPlan, Situation, StopReason } from '../strategy.js';
import { WorkMeter } from '../work-meter.js';
import { searchReposition } from './ida-star.js';

/** Plays greedily while it can, and otherwise makes the fewest moves that give a direct path. */
export function reposition({ board, scratch, maxPositions }: Situation): Decision {
  const next = nextPlan(board, scratch, maxPositions);
  return typeof next === 'string' ? next : { plans: [next] };
}

/** The same, for a search that plays this policy's game ahead and counts the work. */
export function nextPlan(
  board: Board,
  scratch: Scratch,
  maxPositions: number,
  work = new WorkMeter(),
): IndexedPlan | StopReason {
  const direct = greedyPath(board, scratch);
  work.spend(direct.expanded);
  if (direct.moves !== undefined) return { moves: direct.moves, repositioning: false };
  const { plan } = searchReposition(scratch, board.cellsFrom('front'), maxPositions, work);
  if (plan === 'impossible') return 'stuck';
  return plan === 'gave-up' ? plan : { moves: plan, repositioning: true };
}
