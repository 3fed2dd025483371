import { paddedGridOf, type ReadonlyGrid } from '../board/grid.js';
import type { SquareIndex } from '../board/padded-grid.js';
import type { Point } from '../board/point.js';
import type { Square } from '../board/square.js';
import {
  badArgument,
  checkBoolean,
  checkIsGoal,
  checkOptions,
  optional,
} from '../support/checks.js';
import { searchForClosest } from './closest/closest.js';
import { GridBfs, WALLS_ONLY } from './grid-bfs.js';
import { hadlockSearch } from './hadlock.js';
import { searchForNearestGoal } from './nearest-goal.js';
import { retrace } from './retrace.js';
import { withScratch } from './scratch-cache.js';
import { blockedSquares, type SearchOptions } from './search-options.js';
import { distinctSquares } from './square-list.js';

const OPTIONS_HINT =
  'A snake goes in { blocked: world.desc }. Costs and diagonals need aStarSearch.';

/**
 * Options for {@link findPath}.
 *
 * @example
 * ```js
 * import { findPath, parseLevel } from 'desc-sim';
 *
 * const { grid } = parseLevel('...#.');
 * const path = findPath(grid, { x: 0, y: 0 }, { x: 4, y: 0 }, { closest: true });
 * console.log(path?.at(-1)); // { x: 2, y: 0 }
 * ```
 *
 * @category Pathfinding
 */
export interface FindPathOptions extends SearchOptions {
  /**
   * If no goal can be reached, go as near as possible. The path then ends on the reachable square
   * that is nearest a goal by Manhattan distance. Among squares equally near, it takes the one with
   * the shortest path.
   *
   * With this option a goal may be a wall or a blocked square, as a player's click may be. `to`
   * must be points, not a function. Default `false`.
   */
  readonly closest?: boolean | undefined;
}

/**
 * Finds a shortest path from any start to any goal. A step goes up, right, down or left.
 *
 * Its time depends on the squares that it visits, not on the size of the grid. It needs no clone of
 * the grid and no set-up call. Which of several shortest paths it gives may differ between
 * releases.
 *
 * @example
 * ```js
 * import { findPath, parseLevel, Square } from 'desc-sim';
 *
 * const { grid } = parseLevel(`
 *   .#.
 *   .$.
 * `);
 * const start = { x: 0, y: 0 };
 * console.log(findPath(grid, start, { x: 2, y: 0 })?.length); // 5
 * console.log(findPath(grid, start, (_, square) => square === Square.Spam)?.length); // 3
 * ```
 *
 * @param grid - The grid, which is not changed.
 * @param from - One start, or any iterable of them. No path leaves a start that is a wall.
 * @param to - One goal, any iterable of them, or a function that says whether a square is a goal.
 * The function is asked about the nearest squares first. No path reaches a wall, but see
 * `closest`.
 * @param options - Further obstacles, and whether to settle for the closest square.
 * @returns The path, with both its ends, or `undefined` if there is none. Where a start is a goal,
 * the path is that one point. With `closest` there is always a path, given a goal and a start that
 * is not on a wall.
 * @throws {@link DescError} `'out-of-bounds'` for a point off the grid; `'bad-argument'` for
 * `closest` where `to` is a function; `'too-large'` for a list of more than 2²⁴ points.
 * @category Pathfinding
 */
export function findPath(
  grid: ReadonlyGrid,
  from: Point | Iterable<Point>,
  to: Point | Iterable<Point> | ((point: Point, square: Square) => boolean),
  options?: FindPathOptions | undefined,
): Point[] | undefined {
  const padded = paddedGridOf(grid);
  const given = checkOptions(options, ['blocked', 'closest'], OPTIONS_HINT);
  const blocked = blockedSquares(padded, given.blocked);
  const closest = optional(given.closest, 'closest', checkBoolean) ?? false;
  if (closest && typeof to === 'function') {
    const hint = 'List the goals, as grid.pointsOf does.';
    throw badArgument('to', 'a point or a list of points when closest is true', to, hint);
  }

  return withScratch(padded, (scratch) => {
    const starts = distinctSquares(scratch, from, 'from', 'skip walls');
    let end: SquareIndex | undefined;
    if (typeof to === 'function') {
      const bfs = new GridBfs(scratch, starts, WALLS_ONLY, blocked);
      end = bfs.searchUntil((square) =>
        checkIsGoal(to(padded.pointAt(square), padded.squareAt(square))),
      );
    } else {
      const goals = distinctSquares(scratch, to, 'to', closest ? 'keep walls' : 'skip walls');
      if (starts.length === 0 || goals.length === 0) return undefined;
      if (closest) {
        end = searchForClosest(scratch, starts, goals, blocked);
      } else if (starts.length === 1 && goals.length === 1) {
        end = hadlockSearch(scratch, starts[0], goals[0], blocked).end;
      } else {
        end = searchForNearestGoal(scratch, starts, goals, blocked).end;
      }
    }
    return end === undefined ? undefined : retrace(scratch, end);
  });
}
