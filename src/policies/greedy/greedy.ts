import type { Decision, Situation } from '../strategy.js';
import { greedyPath } from './greedy-path.js';

/** Follows a shortest direct path, and is stuck where there is none. */
export function greedy({ board, scratch }: Situation): Decision {
  const { moves } = greedyPath(board, scratch);
  return moves === undefined ? 'stuck' : { plans: [{ moves, repositioning: false }] };
}
