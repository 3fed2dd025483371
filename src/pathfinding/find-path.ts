import { paddedGridOf, type ReadonlyGrid } from '../board/grid.js';
import type { PaddedGrid } from '../board/padded-grid.js';
import type { Point } from '../board/point.js';
import { type Square, WALL } from '../board/square.js';
import { checkOptions } from '../support/checks.js';
import { type Search, searchOn, WALLS_ONLY, withPrivateSearch } from './grid-bfs.js';
import { spreadByDetours } from './hadlock.js';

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
  const pointsTo = (search: Search, goal: number): Point[] | undefined =>
    goal < 0 ? undefined : search.pathTo(goal).map((square) => padded.pointAt(square));

  if (typeof to === 'function') {
    const isGoal = (square: number): boolean => to(padded.pointAt(square), padded.squareAt(square));
    return withPrivateSearch(padded, (search) =>
      pointsTo(search, beginAt(search, starts, blocked).spreadTo(isGoal)),
    );
  }
  const goals = openSquares(padded, to, 'to');
  if (goals.size === 0) return undefined;
  const search = beginAt(searchOn(padded), starts, blocked);
  if (starts.size === 1 && goals.size === 1) {
    const [goal] = goals;
    return pointsTo(search, spreadByDetours(search, goal) ? goal : -1);
  }
  return pointsTo(
    search,
    search.spreadTo((square) => goals.has(square)),
  );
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
  return beginAt(searchOn(padded), starts, blocked).spreadEverywhere();
}

function beginAt(search: Search, starts: Set<number>, blocked: readonly number[]): Search {
  search.begin(WALLS_ONLY, blocked);
  for (const start of starts) search.addStart(start);
  return search;
}

/** The distinct squares that a point or a list of points names, less the walls. */
function openSquares(grid: PaddedGrid, points: unknown, name: string): Set<number> {
  const squares = new Set<number>();
  // A pair of numbers is one point, wrongly written, and its refusal says so.
  const isList = Array.isArray(points) && typeof points[0] !== 'number';
  for (const point of isList ? points : [points]) {
    const square = grid.locate(point, name);
    if (grid.squares[square] !== WALL) squares.add(square);
  }
  return squares;
}

function blockedSquares(grid: PaddedGrid, options: unknown): number[] {
  const { blocked } = checkOptions(options);
  return blocked === undefined ? [] : grid.locateAll(blocked, 'blocked');
}
