import { greedyPath } from '../pathfinding/greedy-path.js';
import type { Decision, Situation } from './strategy.js';

/** Follows a shortest direct path, and is stuck where there is none. */
export function greedy({ board, scratch }: Situation): Decision {
  const { moves } = greedyPath(board, scratch);
  return moves === undefined ? 'stuck' : { segments: [{ moves, repositioning: false }] };
}
