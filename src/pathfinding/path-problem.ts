import { paddedGridOf, type ReadonlyGrid } from '../board/grid.js';
import type { PaddedGrid, SquareIndex } from '../board/padded-grid.js';
import type { Point } from '../board/point.js';
import { type Square, WALL } from '../board/square.js';
import type { SearchProblem } from '../search/problem.js';
import { MAX_BRANCHING, tooMany } from '../search/state-space.js';
import { distanceTransform } from './distance-transform.js';
import { blockedSquares, type SearchOptions } from './search-options.js';
import { locateOneOrMany } from './square-list.js';

/** With more goals than this, a table of estimates costs less than measuring to each goal. */
const MAX_GOALS_MEASURED = 64;

/**
 * Turns a grid into a problem for the textbook searches. It takes the same starts and goals as
 * {@link findPath}. A state is a point. Its successors come in the order up, right, down and left.
 * The heuristic, `estimate`, is the Manhattan distance to the nearest goal. It is 0 where `to` is a
 * function.
 *
 * It copies the grid, in O(area), so later edits do not change the problem. To change one of the
 * problem's rules, spread it: `{ ...pathProblem(grid, from, to), cost }`.
 *
 * The heuristic counts 1 for each step. **If a step can cost less than 1, the heuristic is too
 * high.** {@link aStarSearch} may then miss the cheapest path, with no error. Multiply the
 * heuristic by the least cost of a step, as in the second example.
 *
 * @example
 * ```js
 * import { parseLevel, pathProblem } from 'desc-sim';
 *
 * const { grid } = parseLevel('.#.\n...');
 * const problem = pathProblem(grid, { x: 0, y: 0 }, { x: 2, y: 0 });
 * console.log(problem.successors({ x: 0, y: 0 })); // [ { x: 0, y: 1 } ]
 * ```
 *
 * @example
 * ```js
 * import { aStarSearch, Grid, pathProblem } from 'desc-sim';
 *
 * // The bottom row is a road, where a step costs 0.25.
 * const plain = pathProblem(new Grid(5, 2), { x: 0, y: 0 }, { x: 4, y: 0 });
 * const result = aStarSearch({
 *   ...plain,
 *   cost: (_from, to) => (to.y === 1 ? 0.25 : 1),
 *   estimate: (point) => 0.25 * (plain.estimate?.(point) ?? 0),
 * });
 * if (result.outcome === 'found') console.log(result.path.map(({ y }) => y).join('')); // 0111110
 * ```
 *
 * @param grid - The grid, which is not changed.
 * @param from - One start, or any iterable of them. A start on a wall is ignored.
 * @param to - One goal, any iterable of them, or a function that says whether a square is a goal. A
 * goal on a wall is ignored.
 * @param options - Further obstacles.
 * @throws {@link DescError} `'out-of-bounds'` for a point off the grid; `'too-large'` for more than
 * 2²⁰ starts, or a list of more than 2²⁴ points.
 * @category Textbook searches
 */
export function pathProblem(
  grid: ReadonlyGrid,
  from: Point | Iterable<Point>,
  to: Point | Iterable<Point> | ((point: Point, square: Square) => boolean),
  options?: SearchOptions | undefined,
): SearchProblem<Point> {
  const padded = paddedGridOf(grid).copy();
  const starts = squaresOffWalls(padded, from, 'from');
  if (starts.length > MAX_BRANCHING) throw tooMany('starts');
  const goals = typeof to === 'function' ? [] : squaresOffWalls(padded, to, 'to');
  const distanceToGoal = manhattanToNearest(padded, goals);

  // No step may enter a blocked square, but a path may start on one.
  const obstacles = padded.squares.slice();
  for (const square of blockedSquares(padded, options)) obstacles[square] = WALL;

  const squareOf = (state: Point): SquareIndex => padded.locate(state, 'the state');
  return {
    starts: starts.map((square) => padded.pointAt(square)),
    isGoal(state) {
      const square = squareOf(state);
      if (typeof to === 'function') return to(padded.pointAt(square), padded.squareAt(square));
      return goals.length > 0 && distanceToGoal(square) === 0;
    },
    successors(state) {
      const square = squareOf(state);
      return padded.offsets
        .filter((offset) => obstacles[square + offset] !== WALL)
        .map((offset) => padded.pointAt(square + offset));
    },
    key: (state) => padded.rowMajor(squareOf(state)),
    estimate: (state) => (goals.length > 0 ? distanceToGoal(squareOf(state)) : 0),
  };
}

function squaresOffWalls(grid: PaddedGrid, points: unknown, name: string): SquareIndex[] {
  const squares: SquareIndex[] = [];
  for (const square of locateOneOrMany(grid, points, name)) {
    if (grid.squares[square] !== WALL) squares.push(square);
  }
  return squares;
}

function manhattanToNearest(
  grid: PaddedGrid,
  goals: readonly SquareIndex[],
): (square: SquareIndex) => number {
  if (goals.length <= MAX_GOALS_MEASURED) {
    return (square) =>
      goals.reduce((least, goal) => Math.min(least, grid.manhattan(square, goal)), Infinity);
  }
  const { width, height, area } = grid;
  const table = distanceTransform(
    grid,
    goals,
    { left: 0, top: 0, width, height },
    new Int32Array(area),
  );
  return (square) => table[grid.rowMajor(square)];
}
