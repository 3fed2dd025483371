import type { Board } from '../board/board.js';
import { searchReposition } from '../solvers/reposition/find-reposition.js';
import { greedy } from './greedy.js';
import type { PlanSegment, Settings, StopReason } from './strategy.js';

/** Plays greedily while it can, and otherwise makes the fewest moves that give a direct path. */
export function reposition(board: Board, { budget }: Settings): [PlanSegment] | StopReason {
  const direct = greedy(board);
  if (direct !== 'stuck') return direct;
  const { plan } = searchReposition(board.toPosition(), budget);
  if (plan === 'impossible') return 'stuck';
  return plan === 'gave-up' ? plan : [{ moves: plan, repositioning: true }];
}
