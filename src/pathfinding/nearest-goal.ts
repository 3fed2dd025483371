import type { SquareIndex } from '../board/padded-grid.js';
import { GridBfs, WALLS_ONLY } from './grid-bfs.js';
import type { SearchEnd } from './hadlock.js';
import type { Scratch } from './scratch.js';
import type { SquareList } from './square-list.js';

/** About this many goals can be looked up in the time that it takes to expand a square. */
const ASKS_PER_EXPANSION = 8;

/**
 * Breadth-first search for the nearest of a list of goals. It gives up soon after it has expanded
 * `budget` squares.
 *
 * The usual test asks of each square, "is it a goal?". That needs a Set of the goals, and there may
 * be millions. So this search stops between layers and asks of each goal, "has it been reached?".
 * With more goals it stops less often, so that the asking never costs more than the search.
 *
 * It may go a few layers too far. But it expands only whole layers, so **the reached goal with the
 * least depth is the nearest of all**.
 *
 *     A 2 1 0 1 B      If it first asks after layer 3, then both A and B have been reached.
 *                      B wins, at depth 2.
 */
export function searchForNearestGoal(
  scratch: Scratch,
  starts: SquareList,
  goals: SquareList,
  blocked: readonly SquareIndex[],
  budget = Infinity,
): SearchEnd {
  const bfs = new GridBfs(scratch, starts, WALLS_ONLY, blocked);
  let end = shallowest(scratch, goals);
  while (end === undefined && bfs.frontierSize > 0 && bfs.expanded < budget) {
    const askAt = bfs.expanded + goals.length / ASKS_PER_EXPANSION;
    while (bfs.frontierSize > 0 && bfs.expanded < askAt) bfs.nextLayer();
    end = shallowest(scratch, goals);
  }
  return { end, expanded: bfs.expanded };
}

function shallowest(scratch: Scratch, squares: SquareList): SquareIndex | undefined {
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
