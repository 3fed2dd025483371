import type { SquareIndex } from '../board/padded-grid.js';
import { GridBfs, WALLS_ONLY } from './grid-bfs.js';
import type { SearchEnd } from './hadlock.js';
import type { Scratch } from './scratch.js';

/**
 * Breadth-first search for the nearest of a list of goals. It gives up soon after it has expanded
 * `budget` squares.
 *
 * To ask of each square "is it a goal?" would take a set of the goals, and there may be millions.
 * So it asks of each goal "has it been reached?", and expands as many squares as there are goals
 * before it asks again. The asking then costs no more than the search. Only whole layers are
 * expanded, so **the shallowest goal that has been reached is the nearest of all**.
 *
 *     A 1 0 1 B      With three goals it asks at the start, and again after expanding 0, 1 and 1.
 *     # # # # C      By then A and B are reached, at depth 2. A wins, as it is listed first.
 */
export function searchForNearestGoal(
  scratch: Scratch,
  starts: Int32Array,
  goals: ArrayLike<SquareIndex>,
  blocked: readonly SquareIndex[],
  budget = Infinity,
): SearchEnd {
  const bfs = new GridBfs(scratch, starts, WALLS_ONLY, blocked);
  let end = shallowest(scratch, goals);
  while (end === undefined && bfs.frontierSize > 0 && bfs.expanded < budget) {
    const askAt = bfs.expanded + goals.length;
    while (bfs.nextLayer() && bfs.expanded < askAt);
    end = shallowest(scratch, goals);
  }
  return { end, expanded: bfs.expanded };
}

function shallowest(scratch: Scratch, squares: ArrayLike<SquareIndex>): SquareIndex | undefined {
  let best: SquareIndex | undefined;
  let bestDepth = Infinity;
  for (let at = 0; at < squares.length; at++) {
    const depth = scratch.depthOf(squares[at]);
    if (depth >= 0 && depth < bestDepth) {
      best = squares[at];
      bestDepth = depth;
    }
  }
  return best;
}
