import type { SquareIndex } from '../../board/padded-grid.js';
import { hadlockSearch } from '../hadlock.js';
import { searchForNearestGoal } from '../nearest-goal.js';
import type { Scratch } from '../scratch.js';
import type { SquareList } from '../square-list.js';
import { floodToClosest } from './flood.js';
import { firstOpenRing } from './goal-rings.js';

/** Each turn has this many times the budget of the one before. */
const GROWTH = 8;

/**
 * The `closest` option. It finds the reachable square that is nearest a goal by Manhattan distance.
 * Among squares equally near, it takes the one with the shortest path. That path can then be read
 * from the scratch. There must be at least one start and one goal.
 *
 * The plain method, in flood.ts, visits every square that the starts can reach. On a huge map, that
 * is slow for a click on a nearby wall. So two quicker searches are tried first. Ring n is the
 * squares at a Manhattan distance of n from the nearest goal.
 *
 * 1. Work outward from the goals. Rule out each ring whose squares are all walls, blocked or sealed
 *    off.
 * 2. Search from the starts for the first ring that is left. **No square inside that ring can be
 *    reached**, so a shortest path to the ring is the answer.
 *
 * ```text
 * . . . # # # .      Ring 0 is G, which is sealed off. Ring 1 is all wall.
 * S . 2 # G # 2      Ring 2 has open squares, and the path ends on the left one.
 * . . . # # # .
 * ```
 *
 * If the two searches run out of budget, they start again with a larger one, as in iterative
 * deepening. All the earlier turns together cost less than the last. So the work depends on
 * whichever is smaller: the sealed area around the goals, or the area that the starts can reach.
 */
export function searchForClosest(
  scratch: Scratch,
  starts: SquareList,
  goals: SquareList,
  blocked: readonly SquareIndex[],
): SquareIndex {
  // Every turn must read the starts, goals and blocked squares, so a smaller budget saves nothing.
  const listed = starts.length + goals.length + blocked.length;
  for (let budget = GROWTH * listed; budget < scratch.grid.area; budget *= GROWTH) {
    // Ruling out rings is wasted on a goal that can be reached, as most can. So it gets an eighth
    // of the budget.
    const { radius, ring } = firstOpenRing(scratch, starts, goals, blocked, budget / GROWTH);
    const { end, expanded } =
      starts.length === 1 && goals.length === 1
        ? hadlockSearch(scratch, starts[0], goals[0], blocked, radius, budget)
        : searchForNearestGoal(scratch, starts, ring, blocked, budget);
    if (end !== undefined) return end;
    // The search ran out of squares before it ran out of budget. So the starts are shut in a small
    // area, and the plain method is cheap.
    if (expanded < budget) break;
  }
  return floodToClosest(scratch, starts, goals, blocked);
}
