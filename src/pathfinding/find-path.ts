import { paddedGridOf, type ReadonlyGrid } from '../board/grid.js';
import type { PaddedGrid, SquareIndex } from '../board/padded-grid.js';
import type { Point } from '../board/point.js';
import { type Square, WALL } from '../board/square.js';
import { checkOptions } from '../support/checks.js';
import { GridBfs, WALLS_ONLY } from './grid-bfs.js';
import { hadlockSearch } from './hadlock.js';
import { withScratch } from './scratch-cache.js';

/**
 * Options for {@link findPath} and {@link distanceMap}.
 *
 * @category Pathfinding
 */
export interface SearchOptions {
  /**
   * Obstacles besides walls, such as a world's `desc`. A start may be among them; any other blocked
   * square is never entered.
   */
  readonly blocked?: Iterable<Point> | undefined;
}

/**
 * A shortest path, in steps up, right, down and left, from any start to any goal.
 *
 * It costs what it visits, not the size of the grid, and needs no clone or set-up call. Which of
 * several shortest paths it gives may differ between releases.
 *
 * @example
 * ```js
 * import { findPath, parseLevel, Square } from 'desc-sim';
 *
 * const { grid, start, finish } = parseLevel(`
 *   S#F
 *   .$.
 * `);
 * console.log(findPath(grid, start, finish).length); // 5
 * console.log(findPath(grid, start, (_, square) => square === Square.Spam).length); // 3
 * ```
 *
 * @param grid - The grid, which is not changed.
 * @param from - One start or several. A start on a wall takes no part.
 * @param to - One goal, several, or a test that is asked about squares nearest first. A goal on a
 * wall takes no part.
 * @param options - Further obstacles.
 * @returns The path with both ends; `[start]` where a start is a goal; `undefined` if there is
 * none.
 * @throws {@link DescError} `'out-of-bounds'` for a point off the grid.
 * @category Pathfinding
 */
export function findPath(
  grid: ReadonlyGrid,
  from: Point | readonly Point[],
  to: Point | readonly Point[] | ((point: Point, square: Square) => boolean),
  options?: SearchOptions | undefined,
): Point[] | undefined {
  const padded = paddedGridOf(grid);
  const starts = openSquares(padded, from, 'from');
  const blocked = blockedSquares(padded, options);
  const breadthFirst = (isGoal: (square: SquareIndex) => boolean): SquareIndex[] | undefined =>
    withScratch(padded, (scratch) => {
      const goal = new GridBfs(scratch, starts, WALLS_ONLY, blocked).searchUntil(isGoal);
      return goal === undefined ? undefined : scratch.pathTo(goal);
    });

  let path: SquareIndex[] | undefined;
  if (typeof to === 'function') {
    path = breadthFirst((square) => to(padded.pointAt(square), padded.squareAt(square)));
  } else {
    const goals = openSquares(padded, to, 'to');
    if (starts.size === 1 && goals.size === 1) {
      const [[start], [goal]] = [starts, goals];
      path = withScratch(padded, (scratch) => hadlockSearch(scratch, start, goal, blocked));
    } else if (goals.size > 0) {
      path = breadthFirst((square) => goals.has(square));
    }
  }
  return path?.map((square) => padded.pointAt(square));
}

/**
 * The number of steps from the nearest start to every square, in O(area).
 *
 * @example
 * ```js
 * import { distanceMap, parseLevel } from 'desc-sim';
 *
 * const { grid, start } = parseLevel('.S.#.');
 * console.log(distanceMap(grid, start).join(' ')); // 1 0 1 -1 -1
 * ```
 *
 * @returns Row-major distances, so (x, y) is at `y * grid.width + x`; -1 where there is no way.
 * @throws {@link DescError} `'out-of-bounds'` for a point off the grid.
 * @category Pathfinding
 */
export function distanceMap(
  grid: ReadonlyGrid,
  from: Point | readonly Point[],
  options?: SearchOptions | undefined,
): Int32Array {
  const padded = paddedGridOf(grid);
  const starts = openSquares(padded, from, 'from');
  const blocked = blockedSquares(padded, options);
  return withScratch(padded, (scratch) => {
    new GridBfs(scratch, starts, WALLS_ONLY, blocked).searchEverywhere();
    const distances = new Int32Array(padded.area);
    let at = 0;
    padded.forEachSquare((square) => {
      distances[at++] = scratch.depthOf(square);
    });
    return distances;
  });
}

/** The distinct squares that a point or a list of points names, less the walls. */
function openSquares(grid: PaddedGrid, points: unknown, name: string): Set<SquareIndex> {
  const squares = new Set<SquareIndex>();
  // A pair of numbers is one point, wrongly written, and its refusal says so.
  const isList = Array.isArray(points) && typeof points[0] !== 'number';
  for (const point of isList ? points : [points]) {
    const square = grid.locate(point, name);
    if (grid.squares[square] !== WALL) squares.add(square);
  }
  return squares;
}

function blockedSquares(grid: PaddedGrid, options: unknown): SquareIndex[] {
  const { blocked } = checkOptions(options);
  return blocked === undefined ? [] : grid.locateAll(blocked, 'blocked');
}
